/** Tokens as round bases. Positions come from `_source`, since the prepared ones trail behind an animation. */
import { Refusal } from "../../refusal.ts";
import { distance } from "../../rules/model/figures.ts";
import { type Sighting, sighting } from "../../rules/table/sighting.ts";
import type { Base, Point, Vision } from "../../rules/table/types.ts";
import { pixelsPerCm, sceneOf, toCm, toPixels } from "./scene.ts";
import { tableFigures, tableRules } from "./settings.ts";
import { wallsOf } from "./walls.ts";

type TokenDoc = TokenDocument.Implementation;

export interface Standing {
  token: TokenDoc;
  base: Required<Base>;
}

const diameterOf = ({ system }: Actor.Implementation): number => system.diameter ?? tableRules().diameters[system.size];

/** In cm, and 0 for a base of no size. A token without one of our actors is as wide as Foundry has it. */
export function tokenDiameter(token: TokenDoc): number {
  if (token.actor?.isUltenor) return diameterOf(token.actor);
  const scene = sceneOf(token);
  return (Math.min(token._source.width, token._source.height) * scene.grid.size) / pixelsPerCm(scene);
}

/** From a token's corner to its centre, in pixels. */
function halfSize(token: TokenDoc): Point {
  const { width, height } = token.getSize(token._source);
  return { x: width / 2, y: height / 2 };
}

/** In pixels, on a scene in any units. */
export function centreOf(token: TokenDoc): Point {
  const half = halfSize(token);
  return { x: token._source.x + half.x, y: token._source.y + half.y };
}

/** Refuses a base of no size, and a scene that isn't to scale. */
export function baseOf(token: TokenDoc): Required<Base> {
  const centre = toCm(sceneOf(token), centreOf(token));
  const diameter = tokenDiameter(token);
  if (!(diameter > 0)) throw new Refusal("table.zeroBase", { name: token.actor?.party ?? token.name });
  return { ...centre, diameter, elevation: token._source.elevation, facing: token._source.rotation };
}

/** The `x` and `y` that put a token's centre on a point, to the nearest pixel. */
export function cornerFor(token: TokenDoc, centre: Point): Point {
  const [{ x, y }, half] = [toPixels(sceneOf(token), centre), halfSize(token)];
  return { x: Math.round(x - half.x), y: Math.round(y - half.y) };
}

const PLACE = ["x", "y", "width", "height", "elevation", "rotation"] as const;

interface Survey {
  standing: readonly Standing[];
  /** Whether nothing that it was made from has changed. */
  holds: () => boolean;
}

let surveys = new WeakMap<Scene.Implementation, Survey>();

function survey(scene: Scene.Implementation): Survey {
  const [scale, figures] = [pixelsPerCm(scene), tableFigures()];
  const tokens = scene.tokens.contents;
  const places = tokens.map((token) => ({ token, place: PLACE.map((key) => token._source[key]) }));
  return {
    standing: tokens.filter((token) => tokenDiameter(token) > 0).map((token) => ({ token, base: baseOf(token) })),
    // A move is acted on before its hook fires, so places are compared and not left to `forgetBasesOnChange`.
    holds: () =>
      scale === pixelsPerCm(scene) &&
      figures === tableFigures() &&
      tokens.length === scene.tokens.size &&
      places.every(({ token, place }) => PLACE.every((key, index) => token._source[key] === place[index])),
  };
}

/** Every base that has a size, hidden ones included. It is the same array until a token or an actor changes. */
export function basesOn(scene: Scene.Implementation): readonly Standing[] {
  let found = surveys.get(scene);
  if (!found?.holds()) surveys.set(scene, (found = survey(scene)));
  return found.standing;
}

export function forgetBasesOnChange(): void {
  const hooks = ["createToken", "updateToken", "deleteToken", "createActor", "updateActor", "deleteActor"] as const;
  for (const hook of hooks) {
    Hooks.on(hook, () => {
      surveys = new WeakMap();
    });
  }
}

/** Friendly and hostile tokens are each other's enemies. A secret one counts as hostile, a neutral one as neither. */
export function areEnemies(a: TokenDoc, b: TokenDoc): boolean {
  return Math.sign(a.disposition) * Math.sign(b.disposition) < 0;
}

/** After wounds and traits. A token without one of our actors sees nothing. */
export function visionOf({ actor }: TokenDoc): Vision {
  if (!actor?.isUltenor) return { angle: 0, range: 0 };
  return { angle: actor.system.vision.angle, range: distance(actor.model, "vision").total };
}

/** Refuses tokens on different scenes, and whatever `baseOf` refuses. `base` is the target's, if it stood elsewhere. */
export function sightingOf(viewer: TokenDoc, target: TokenDoc, base?: Base): Sighting {
  const scene = sceneOf(viewer);
  if (scene !== sceneOf(target)) throw new Refusal("table.otherScene");
  const vision = visionOf(viewer);
  const outlook = { vision, walls: wallsOf(viewer, "sight"), rules: tableRules(scene) };
  const seen = sighting(baseOf(viewer), base ?? baseOf(target), outlook);
  // A range of 0 would still reach a base in contact.
  return vision.range > 0 ? seen : { ...seen, inFieldOfView: false, inSight: false };
}
