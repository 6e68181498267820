/** Gives a creature the items that its row lists. */
import { basicSkills } from "../../compendia/stock.ts";
import { UltenorItem } from "../../documents/item.ts";
import { handsFor } from "../../documents/snapshot.ts";
import { fold } from "../../fold.ts";
import { Refusal } from "../../refusal.ts";
import { AMOUNTS } from "./cells.ts";
import { LISTS, type Row } from "./formats.ts";
import type { Known, Library } from "./library.ts";
import { inListOrder, storedAt } from "./rows.ts";

type AnyItem = Item.Implementation;

export interface Outfit {
  added: Item.CreateData[];
  changed: { item: AnyItem; path: string; amount: number }[];
  removed: AnyItem[];
}

async function fetchItem(known: Known | undefined, name: string): Promise<AnyItem> {
  const item = known && (await fromUuid(known.uuid));
  if (item instanceof UltenorItem) return item;
  throw new Refusal("import.gone", { name });
}

function copyOf(item: AnyItem, system: object): Item.CreateData {
  const data = game.items.fromCompendium(item);
  return { ...data, system: { ...data.system, ...system } };
}

/** Whether it has the hands for an item, which then takes them. A second weapon stays sheathed. */
function equip(item: AnyItem, taken: Set<string>): boolean {
  const hands = handsFor(item, "right", "primary");
  if (hands.some((hand) => taken.has(hand))) return false;
  for (const hand of hands) taken.add(hand);
  return true;
}

/** An item that `actor` already has is kept as it is, but for its rank or quantity. */
export async function outfitFor({ values }: Row, library: Library, actor?: Actor.Implementation): Promise<Outfit> {
  // In an export's order, so that two items of one name each meet their own figure.
  const spare = actor ? LISTS.flatMap((type) => inListOrder(actor, type)) : [];
  const wanted: { item: AnyItem; path: string | undefined; amount: number | null; owned: boolean }[] = [];
  const want = async (
    type: string,
    name: string,
    known: Known | undefined,
    path?: string,
    amount: number | null = null,
  ) => {
    const names = [name, ...(known?.names ?? [])].map(fold);
    const index = spare.findIndex((item) => item.type === type && names.includes(fold(item.name)));
    const [own] = index < 0 ? [] : spare.splice(index, 1);
    wanted.push({ item: own ?? (await fetchItem(known, name)), path, amount, owned: own !== undefined });
  };
  for (const type of LISTS) {
    const list = values[type];
    if (!Array.isArray(list)) {
      // A type that the row says nothing of is left alone.
      for (const item of spare.filter((each) => each.type === type)) await want(type, item.name, undefined);
      continue;
    }
    for (const { name, amount } of list) {
      await want(type, name, library.named(type, name), AMOUNTS[type], amount ?? (type === "skill" ? 0 : 1));
    }
  }

  // As on a sheet, a new actor has the basic skills, and a new weapon brings its own.
  const basics = actor ? [] : (await basicSkills()).map(({ system }) => (system as { slug: string }).slug);
  const weapons = wanted.flatMap(({ item, owned }) => (item.is("weapon") ? { system: item.system, owned } : []));
  const needed = [...weapons.flatMap(({ system, owned }) => (owned ? [] : system.skill)), ...basics];
  for (const slug of new Set(needed)) {
    const known = library.withSlug("skill", slug);
    const has = wanted.some(({ item }) => item.is("skill") && item.system.slug === slug);
    if (known && !has) await want("skill", actor?.skill(slug)?.name ?? known.name, known, "rank", 0);
  }

  // It brings its ammunition too, which then stays as long as the weapon does, listed or not.
  for (const { system, owned } of weapons) {
    const isShot = (item: AnyItem) => item.is("gear") && item.system.slug === system.ammunition;
    if (!system.ammunition || system.thrown || wanted.some(({ item }) => isShot(item))) continue;
    const [carried, known] = [spare.filter(isShot), library.withSlug("gear", system.ammunition)];
    for (const { name } of carried) await want("gear", name, undefined);
    if (known && !owned && carried.length === 0) await want("gear", known.name, known);
  }

  const inUse = wanted.filter(({ item, owned }) => owned && storedAt(item, "equipped"));
  const taken = new Set<string>(inUse.flatMap(({ item }) => handsFor(item, "right")));
  const outfit: Outfit = { added: [], changed: [], removed: [] };
  for (const { item, path, amount, owned } of wanted) {
    if (!owned) {
      const held = (item.is("weapon") || item.is("armour")) && { equipped: equip(item, taken) };
      const hand = item.is("weapon") && { hand: "primary" };
      outfit.added.push(copyOf(item, { ...held, ...hand, ...(path && { [path]: amount }) }));
    } else if (path && amount !== null && amount !== storedAt(item, path)) outfit.changed.push({ item, path, amount });
  }
  for (const item of spare) {
    // A skill with no rank is what anyone has.
    if (item.is("skill")) {
      if (item.system.rank > 0) outfit.changed.push({ item, path: "rank", amount: 0 });
    } else outfit.removed.push(item);
  }
  return outfit;
}
