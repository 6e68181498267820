/**
 * The end of a charge that waited for its target. The charge's card has recorded where the token stood, so undoing it
 * brings the token back from here too.
 */
import { unlessDeleted } from "../../documents/survivors.ts";
import { placeOf, restOfWalk, walkToken } from "../../platform/movement.ts";
import { overlaps } from "../../rules/table/measure.ts";
import { SYSTEM_ID } from "../../system.ts";
import { momentOf } from "../commit/vet.ts";
import { type Moment, now } from "../moment.ts";
import { baseWhen, samePoint, surroundingsOf } from "../moving/ground.ts";
import type { Mover } from "../moving/plan.ts";
import { type Arrival, type MoveCard, stands } from "../moving/trail.ts";
import { bondOf } from "../walking.ts";
import { moverAt } from "./options.ts";

function hindrances(actor: Actor.Implementation, moment: Moment): unknown[] {
  const { cannotAct, can, prone } = actor.modelAt(moment).state;
  return [cannotAct, !can.walk && "lame", prone && "prone", bondOf(actor, moment)].filter(Boolean);
}

/** House default: it is stopped if it has been pushed back, felled, lamed, held or left unable to act. */
function getsThere(card: MoveCard, token: Mover): boolean {
  const { from, to } = card.intent.stride;
  const before = hindrances(token.actor, momentOf(card));
  const hindered = hindrances(token.actor, now(token.actor)).some((hindrance) => !before.includes(hindrance));
  const [end, { others, contact }] = [baseWhen(token, to), surroundingsOf(token)];
  const taken = !card.intent.objections && others.some((other) => overlaps(end, other, contact));
  return samePoint(placeOf(token), from) && !hindered && !taken;
}

/** Doing it again, after a GM dropped halfway, gives the same end. */
export async function finishCharge(card: MoveCard): Promise<void> {
  const [token, { to }] = [moverAt(card.intent.token), card.intent.stride];
  if (token && getsThere(card, token)) await unlessDeleted(token, () => walkToken(token, to));
  const note = (arrival: Arrival) =>
    unlessDeleted(card.message, () => card.message.setFlag(SYSTEM_ID, "arrival", arrival));
  const rest = token && restOfWalk(token);
  await note(token && samePoint(placeOf(token), to) ? "arrived" : "stopped");
  // A Region may be keeping it paused, and the GM's queue can't wait for that.
  rest?.then((end) => (end && samePoint(end, to) && stands(card.message) ? note("arrived") : null)).catch(reportError);
}
