/** What a drop would do and cost. The ruler and the drop itself both ask here, so they can't disagree. */
import { figure } from "../../i18n.ts";
import { levelOf } from "../../platform/levels.ts";
import { Refusal } from "../../refusal.ts";
import { distance } from "../../rules/model/figures.ts";
import { type Charge, moveAllowances, moveCost } from "../../rules/table/moves.ts";
import { followRoute, type Route } from "../../rules/table/route.ts";
import type { Base, Point } from "../../rules/table/types.ts";
import { actionsUsed, now } from "../moment.ts";
import { areEnemies, baseOf, basesOn, type Standing, tokenDiameter, visionOf } from "../table/bases.ts";
import { isToScale, sceneOf, toCm } from "../table/scene.ts";
import { tableRules } from "../table/settings.ts";
import { wallsOf } from "../table/walls.ts";
import { requireAbleToWalk } from "../walking.ts";
import { requireActions } from "./procedures.ts";
import { type Trail, trailOf } from "./trail.ts";

type TokenDoc = TokenDocument.Implementation;

/** A token that is a base on a table. Any other moves as Foundry has it. */
export type Mover = TokenDoc & { actor: Actor.Implementation };

export const isMover = (token: TokenDoc): token is Mover =>
  !!token.actor?.isUltenor && !!token.parent && isToScale(token.parent) && tokenDiameter(token) > 0;

export interface Price extends Trail {
  actions: number;
  /** The actions that the round had seen before. */
  used: number;
  /** The cm that it leaves. */
  left: number;
  /** The cm that each move still open this round allows. */
  allowances: number[];
}

export interface MovePlan {
  start: Base;
  route: Route;
  /** To a millimetre, so that what is shown is what is counted. */
  cm: number;
  enemy: TokenDoc | null;
  /** Null outside combat. */
  price: Price | null;
  refusal: Refusal | null;
}

/**
 * The other bases on a token's level. What a player can't see is never in their way, since that would give it away.
 * House default: nor are the dead.
 */
export function basesAround(token: TokenDoc): Standing[] {
  const isKnown = ({ hidden, actor, object }: TokenDoc): boolean =>
    game.user.isGM || (!hidden && (actor?.hasPlayerOwner === true || object?.isVisible !== false));
  const isDead = ({ actor }: TokenDoc): boolean => !!actor?.isUltenor && actor.model.state.dead;
  return basesOn(sceneOf(token)).filter(
    ({ token: other }) => other !== token && levelOf(other) === levelOf(token) && isKnown(other) && !isDead(other),
  );
}

const toMillimetre = (cm: number): number => Math.round(cm * 10) / 10;

function chargeRefusal({ reason, distance: cm, reach }: Charge, actor: Actor.Implementation): Refusal {
  const lengths = { cm: figure(Math.ceil(cm * 10) / 10), reach: figure(reach) };
  return new Refusal(`moving.charge.${reason}`, { name: actor.party, ...lengths });
}

function refusalOf(check: () => void): Refusal | null {
  try {
    check();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export interface Aim {
  /** The token's corner at each waypoint, in pixels. */
  path: readonly Point[];
  /** In pixels. Only a token that is dragged alone has one, and only that can be dropped on an enemy. */
  pointer: Point | null;
  /** Tokens that move along with it, and so are not in its way. */
  company?: readonly TokenDoc[];
}

export function planMove(token: Mover, { path, pointer, company = [] }: Aim): MovePlan {
  const [scene, start, { actor }] = [sceneOf(token), baseOf(token), token];
  const moment = now(actor);
  const taxa = distance(actor.model, "taxa").total;
  const around = basesAround(token).filter((other) => !company.includes(other.token));
  const route = followRoute({
    mover: start,
    waypoints: path.map(({ x, y }) => {
      const shift = toCm(scene, { x: x - token._source.x, y: y - token._source.y });
      return { x: start.x + shift.x, y: start.y + shift.y };
    }),
    ...(pointer && { pointer: toCm(scene, pointer) }),
    others: around.map((other) => ({ ...other.base, enemy: pointer !== null && areEnemies(token, other.token) })),
    fighting: moment.round !== "",
    taxa,
    vision: visionOf(token),
    moveWalls: wallsOf(token, "move"),
    sightWalls: wallsOf(token, "sight"),
    rules: tableRules(scene),
  });
  const { charge, against } = route;
  const cm = toMillimetre(route.cm);
  const plan = { start, route, cm, enemy: (against && around[against.enemy]?.token) ?? null };
  if (!moment.round) {
    const refusal = refusalOf(() => {
      if (!game.user.isGM) requireAbleToWalk(actor);
    });
    return { ...plan, price: null, refusal };
  }

  const trail = trailOf(actor, moment);
  const pace = { taxa, movesMade: trail.movesMade };
  const allowances = moveAllowances(pace);
  const cost = charge ? { actions: 1, left: 0 } : moveCost(cm - trail.spare, pace);
  const refusal = refusalOf(() => {
    requireAbleToWalk(actor);
    if (charge?.reason) throw chargeRefusal(charge, actor);
    const most = figure(allowances.reduce((sum, one) => sum + one, trail.spare));
    if (!cost) throw new Refusal("moving.tooFar", { name: actor.party, most });
    if (cost.actions > 0) requireActions(actor, moment, cost.actions);
  });
  const { actions, left } = cost ?? { actions: 0, left: 0 };
  return { ...plan, price: { ...trail, actions, left, allowances, used: actionsUsed(actor, moment) }, refusal };
}
