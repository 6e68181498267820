import { t } from "../../i18n.ts";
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

/** What an item's skill or ammunition can be. One that exists nowhere is kept, and shown as such. */
export async function slugChoices({ actor }: Pick<Item.Implementation, "actor">, type: "skill" | "gear", slug: string) {
  const [none, unknown] = type === "skill" ? ["noSkill", "unknownSkill"] : ["noAmmunition", "unknownAmmunition"];
  const names = new Map([...(await knownItems(type, actor))].map(([known, { name }]) => [known, name]));
  if (slug && !names.has(slug)) names.set(slug, t(`Sheet.${unknown}`, { slug }));
  const choices = [...names].sort(([, a], [, b]) => a.localeCompare(b, game.i18n.lang));
  return new Map([["", t(`Sheet.${none}`)], ...choices]);
}
