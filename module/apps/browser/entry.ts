/** One row of the browser, from an entry of a compendium's index. */
import { namesOf, type Spellings } from "../../compendia/languages.ts";
import { words } from "../../fold.ts";
import { DAMAGE_TYPES, type DamageType, SIZES } from "../../rules/terms.ts";

/** What an index holds once it has been asked for `INDEX_FIELDS`. A module's type may have none of `system`. */
export interface Indexed {
  uuid: string;
  name: string;
  type: string;
  img?: string;
  system?: {
    slug?: string;
    damage?: number;
    type?: string;
    does?: string;
    potencia?: number;
    size?: string;
    locations?: Record<string, { rd?: number }>;
  };
}

export const INDEX_FIELDS = ["slug", "damage", "type", "does", "potencia", "size", "locations"].map(
  (field) => `system.${field}`,
);

/** The ends of their keys, from the smallest: weapons' sizes, then creatures'. */
export const ALL_SIZES = [
  ...["small", "medium", "large"].map((size) => `WeaponSize.${size}`),
  ...SIZES.map((size) => `Size.${size}`),
];

export interface Entry {
  uuid: string;
  documentName: string;
  type: string;
  /** In the reader's language. */
  name: string;
  img: string;
  /** The id of its compendium. */
  pack: string;
  /** All of its names, as `words`. */
  text: string;
  damage: number | null;
  damageType: DamageType | null;
  potencia: number | null;
  /** Of the location that it protects best. */
  rd: number | null;
  /** Its place in `ALL_SIZES`. */
  size: number | null;
}

export interface Reader {
  spellings: Spellings;
  stockName: (slug: string) => string;
}

export function entryOf(
  { uuid, name, type, img = "", system = {} }: Indexed,
  { collection, documentName }: { collection: string; documentName: string },
  { spellings, stockName }: Reader,
): Entry {
  const names = namesOf(name, system.slug, spellings);
  const isWeapon = type === "weapon";
  const harms = isWeapon || (type === "spell" && system.does === "damage");
  const size = ALL_SIZES.indexOf(`${isWeapon ? "WeaponSize" : "Size"}.${system.size ?? ""}`);
  return {
    uuid,
    documentName,
    type,
    name: system.slug && names.length > 1 ? stockName(system.slug) : name,
    img,
    pack: collection,
    text: words(names.join(" ")),
    damage: isWeapon ? (system.damage ?? null) : null,
    damageType: DAMAGE_TYPES.find((known) => harms && known === system.type) ?? null,
    potencia: isWeapon ? (system.potencia ?? null) : null,
    rd: type === "armour" ? Math.max(0, ...Object.values(system.locations ?? {}).map(({ rd = 0 }) => rd)) : null,
    size: size < 0 ? null : size,
  };
}
