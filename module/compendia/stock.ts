import { SKILLS } from "../data/item/skill.ts";
import { SYSTEM_ID } from "../system.ts";
import { stockId } from "./stock-id.ts";

const BASIC_SKILLS = [
  ...Object.values(SKILLS),
  "combate-armado-corte",
  "combate-armado-perfuracao",
  "combate-armado-concussao",
];

/** House: the slugs of the gear that a new character sets out with. */
export const STARTING_KIT = ["mochila", "saco-de-dormir", "odre", "racoes", "corda", "tochas", "pederneira"] as const;

/** The compendia that the system ships. */
export const stockPacks = () => game.packs.filter((pack) => pack.metadata.packageName === SYSTEM_ID);

/** The shipped item with this slug, whatever it is now called; null if there is none. */
async function stockItem(slug: string): Promise<Item.Implementation | null> {
  const id = stockId(slug);
  const pack = stockPacks().find(({ index }) => index.has(id));
  const document = await pack?.getDocument(id);
  return document instanceof Item ? document : null;
}

/** Creation data for the skills that the rules and the melee weapons call for, at rank 0. */
export async function basicSkills(): Promise<Item.CreateData[]> {
  const skills = await Promise.all(BASIC_SKILLS.map(stockItem));
  // A GM may have unlocked the compendium, and deleted a skill or given it a rank.
  return skills
    .filter((skill) => skill !== null)
    .map((skill) => {
      // The stored name, since the prepared one is in this reader's language.
      const source = skill.toObject();
      // With its id: no shipping system is seen to give `updateSource` an item that lacks one.
      const { _id, name, type, img } = source;
      // The typings give `any` for the data of an item of unknown type.
      return { _id, name, type, img, system: { ...(source.system as object), rank: 0 } };
    });
}
