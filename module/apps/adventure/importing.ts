/** Brings the starter adventure into the world. */
import * as ids from "../../compendia/adventure-ids.ts";
import { t } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import { SYSTEM_ID } from "../../system.ts";

export const firstScene = () => game.scenes.get(ids.sceneId(ids.SCENES[0]));

/** The GM's guide in the reader's language, or else in English. */
export const guide = () =>
  game.journal.get(ids.guideId(ids.GUIDE_LANGUAGES.find((language) => language === game.i18n.lang) ?? "en"));

/** Creates whatever the world lacks of it, and shows a new tavern. Unlike Foundry's importer, it overwrites nothing. */
export async function importAdventure(): Promise<void> {
  const adventure = await game.packs.get(`${SYSTEM_ID}.${ids.ADVENTURE_PACK}`)?.getDocument(ids.ADVENTURE_ID);
  if (!adventure) throw new Refusal("adventure.missing");
  // The manifest declares it a pack of adventures.
  const { actors, journal, scenes } = (adventure as Adventure.Implementation).toObject();
  const missing = <Source extends { _id: string | null }>(sources: Source[], world: { has(id: string): boolean }) =>
    sources.filter(({ _id }) => !world.has(_id ?? ""));
  const options = () => ({ keepId: true });
  const hadTavern = !!firstScene();
  // Actors come first, since an unlinked token is built on its own.
  const created = [
    await Actor.implementation.createDocuments(missing(actors, game.actors), options()),
    await JournalEntry.implementation.createDocuments(missing(journal, game.journal), options()),
    await Scene.implementation.createDocuments(missing(scenes, game.scenes), options()),
  ].flat();
  if (hadTavern) ui.notifications.info(t("Welcome.restored", { count: created.length }));
  else await firstScene()?.activate();
}
