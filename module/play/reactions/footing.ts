/** What a model gains by standing its ground, and loses by moving. */
import { touchesWall } from "../../rules/reactions/obstacle.ts";
import type { Change } from "../commit/changes.ts";
import type { Ridden } from "../commit/riders.ts";
import { runningStatus, stopStatus } from "../fight/statuses.ts";
import { surroundingsOf } from "../moving/ground.ts";
import type { BlowContext, Extra } from "../procedures/modifiers.ts";
import { baseOf } from "../table/bases.ts";
import { moverAt } from "./options.ts";

const OBSTACLE = 2;

/** A status that a GM set by hand names no token, and is taken on their word. */
function isAgainstWall(uuid: string | undefined): boolean {
  const token = moverAt(uuid ?? "");
  return !token || touchesWall(baseOf(token), surroundingsOf(token, []));
}

export function obstacleModifiers({ target, intent, moment }: BlowContext): Extra {
  if (intent.mode !== "melee") return {};
  const sheltered = runningStatus(target, "obstacle", moment).some(({ effect }) => isAgainstWall(effect.items[0]));
  const parts = sheltered && !target.modelAt(moment).state.helpless ? [{ reason: "obstacle", amount: OBSTACLE }] : [];
  return { passive: parts, rolled: parts };
}

/** Rides on any card that moves a token, so that undoing the card brings them back. */
export function loseFooting({ plan, moment }: Ridden): Change[] {
  return plan.changes.flatMap((change) => {
    const actor = change.op === "moved" ? moverAt(change.uuid)?.actor : undefined;
    return actor ? [...stopStatus(actor, "stance", moment), ...stopStatus(actor, "obstacle", moment)] : [];
  });
}
