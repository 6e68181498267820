import { sceneId, SCENES } from "../../compendia/adventure-ids.ts";
import { isV14 } from "../../platform/generation.ts";
import { SYSTEM_ID } from "../../system.ts";

/** The id that v14 gives the first Level of a scene. */
const LEVEL = "defaultLevel0000";

/** @foundry Scene */
interface Levelled {
  levels?: { background?: { src?: string | null } }[];
}

/**
 * The adventure's scenes are shipped as v13 saves them, for v14 to migrate. One that arrives there with no map, by
 * our importer or by Foundry's, is given the Level that the migration would have made.
 */
export function keepMapsOnImport(): void {
  if (!isV14()) return;
  Hooks.on("preCreateScene", (scene) => {
    const { _id, name, tokens } = scene._source;
    // The typings are v13's, and know nothing of levels.
    const { levels = [] } = scene._source as Levelled;
    const background = foundry.utils.getProperty(scene.flags, `${SYSTEM_ID}.map`);
    if (!background || !SCENES.some((slug) => sceneId(slug) === _id)) return;
    if (levels.some((level) => level.background?.src)) return;
    const standing = tokens.map((token) => ({ ...token, level: LEVEL }));
    const levelled = { levels: [{ _id: LEVEL, name, background }], initialLevel: LEVEL, tokens: standing };
    scene.updateSource(levelled, {});
  });
}
