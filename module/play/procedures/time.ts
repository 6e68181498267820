import { clockCombat } from "../../documents/combat.ts";
import { Refusal } from "../../refusal.ts";
import { SECONDS } from "../../rules/terms.ts";
import { noDice, type Procedure } from "../cards/procedure.ts";
import { elapse } from "../clock/events.ts";
import { type Aside, type News, newsOf, ROOM, type Scope } from "../clock/news.ts";
import { nextEventAt } from "../clock/wards.ts";
import { typedChoice } from "./typed.ts";

export const SPANS = ["round", "turno", "hour", "day"] as const;

/** `next` runs until the next event of anyone in the infirmary. */
export const PASSES = [...SPANS, "next"] as const;
export type Pass = (typeof PASSES)[number];

/** Tells what happened while the tracker, or a calendar module, moved the clock. */
export const news: Procedure<Scope, News, null> = {
  kind: "news",
  gmOnly: true,
  prepare: (_cast, stretch) => newsOf(stretch),
  rule: noDice,
};

export function endOfPass(span: Pass, at: number): number {
  if (clockCombat()) throw new Refusal("combatMovesClock");
  const chosen = typedChoice("span", span, PASSES);
  const end = chosen === "next" ? nextEventAt(at) : at + SECONDS[chosen];
  if (end === Infinity) throw new Refusal("care.nothingAhead");
  return end;
}

/**
 * The GM passes time outside combat. Undoing the card gives back the time and all that it brought. Its input is the
 * news as far as it can be known before any dice, and its aside the whole of it.
 */
export const pass: Procedure<{ span: Pass }, News, null> = {
  kind: "pass",
  gmOnly: true,
  prepare: (_cast, { span }, { at }) => newsOf({ from: at, to: endOfPass(span, at) }),
  rule: noDice,
  async plan({ id, input }) {
    const from = game.time.worldTime;
    const to = from + input.to - input.from;
    const { changes, events, ...happened } = await elapse(id, from, to);
    const aside: Aside = { news: newsOf({ from, to }, ROOM.ledger, happened), events };
    // The facts go first. They are stamped with their times, so they show only as the clock reaches them.
    return { changes: [...changes, { op: "time", from, to }], aside };
  },
};
