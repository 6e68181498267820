/** Keeps what Foundry stores of a token, its size, shape and sight, in step with its actor and its scene. */
import { writeToSurvivors } from "../../documents/survivors.ts";
import { enqueue } from "../../play/commit/queue.ts";
import { centreOf, tokenDiameter, visionOf } from "../../play/table/bases.ts";
import { isToScale } from "../../play/table/scene.ts";
import { setting } from "../../settings.ts";
import { viewedScene } from "../view.ts";

type TokenDoc = TokenDocument.Implementation;

/** Foundry may round a width to this, so we do so first, and know where the centre will be. */
const STEP = 0.5;

function sizeChanges(token: TokenDoc, { grid }: Scene.Implementation) {
  const diameter = tokenDiameter(token);
  const width = Math.max(STEP, Math.round(diameter / grid.distance / STEP) * STEP);
  if (!(diameter > 0) || (width === token._source.width && width === token._source.height)) return {};
  const [centre, half] = [centreOf(token), (width * grid.size) / 2];
  return { width, height: width, x: Math.round(centre.x - half), y: Math.round(centre.y - half) };
}

function sightChanges(token: TokenDoc) {
  const [sight, stored] = [visionOf(token), token._source.sight];
  return setting("tokenSight") && (sight.angle !== stored.angle || sight.range !== stored.range) ? { sight } : {};
}

function changesFor(token: TokenDoc) {
  const scene = token.parent;
  if (!scene || !isToScale(scene) || !token.actor?.isUltenor) return {};
  const shape = CONST.TOKEN_SHAPES.ELLIPSE_1;
  const round = token._source.shape === shape || scene.grid.type !== CONST.GRID_TYPES.GRIDLESS;
  return { ...sizeChanges(token, scene), ...sightChanges(token), ...(!round && { shape }) };
}

async function fitScene(scene: Scene.Implementation): Promise<void> {
  const unfit = scene.tokens.contents.filter((token) => Object.keys(changesFor(token)).length > 0);
  await writeToSurvivors(unfit, (tokens) => {
    const updates = tokens.map((token) => ({ _id: token.id, ...changesFor(token) }));
    return scene.updateEmbeddedDocuments("Token", updates, { animate: false });
  });
}

/** On the scenes in play. Any other is fitted when a GM views it; measuring never depends on that. */
export function fitTokens(): void {
  void enqueue(async () => {
    for (const scene of new Set([viewedScene(), game.scenes.active])) if (scene) await fitScene(scene);
  });
}

export function fitNewTokens(): void {
  Hooks.on("preCreateToken", (token) => {
    // The rim shows the facing, so the artwork stays upright.
    if (token.actor?.isUltenor) token.updateSource({ ...changesFor(token), lockRotation: true });
  });
}
