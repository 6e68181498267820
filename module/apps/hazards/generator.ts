/** The GM's prompt that makes a poison or a disease, and saves it among the world's items. */
import { hazardSource } from "../../data/item/hazard.ts";
import { requireSound } from "../../documents/hazards.ts";
import { t, translate } from "../../i18n.ts";
import { unattended } from "../../play/clock/unattended.ts";
import {
  type Column,
  type ColumnId,
  COLUMNS,
  generate,
  HARMLESS_HAZARD,
  type Row,
} from "../../rules/hazards/generator.ts";
import { HAZARD_KINDS, type HazardKind, reachesOrgans } from "../../rules/hazards/hazard.ts";
import { type Length, LENGTH_UNITS } from "../../rules/hazards/lengths.ts";
import { rowPhrase } from "../../rules/hazards/phrases.ts";
import { type Field, openForm, optionsOf, type Values } from "../dialogs/form.ts";
import { openSheet } from "../open-sheet.ts";
import { effectWords, READER } from "./words.ts";

const TYPED = "typed";
const ORGAN = "organ";

const kindOf = (values: Values): HazardKind => (values.text("kind") === "disease" ? "disease" : "poison");

const isTimed = (id: ColumnId): id is "onset" | "interval" => id === "onset" || id === "interval";

/** Each row is chosen by the roll that gives it. Rows that read the same are one choice. */
function rowOptions(kind: HazardKind, { id, dice, rows }: Column): NonNullable<Field["options"]> {
  const words = rows.map((row) => rowPhrase(kind, row, READER));
  const listed = [...new Set(words)].map((text) => {
    const [first, last] = [words.indexOf(text) + dice, words.lastIndexOf(text) + dice];
    return { value: String(first), label: `${first === last ? first : `${first}–${last}`}: ${text}` };
  });
  return [
    { value: "", label: t("Hazard.roll", { dice }) },
    ...listed,
    ...(id === "effect" && kind === "poison"
      ? [{ value: ORGAN, label: `6: ${effectWords(kind, { necrosis: ORGAN })}` }]
      : []),
    ...(isTimed(id) ? [{ value: TYPED, label: t("Hazard.typed") }] : []),
  ];
}

function columnFields(kind: HazardKind, column: Column): Field[] {
  const name = `${kind}.${column.id}`;
  const shown = (values: Values): boolean => kindOf(values) === kind;
  const typed = (values: Values): boolean => shown(values) && values.text(name) === TYPED;
  const list = {
    name,
    label: t(`Hazard.column.${column.id}`),
    value: "",
    options: rowOptions(kind, column),
    when: shown,
  };
  if (!isTimed(column.id)) return [list];
  const units = optionsOf(LENGTH_UNITS, "Hazard.unit");
  return [
    list,
    { name: `${name}.amount`, label: t("Hazard.amount"), value: "", placeholder: "1d6+2", when: typed },
    { name: `${name}.unit`, label: t("Hazard.unitLabel"), value: "round", options: units, when: typed },
  ];
}

function chosenRow(values: Values, kind: HazardKind, { id, dice, rows }: Column): Row | undefined {
  const name = `${kind}.${id}`;
  const choice = values.text(name);
  if (choice === ORGAN) return { necrosis: ORGAN };
  if (choice !== TYPED) return choice === "" ? undefined : rows[Number(choice) - dice];
  const unit = LENGTH_UNITS.find((known) => known === values.text(`${name}.unit`)) ?? "round";
  return { [id]: { amount: values.text(`${name}.amount`).trim(), unit } satisfies Length };
}

async function create(values: Values): Promise<void> {
  const kind = kindOf(values);
  const name = values.text("name").trim() || translate(`TYPES.Item.${kind}`);
  const chosen = COLUMNS[kind].map((column) => [column.id, chosenRow(values, kind, column)] as const);
  // What is wrong with the choices is said before any die is rolled.
  requireSound(
    name,
    chosen.reduce((hazard, [, row]) => ({ ...hazard, ...row }), { ...HARMLESS_HAZARD, kind }),
  );
  const hazard = await unattended(generate(kind, Object.fromEntries(chosen)));
  // A rolled delivery may rule out the organs that were chosen.
  if (hazard.necrosis === ORGAN && !reachesOrgans(hazard)) hazard.necrosis = "tissue";
  const system = { hazard: hazardSource(hazard), secret: values.flag("secret") };
  const item = await Item.implementation.create({ name, type: kind, system });
  if (item) await openSheet(item);
}

export function openGenerator(): Promise<void> {
  const kinds = HAZARD_KINDS.map((value) => ({ value, label: translate(`TYPES.Item.${value}`) }));
  return openForm({
    name: "generator",
    title: t("Tool.generator"),
    confirm: t("Hazard.create"),
    fields: [
      { name: "name", label: t("Dialog.name"), value: "" },
      { name: "kind", label: t("Hazard.kind"), value: "poison", options: kinds },
      ...HAZARD_KINDS.flatMap((kind) => COLUMNS[kind].flatMap((column) => columnFields(kind, column))),
      { name: "secret", label: t("Item.FIELDS.secret.label"), value: true },
    ],
    submit: create,
  });
}
