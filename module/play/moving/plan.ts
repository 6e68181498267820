/** What a drop would do and cost. The ruler and the drop itself both ask here, so they can't disagree. */
import { figure } from "../../i18n.ts";
import { type Cause, Refusal, refusalOf } from "../../refusal.ts";
import { distance } from "../../rules/model/figures.ts";
import { placed } from "../../rules/reactions/engagement.ts";
import { moveAllowances, moveCost } from "../../rules/table/moves.ts";
import type { Base, Point } from "../../rules/table/types.ts";
import { setting } from "../../settings.ts";
import { hasStatus } from "../fight/statuses.ts";
import { actionsUsed, type Moment, now } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { baseOf, type Standing, tokenDiameter, visionOf } from "../table/bases.ts";
import { isToScale, sceneOf, toCm } from "../table/scene.ts";
import { tableRules } from "../table/settings.ts";
import { wallsOf } from "../table/walls.ts";
import { requireAbleToWalk } from "../walking.ts";
import { baseWhen, enemiesLeft, livingAround, surroundingsOf } from "./ground.ts";
import { type Deed, PACED, requireFitFor } from "./procedures.ts";
import { type Going, type Way, wayOf } from "./route.ts";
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

export interface MovePlan extends Way {
  start: Base;
  /** To a millimetre, so that what is shown is what is counted. */
  cm: number;
  declared: Going["declared"];
  /** The enemies whose contact it breaks. */
  leaves: Standing[];
  /** Null for a move that isn't counted, as outside combat. */
  price: Price | null;
  refusal: Refusal | null;
  /** What would have refused it, had a GM not been overruling. */
  overruled: Cause[];
}

/** The bases that are in a token's way. What a player can't see never is, since that would give it away. */
export function basesAround(token: TokenDoc): Standing[] {
  const isKnown = ({ hidden, actor, object }: TokenDoc): boolean =>
    game.user.isGM || (!hidden && (actor?.hasPlayerOwner === true || object?.isVisible !== false));
  return livingAround(token).filter((other) => isKnown(other.token));
}

export const toMillimetre = (cm: number): number => Math.round(cm * 10) / 10;

/** Refuses a deed wherever it would go. The trail knows of cards that no GM has applied yet. */
export function requireReadyFor(
  deed: Deed,
  actor: Actor.Implementation,
  moment: Moment,
  trail: Trail,
  count = 1,
): void {
  const name = actor.party;
  if (trail.charging) throw new Refusal("moving.charging", { name });
  requireFitFor(deed, actor, moment, count);
  if (deed === "run" && trail.walked) forbid(moment, "moving.runAfterMove", { name });
}

export interface Aim {
  /** The token's corner at each waypoint, in pixels. */
  path: readonly Point[];
  /** In pixels. Only a token that is dragged alone has one, and only that can be dropped on an enemy. */
  pointer: Point | null;
  /** Tokens that move along with it, and so are not in its way. */
  company?: readonly TokenDoc[];
  declared: Going["declared"];
}

export function planMove(token: Mover, aim: Aim, moment = now(token.actor)): MovePlan {
  const { path, pointer, company = [], declared } = aim;
  const [scene, start, { actor }] = [sceneOf(token), baseOf(token), token];
  const taxa = distance(actor.model, "taxa").total;
  const standing = basesAround(token).filter((other) => !company.includes(other.token));
  const around = surroundingsOf(token, standing);
  const way = wayOf({
    ...{ mover: start, standing, around, declared, taxa },
    name: actor.party,
    waypoints: path.map(({ x, y }) => baseWhen(token, { x, y })).map(({ x, y }) => ({ x, y })),
    ...(pointer && { pointer: toCm(scene, pointer) }),
    fighting: moment.round !== "",
    routed: hasStatus(actor, "routed"),
    vision: visionOf(token),
    sightWalls: wallsOf(token, "sight"),
    rules: tableRules(scene),
  });
  const cm = toMillimetre(way.route.cm);
  const plan = { ...way, start, cm, declared, overruled: moment.waived ?? [] };
  if (!moment.round || (way.deed === "move" && !setting("countMoves"))) {
    const refusal = refusalOf(() => {
      if (!game.user.isGM) requireAbleToWalk(actor, moment);
    });
    return { ...plan, leaves: [], price: null, refusal };
  }

  const trail = trailOf(actor, moment);
  const pace = { taxa, movesMade: trail.movesMade };
  const allowances = moveAllowances(pace);
  const cost = PACED.includes(way.deed) ? moveCost(cm - trail.spare, pace) : { actions: 1, left: 0 };
  const most = figure(allowances.reduce((sum, one) => sum + one, trail.spare));
  const objections = [
    ...way.objections,
    ...(cost ? [] : [{ key: "moving.tooFar", data: { name: actor.party, most } }]),
  ];
  // House default: a move that is overruled for its length takes all the moves that were left.
  const { actions, left } = cost ?? { actions: Math.max(1, allowances.length), left: 0 };
  const refusal = refusalOf(() => {
    requireReadyFor(way.deed, actor, moment, trail, 0);
    for (const { key, data } of objections) forbid(moment, key, data);
    requireFitFor(way.deed, actor, moment, actions);
  });
  const via = way.deed === "shift" ? undefined : way.route.points.slice(0, -1);
  const leaves = enemiesLeft(start, placed(start, way.route.points.at(-1) ?? start), around, via);
  const price = { ...trail, actions, left, allowances, used: actionsUsed(actor, moment) };
  return { ...plan, objections, leaves, price, refusal };
}
