/** Gives a scene a scale in centimetres. Its grid keeps its size in pixels, so that nothing on the map moves. */
import { isToScale } from "../../play/table/scene.ts";
import { tableRules } from "../../play/table/settings.ts";
import { Refusal } from "../../refusal.ts";

type SceneDoc = Scene.Implementation;

/** Units that can only be lengths on a table, with the centimetres in each. */
const TABLE_UNITS = [
  { name: /^(?:in\.?|inch(?:es)?|pol\.?|polegadas?|["″”])$/i, cm: 2.54 },
  { name: /^(?:mm\.?|mill?[ií]met(?:ro|re|er)s?)$/i, cm: 0.1 },
];

export const isReady = (scene: SceneDoc): boolean => isToScale(scene) && scene.grid.type === CONST.GRID_TYPES.GRIDLESS;

const tidy = (value: number): number => Number(value.toPrecision(6));

/**
 * The centimetres that a unit of the grid becomes. Feet and metres measure the game's world, to which the rules give
 * no scale, so by a house default a square is as wide as a Médio base.
 */
export function convertedDistance(scene: SceneDoc): number {
  const { distance, units } = scene.grid;
  if (isToScale(scene)) return distance;
  const cm = TABLE_UNITS.find(({ name }) => name.test(units.trim()))?.cm;
  return cm && distance > 0 ? tidy(distance * cm) : tableRules().diameters.medio;
}

/** Makes a scene gridless, with `cm` to each unit of its grid. Heights in other units are converted with it. */
export async function setScale(scene: SceneDoc, cm: number): Promise<void> {
  if (!game.scenes.has(scene.id ?? "")) throw new Refusal("table.sceneGone");
  const factor = isToScale(scene) || !(scene.grid.distance > 0) ? 1 : cm / scene.grid.distance;
  const raised = scene.tokens.contents
    .map(({ id, _source: { elevation } }) => ({ _id: id, elevation: tidy(elevation * factor) }))
    .filter(({ elevation }) => factor !== 1 && elevation !== 0);
  if (raised.length > 0) await scene.updateEmbeddedDocuments("Token", raised, { animate: false });
  await scene.update({ grid: { type: CONST.GRID_TYPES.GRIDLESS, distance: tidy(cm), units: "cm" } });
}
