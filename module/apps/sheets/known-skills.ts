import { stockSkills } from "../../compendia/stock.ts";

/** The skills that a weapon can name, by slug: the compendium's, the world's and its actor's, the last winning. */
export async function knownSkills(actor: Actor.Implementation | null): Promise<Map<string, Item.OfType<"skill">>> {
  const items: Item.Implementation[] = [...(await stockSkills()), ...game.items, ...(actor?.items ?? [])];
  return new Map(items.flatMap((item) => (item.is("skill") && item.system.slug ? [[item.system.slug, item]] : [])));
}
