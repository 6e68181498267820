import { byKey } from "../by-key.ts";
import type { Part } from "../parts.ts";
import { ATTRIBUTES, MODIFIER_TARGETS } from "../terms.ts";
import type { Body, BodyState, WoundOptions } from "./body-state.ts";
import { ONLY_SKILL } from "./conditions.ts";
import { isWound, type Course, type Running } from "./course.ts";
import { lastingLevel, penaltyOf } from "./levels.ts";
import { feelsWeak } from "./weakness.ts";

type Penalties = Pick<BodyState, "lasting" | "penalties" | "zeroed" | "fadiga">;

function partFor({ fact, effect: { kind, amount, items } }: Running): Part {
  if (kind === "difficulty") return { reason: "woundDisfigured", amount: -amount };
  if (isWound(fact)) return { reason: "woundLoss", amount };
  const only = items.find((item) => item.startsWith(ONLY_SKILL))?.slice(ONLY_SKILL.length);
  return { reason: "woundTimed", amount, ...(fact.name && { name: fact.name }), ...(only && { only }) };
}

export function penaltiesOf(body: Body, courses: Course[], running: Running[], options: WoundOptions): Penalties {
  const penalties = byKey(MODIFIER_TARGETS, (): Part[] => []);
  const losses = byKey(MODIFIER_TARGETS, () => 0);
  let lasting = 0;
  let levels = body.fadiga;

  for (const { current } of courses) {
    const level = lastingLevel(current.penalty);
    if (level) penalties.rolls.push({ reason: level.reason, amount: level.penalty });
    lasting += current.penalty;
  }
  for (const entry of running) {
    const { kind, subject, amount } = entry.effect;
    if (kind === "stun") penalties.rolls.push({ reason: "woundStun", amount });
    else if (kind === "fatigue") levels += amount;
    else if (kind === "modifier" || kind === "difficulty") {
      const target = MODIFIER_TARGETS.find((id) => id === subject);
      if (!target) continue;
      penalties[target].push(partFor(entry));
      if (kind === "modifier" && isWound(entry.fact)) losses[target] += amount;
    }
  }
  const fadiga = Math.max(0, Math.min(levels, options.fadigaCollapse));
  const tiredness = fadiga * options.fadigaPenalty;
  if (tiredness !== 0) penalties.rolls.push({ reason: "woundFadiga", amount: -tiredness });

  const zeroed = ATTRIBUTES.filter((attribute) => {
    const loss = lasting + losses[attribute];
    return loss < 0 && body.attributes[attribute] + loss <= 0 && !body.absent.includes(attribute);
  });
  // The weakness stands in for a wound, so it adds to none, and it lays nobody low.
  if (lasting === 0 && feelsWeak(running)) {
    lasting = penaltyOf("injuriado", "injuriado");
    penalties.rolls.push({ reason: "woundWeakness", amount: lasting });
  }
  return { lasting, penalties, zeroed, fadiga };
}
