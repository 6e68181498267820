import { clockCombat } from "../../documents/combat.ts";
import { Refusal } from "../../refusal.ts";
import { SECONDS } from "../../rules/terms.ts";
import { noDice, type Procedure } from "../cards/procedure.ts";
import { type News, newsOf } from "../clock/news.ts";
import { typedChoice } from "./typed.ts";

export const SPANS = ["round", "turno", "hour", "day"] as const;
export type Span = (typeof SPANS)[number];

/** Tells what happened while the tracker, or a calendar module, moved the clock. */
export const news: Procedure<{ from: number; to: number }, News, null> = {
  kind: "news",
  gmOnly: true,
  prepare: (_cast, { from, to }) => newsOf(from, to),
  rule: noDice,
};

/** The GM passes time outside combat. The card tells what happened, and undoing it gives the time back. */
export const pass: Procedure<{ span: Span }, News, null> = {
  kind: "pass",
  gmOnly: true,
  prepare(_cast, { span }, { at }) {
    if (clockCombat()) throw new Refusal("combatMovesClock");
    return newsOf(at, at + SECONDS[typedChoice("span", span, SPANS)]);
  },
  rule: noDice,
  plan({ intent }) {
    const from = game.time.worldTime;
    return { changes: [{ op: "time", from, to: from + SECONDS[intent.span] }] };
  },
};
