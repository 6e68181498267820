/** The ways to move that a button begins. Each `plan…` throws a `Refusal` and changes nothing. */
import { placeOf } from "../../platform/movement.ts";
import { Refusal } from "../../refusal.ts";
import { stepToWall, touchesWall } from "../../rules/reactions/obstacle.ts";
import { distance } from "../../rules/table/plane.ts";
import type { Point } from "../../rules/table/types.ts";
import { hasStatus } from "../fight/statuses.ts";
import { actionsUsed, type Moment, now } from "../moment.ts";
import { baseOf, centreOf, cornerFor } from "../table/bases.ts";
import { sceneOf } from "../table/scene.ts";
import { mayWalk } from "../walking.ts";
import { disarm } from "./armed.ts";
import { engagedWith, retreatOf, samePoint, surroundingsOf } from "./ground.ts";
import { postMove } from "./make.ts";
import { isMover, type MovePlan, type Mover, planMove, requireReadyFor, toMillimetre } from "./plan.ts";
import type { Deed } from "./procedures.ts";
import { trailOf } from "./trail.ts";

type TokenDoc = TokenDocument.Implementation;

/** Refuses a deed that this token can't begin now, wherever it would go. */
export function readyFor(deed: Deed, token: TokenDoc, moment: Moment): Mover {
  // This says why, if the scene has no scale or the base no size.
  const base = baseOf(token);
  if (!isMover(token)) throw new Refusal("gone.actor");
  requireReadyFor(deed, token.actor, moment, trailOf(token.actor, moment));
  if ((deed === "disengage" || deed === "shift") && engagedWith(base, surroundingsOf(token)).length === 0) {
    throw new Refusal("moving.notEngaged", { name: token.actor.party });
  }
  return token;
}

export function planCharge(token: TokenDoc, target: TokenDoc, moment: Moment): { mover: Mover; plan: MovePlan } {
  const mover = readyFor("charge", token, moment);
  if (sceneOf(token) !== sceneOf(target)) throw new Refusal("table.otherScene");
  const aim = { path: [cornerFor(token, baseOf(target))], pointer: centreOf(target), declared: "charge" as const };
  const plan = planMove(mover, aim, moment);
  if (plan.deed !== "charge" || plan.enemy?.token !== target) {
    throw new Refusal("moving.notChargeable", { name: mover.actor.party });
  }
  if (plan.refusal) throw plan.refusal;
  return { mover, plan };
}

/** A short move whose end the table decides. */
export interface Step {
  deed: "disengage" | "obstacle";
  mover: Mover;
  end: Point;
  cornered: boolean;
}

export function planStep(deed: Step["deed"], token: TokenDoc, moment: Moment): Step {
  const mover = readyFor(deed, token, moment);
  if (deed === "disengage") return { deed, mover, ...retreatOf(token) };
  const [base, around, name] = [baseOf(token), surroundingsOf(token), mover.actor.party];
  if (hasStatus(mover.actor, "obstacle") && touchesWall(base, around)) throw new Refusal("moving.sheltered", { name });
  const end = stepToWall(base, around);
  if (!end) throw new Refusal("moving.noObstacle", { name });
  return { deed, mover, end, cornered: false };
}

export async function makeStep({ deed, mover, end, cornered }: Step): Promise<void> {
  const [from, corner, cm] = [placeOf(mover), cornerFor(mover, end), toMillimetre(distance(baseOf(mover), end))];
  if (!samePoint(from, corner)) {
    if (!game.user.isGM && !(await mayWalk(mover.actor))) return;
    await mover.update({ ...corner });
    // A module or a Region may have stopped it.
    if (samePoint(from, placeOf(mover))) return;
  }
  disarm(mover);
  const moment = now(mover.actor);
  const past = { used: actionsUsed(mover.actor, moment), movesMade: trailOf(mover.actor, moment).movesMade, spare: 0 };
  const stride = { from, to: placeOf(mover), cm, bent: false };
  await postMove(deed, mover, { stride, actions: 1, ...past, ...(cornered && { cornered }) });
}
