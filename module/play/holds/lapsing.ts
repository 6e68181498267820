/** The holds that nobody ends, but that can't go on. Each gets a card of its own, so that the GM can undo it. */
import { stableId } from "../../ids.ts";
import { firstUnable } from "../../rules/holds/course.ts";
import { type HoldKind, HOLDS } from "../../rules/holds/table.ts";
import { inContact } from "../../rules/table/measure.ts";
import { woundOptions } from "../../settings.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import { entryFor } from "../commit/ledger.ts";
import { basesOn } from "../table/bases.ts";
import { isToScale } from "../table/scene.ts";
import { tableRules } from "../table/settings.ts";
import { postUnasked } from "./unasked.ts";
import { endHold, type Hold, holdsOf, otherSide, requireHold } from "./links.ts";

export interface LapseIntent {
  /** The id of the card that began it. */
  hold: string;
  kind: HoldKind;
  why: "gone" | "unable" | "dead" | "apart";
  /** When it lapsed, which after a long stretch of time lies in the past. */
  at: number;
}

/** The holder acts and the victim is the target, though either may be missing. */
export const holdEnds: Procedure<LapseIntent, object, null> = {
  kind: "holdEnds",
  gmOnly: true,
  actions: () => 0,
  rule: noDice,
  prepare: () => ({}),
  plan(played) {
    const { target, intent, moment } = played;
    const hold = requireHold(target ?? required(played, "actor"), intent.hold, target ? "held" : "holding", moment);
    return { changes: endHold(hold, intent.at) };
  },
};

/** What has just happened, which says what is worth looking at. */
export interface Occasion {
  /** The clock has come from this time. */
  since?: number;
  /** A token was moved on this scene, or taken off it. Only then are bases measured, as a GM may have waived contact. */
  scene?: Scene.Implementation | null;
  /** This card was applied. The hold that it began is left alone, as a GM may have overruled to allow it. */
  card?: string;
  /** Nothing that is known to concern the hold, so one whose end was undone stays, unless a model is gone. */
  catchingUp?: boolean;
}

/** The first of the pair is the one that moved. A scene that the second isn't on says nothing. */
function areApart(scene: Scene.Implementation, ...pair: [Hold, Hold]): boolean {
  if (!isToScale(scene)) return false;
  const [ones = [], others = []] = pair.map(({ actor }) =>
    basesOn(scene).flatMap(({ token, base }) => (token.actor?.uuid === actor.uuid ? [base] : [])),
  );
  const touch = ones.some((one) => others.some((other) => inContact(one, other, tableRules(scene).contact)));
  return !touch && others.length > 0;
}

function lapseOf(hold: Hold, other: Hold | undefined, occasion: Occasion): Pick<LapseIntent, "why" | "at"> | null {
  const at = game.time.worldTime;
  if (HOLDS[hold.kind].gripped && !other) return { why: "gone", at };
  const [holder, victim] = hold.side === "holding" ? [hold, other] : [other, hold];
  const from = Math.max(occasion.since ?? at, hold.fact.at);
  const unable = holder ? firstUnable(holder.actor.body, from, at, woundOptions()) : null;
  if (unable !== null) return { why: "unable", at: unable };
  if (victim?.actor.model.state.dead) return { why: "dead", at };
  return other && occasion.scene && areApart(occasion.scene, hold, other) ? { why: "apart", at } : null;
}

/** The id of a hold's next such card, or null if one is under way. An end that was undone may come again. */
function nextId({ card }: Hold, party: string, catchingUp = false): string | null {
  for (let count = 0; ; count++) {
    const id = stableId(card, party, "ends", count);
    if (!entryFor(id)) return game.messages.has(id) ? null : id;
    if (catchingUp) return null;
  }
}

/** Posts a card for each hold of these actors that has lapsed. It runs in the commit queue. */
export async function endLapsedHolds(actors: readonly (Actor.Implementation | null)[], occasion: Occasion) {
  for (const hold of actors.flatMap((actor) => holdsOf(actor))) {
    const other = otherSide(hold);
    const lapse = hold.card === occasion.card ? null : lapseOf(hold, other, occasion);
    const [holder, victim] = hold.side === "holding" ? [hold, other] : [other, hold];
    const id = lapse && nextId(hold, (victim ?? hold).actor.uuid, occasion.catchingUp && lapse.why !== "gone");
    if (!id) continue;
    const cast = { actor: holder?.actor ?? null, target: victim?.actor ?? null };
    await postUnasked(id, holdEnds, cast, { hold: hold.card, kind: hold.kind, ...lapse });
  }
}
