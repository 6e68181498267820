import { SYSTEM_ID } from "../../system.ts";

const PACKS = { skill: "skills", gear: "gear" };

/** The skills or the gear that a weapon can name, by slug: the compendium's, the world's and its actor's, the last winning. */
export async function knownItems(
  type: keyof typeof PACKS,
  actor: Actor.Implementation | null,
): Promise<Map<string, Item.Implementation>> {
  // The manifest declares it a pack of items.
  const stock = ((await game.packs.get(`${SYSTEM_ID}.${PACKS[type]}`)?.getDocuments()) ?? []) as Item.Implementation[];
  const items: Item.Implementation[] = [...stock, ...game.items, ...(actor?.items ?? [])];
  return new Map(items.flatMap((item) => (item.is(type) && item.system.slug ? [[item.system.slug, item]] : [])));
}
