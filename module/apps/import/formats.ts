/** The four kinds of spreadsheet, and their columns. Limits, choices and defaults come from the data models. */
import type { Spellings } from "../../compendia/languages.ts";
import { ATTRIBUTES, LOCATIONS, SECONDARIES } from "../../rules/terms.ts";
import type { Library } from "./library.ts";

export const KINDS = ["weapon", "armour", "skill", "creature"] as const;
export type Kind = (typeof KINDS)[number];

export const documentNameOf = (kind: Kind): "Actor" | "Item" => (kind === "creature" ? "Actor" : "Item");

/** What a creature's row can list. */
export const LISTS = ["weapon", "armour", "skill", "trait", "gear"] as const;
export type ListType = (typeof LISTS)[number];

/** One of a creature's items. `amount` is a skill's rank, or how many it carries. */
export interface Listed {
  name: string;
  amount: number | null;
}

export type Value = string | number | boolean | null | Listed[];

/** A document as a spreadsheet has it: its values by their columns' paths. It lacks those of absent columns. */
export interface Row {
  name: string;
  values: Record<string, Value>;
}

export interface Column {
  /** Under `system`; for a list, the type of its items. */
  path: string;
  /** The key of its header. `ULTENOR.Import.alias.<path>` may hold other headers for it, joined by commas. */
  label: string;
  /** The key under which its choices are named. */
  choices?: string;
  /** It names an item of this type, and stores its slug. */
  link?: ListType;
  list?: ListType;
  /** Stored as HTML, and plain text here. */
  prose?: boolean;
  /** Read, but never exported. */
  shorthand?: boolean;
}

/**
 * What is read of a data model's field.
 * @foundry DataField
 */
export interface Field {
  initial?: Value;
  nullable?: boolean;
  choices?: string[];
  integer?: boolean;
  min?: number;
  max?: number;
}

/** All that reading and writing a spreadsheet needs from the world around it. */
export interface Context {
  spellings: Spellings;
  field: (kind: Kind | ListType, path: string) => Field;
  library: Library;
}

const fieldOf =
  (documentName: string) =>
  (path: string, more?: Partial<Column>): Column => ({
    path,
    label: `ULTENOR.${documentName}.FIELDS.${path}.label`,
    ...more,
  });
const [item, actor] = [fieldOf("Item"), fieldOf("Actor")];
const plain = (...paths: string[]) => paths.map((path) => item(path));

export const NAME: Column = { path: "name", label: "ULTENOR.Browser.column.name" };
const DESCRIPTION = item("description", { prose: true });

/** Gives every location that has no figure of its own the same RD. */
export const ALL_OVER: Column = { path: "rd", label: "ULTENOR.Stat.rd", shorthand: true };
export const RD_PATHS = LOCATIONS.toReversed().map((location) => `locations.${location}.rd`);

export const COLUMNS: Record<Kind, Column[]> = {
  weapon: [
    item("damage"),
    item("type", { choices: "DamageType" }),
    ...plain("potencia", "hands"),
    item("size", { choices: "WeaponSize" }),
    item("skill", { link: "skill" }),
    ...plain("range", "indirectDamage"),
    item("ammunition", { link: "gear" }),
    ...plain("thrown", "quantity", "durability.max", "magical", "versatile", "double", "grapples", "entangles"),
    item("area.template", { choices: "Template" }),
    ...plain("area.reach", "area.centred"),
    item("area.difficulty", { choices: "Reason" }),
    DESCRIPTION,
  ],
  armour: [ALL_OVER, ...plain(...RD_PATHS, "block", "maxDurability", "magical"), DESCRIPTION],
  skill: [item("attribute", { choices: "Stat" }), item("kind", { choices: "SkillKind" }), DESCRIPTION],
  creature: [
    actor("size", { choices: "Size" }),
    ...ATTRIBUTES.map((id) => actor(`attributes.${id}`)),
    ...SECONDARIES.map((id) => actor(`secondaries.${id}`)),
    ...LISTS.map((list) => ({ path: list, label: `ULTENOR.Import.list.${list}`, list })),
    ...["taxa", "diameter", "vision.range", "vision.angle", "undead"].map((path) => actor(path)),
    ...["resources.mana.max", "resources.energiaVital.max"].map((path) => actor(path)),
    actor("defence", { choices: "DefencePolicy" }),
    actor("notes", { prose: true }),
    // Columns keep their places, so new ones come last.
    ...["vision.eyeless", "vision.findsHidden"].map((path) => actor(path)),
  ],
};

/** The flag that a dash in an attribute's column sets; null for any other column. */
export const absenceOf = ({ path }: Column): string | null =>
  path.startsWith("attributes.") ? path.replace("attributes", "absent") : null;
