import { SYSTEM_ID } from "../system.ts";

const switches = new Map<string, () => boolean>();

/** Offers these compendia of the system's, by their names in system.json, only while `isOn` says so. */
export function offerPacksWhile(names: readonly string[], isOn: () => boolean): void {
  for (const name of names) switches.set(`${SYSTEM_ID}.${name}`, isOn);
}

/** The compendia of actors and items that this user may see: the system's, the modules' and the world's. */
export const visiblePacks = () =>
  game.packs.filter(
    ({ visible, collection, documentName }) =>
      visible && ["Actor", "Item"].includes(documentName) && switches.get(collection)?.() !== false,
  );

/** The world's own actors or items that this user may read, which is where a spreadsheet is imported by default. */
export const readable = <Kept extends Actor.Implementation | Item.Implementation>(documents: Kept[]): Kept[] =>
  documents.filter((document) => document.testUserPermission(game.user, "OBSERVER"));

export type Pack = ReturnType<typeof visiblePacks>[number];
