/** The tables' one interpreter: it turns entries into stored effects. */
import { die, type Rule } from "../dice/request.ts";
import type { Side } from "../terms.ts";
import type { Entry, Selector, Span, Spec } from "./cells/cell.ts";
import { effect, type Effect, type EffectSide } from "./facts.ts";
import { endAfter } from "./time.ts";

interface Setting {
  at: number;
  magical: boolean;
  struck: Side | null;
  primaryHand: Side;
}

function sideFor(selector: Selector | null, { struck, primaryHand }: Setting): EffectSide | null {
  if (selector === "struck") return struck;
  if (selector === "primary") return primaryHand;
  if (selector === "secondary") return primaryHand === "left" ? "right" : "left";
  return selector;
}

/** One effect, given how many of its span's units it lasts. */
function settle(spec: Spec, setting: Setting, length = 0): Effect {
  const { kind, subject, part, amount, trigger, difficulty, span } = spec;
  const { at } = setting;
  const side = sideFor(spec.side, setting);
  const lasts = kind === "ongoing" && setting.magical ? "magicOnly" : spec.lasts;
  // A timed effect with no span, such as a push, is over at once.
  const end = span ? endAfter(at, length, span.unit) : lasts === "timed" ? at : null;
  return effect(kind, at, { subject, part, side, amount, trigger, difficulty, lasts, end });
}

function* choose(entries: readonly Entry[]): Rule<Spec[]> {
  const specs: Spec[] = [];
  for (const entry of entries) {
    if (entry.kind !== "choice") specs.push(entry);
    else specs.push(...(yield* choose(entry.options[(yield* die(entry.options.length, "woundPick")) - 1] ?? [])));
  }
  return specs;
}

/** Rolls the picks, then each length in the order written. */
export function* resolve(entries: readonly Entry[], setting: Setting): Rule<Effect[]> {
  const lengths = new Map<Span | null, number>();
  const specs = yield* choose(entries);
  for (const { span } of specs) {
    if (!span || lengths.has(span)) continue;
    let length = span.plus;
    for (let rolled = 0; rolled < span.dice; rolled++) length += yield* die(span.sides, "woundLength");
    lengths.set(span, length);
  }
  return specs.map((spec) => settle(spec, setting, lengths.get(spec.span)));
}
