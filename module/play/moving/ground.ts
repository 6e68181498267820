/** What stands around a token, as the rules of moving read it. */
import { levelOf } from "../../platform/levels.ts";
import { type Place, placeOf } from "../../platform/movement.ts";
import { type Retreat, stepAway } from "../../rules/reactions/disengage.ts";
import { firstEngaged, type Ground, isEngaged } from "../../rules/reactions/engagement.ts";
import type { Base, Point } from "../../rules/table/types.ts";
import { areEnemies, baseOf, basesOn, type Standing } from "../table/bases.ts";
import { isOnMap, sceneOf, toCm } from "../table/scene.ts";
import { tableRules } from "../table/settings.ts";
import { wallsOf } from "../table/walls.ts";

type TokenDoc = TokenDocument.Implementation;

export const samePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

/** A token's base, were its corner on this place. */
export function baseWhen(token: TokenDoc, place: Point & Partial<Place>): Required<Base> {
  const base = baseOf(token);
  const shift = toCm(sceneOf(token), { x: place.x - token._source.x, y: place.y - token._source.y });
  const { rotation: facing = base.facing, elevation = base.elevation } = place;
  return { ...base, x: base.x + shift.x, y: base.y + shift.y, facing, elevation };
}

/** The other bases on a token's level. House default: the dead are in nobody's way. */
export function livingAround(token: TokenDoc): Standing[] {
  const isDead = ({ actor }: TokenDoc): boolean => !!actor?.isUltenor && actor.model.state.dead;
  return basesOn(sceneOf(token)).filter(
    ({ token: other }) => other !== token && levelOf(other) === levelOf(token) && !isDead(other),
  );
}

export interface Surroundings extends Ground {
  enemies: Standing[];
}

/** Unless it is told who is around, it leaves hidden tokens out, and so is the same on every client. */
export function surroundingsOf(
  token: TokenDoc,
  around = livingAround(token).filter((other) => !other.token.hidden),
): Surroundings {
  return {
    others: around.map(({ base }) => base),
    enemies: around.filter((other) => areEnemies(token, other.token)),
    walls: wallsOf(token, "move"),
    contact: tableRules(sceneOf(token)).contact,
  };
}

export const engagedWith = (base: Base, around: Surroundings): Standing[] =>
  around.enemies.filter((enemy) => isEngaged(base, enemy.base, around));

/** An enemy whose contact a move breaks, and the mover as it stood when they touched. */
export interface Parting extends Standing {
  mover: Required<Base>;
}

/** `via` are the corners of a path on which it may meet others in passing. Without them, only its start counts. */
export const enemiesLeft = (from: Required<Base>, to: Base, around: Surroundings, via?: readonly Point[]): Parting[] =>
  around.enemies.flatMap((enemy) => {
    const mover = firstEngaged(from, via ? [...via, to] : [], enemy.base, around);
    return mover && !isEngaged(to, enemy.base, around) ? { ...enemy, mover } : [];
  });

/** Where Desengajar takes a token that stands on a place. */
export function retreatOf(token: TokenDoc, from: Place = placeOf(token)): Retreat {
  const [scene, start, around] = [sceneOf(token), baseWhen(token, from), surroundingsOf(token)];
  const enemies = around.enemies.map(({ base }) => base);
  return stepAway(start, enemies, around, (end) => isOnMap(scene, end) || !isOnMap(scene, start));
}
