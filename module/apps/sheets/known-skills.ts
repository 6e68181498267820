import { SYSTEM_ID } from "../../system.ts";

/** The skills that a weapon can name, by slug: the compendium's, the world's and its actor's, the last winning. */
export async function knownSkills(actor: Actor.Implementation | null): Promise<Map<string, Item.OfType<"skill">>> {
  // The manifest declares it a pack of items.
  const stock = ((await game.packs.get(`${SYSTEM_ID}.skills`)?.getDocuments()) ?? []) as Item.Implementation[];
  const items: Item.Implementation[] = [...stock, ...game.items, ...(actor?.items ?? [])];
  return new Map(items.flatMap((item) => (item.is("skill") && item.system.slug ? [[item.system.slug, item]] : [])));
}
