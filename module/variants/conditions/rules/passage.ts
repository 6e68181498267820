/** What conditions do as rounds go by. The cost follows what happens, never the time that has passed. */
import { die, type Rule } from "../../../rules/dice/request.ts";
import { SECONDS } from "../../../rules/terms.ts";
import { begin, end } from "./onset.ts";
import { canRecover, shiftPool } from "./pools.ts";
import { ageOf, altered, effectsOf, type Fact, leftIn, stopOf, type Sufferer } from "./sufferer.ts";
import { rowOf, slugOf } from "./table.ts";

export interface Passage {
  sufferer: Sufferer;
  /** The PV that each condition took, by its slug. */
  damage: Record<string, number>;
  /** Each d12 that was rolled for one. */
  rolls: [slug: string, face: number][];
  /** The ids of the facts that ran out. */
  expired: string[];
}

const dealsDamage = (fact: Fact): boolean => !!(rowOf(fact)?.damage ?? rowOf(fact)?.later?.damage);

/** Damage is no event for a model that has no PV left to lose. */
function nextEvent({ vitals }: Sufferer, fact: Fact): number {
  const round = fact.at + (ageOf(fact, fact.playedTo) + 1) * SECONDS.round;
  const restless = !!rowOf(fact)?.worsens || (dealsDamage(fact) && leftIn(vitals, "pv") > 0);
  if (restless && round < stopOf(fact)) return round;
  return fact.end !== null && fact.endedAt === null && fact.playedTo < fact.end ? fact.end : Infinity;
}

function* d12(): Rule<number> {
  return (yield* die(6, "worsening")) + 6 * ((yield* die(2, "worsening")) - 1);
}

/** House default: a round of exhaustion gives one point back. The poisoned get none, and stay exhausted. */
function runOut(sufferer: Sufferer, fact: Fact, at: number): Sufferer {
  const pool = rowOf(fact)?.pool;
  if (!pool || leftIn(sufferer.vitals, pool) > 0) return sufferer;
  return canRecover(sufferer, at) ? shiftPool(sufferer, pool, 1, at) : begin(sufferer, fact, at);
}

function hurt(so: Passage, fact: Fact, at: number): Passage {
  const { amount = 0, every = 1 } = effectsOf(fact, at).damage ?? {};
  const lost = ageOf(fact, at) % every === 0 ? Math.min(amount, leftIn(so.sufferer.vitals, "pv")) : 0;
  if (lost === 0) return so;
  const slug = slugOf(fact);
  const damage = { ...so.damage, [slug]: (so.damage[slug] ?? 0) + lost };
  return { ...so, damage, sufferer: shiftPool(so.sufferer, "pv", -lost, at) };
}

function* worsen(so: Passage, fact: Fact, at: number): Rule<Passage> {
  const worsens = rowOf(fact)?.worsens;
  if (!worsens || ageOf(fact, at) <= worsens.after) return so;
  const face = yield* d12();
  const rolled: Passage = { ...so, rolls: [...so.rolls, [slugOf(fact), face]] };
  const change = worsens.changes.flatMap((one) => Array.from({ length: one.faces }, () => one))[face - 1];
  if (!change) return rolled;
  const ended = end(so.sufferer, ({ id }) => id === fact.id, at);
  const { into } = change;
  return { ...rolled, sufferer: into ? begin(ended, { kind: into[0], grade: into[1], atLeast: true }, at) : ended };
}

/** Plays, in their order, the events up to `to` that have not happened yet. */
export function* pass(before: Sufferer, to: number): Rule<Passage> {
  let so: Passage = { sufferer: before, damage: {}, rolls: [], expired: [] };
  for (;;) {
    const { sufferer } = so;
    const at = Math.min(...sufferer.facts.map((fact) => nextEvent(sufferer, fact)));
    const fact = at <= to && sufferer.facts.find((one) => nextEvent(sufferer, one) === at);
    if (!fact) return { ...so, sufferer: skip(sufferer, to, dealsDamage) };
    so = { ...so, sufferer: altered(sufferer, (one) => one === fact, { playedTo: at }) };
    if (at === fact.end) so = { ...so, sufferer: runOut(so.sufferer, fact, at), expired: [...so.expired, fact.id] };
    else so = yield* worsen(hurt(so, fact, at), fact, at);
  }
}

/** Lets the time up to `to` go by with no events. */
export const skip = (sufferer: Sufferer, to: number, which: (fact: Fact) => boolean = () => true): Sufferer =>
  altered(sufferer, (fact) => which(fact) && fact.playedTo < Math.min(to, stopOf(fact)), { playedTo: to });

/** The same for all of them, but that an exhaustion which ran out meanwhile gives its point back now. */
export function resume(sufferer: Sufferer, to: number): Sufferer {
  const over = sufferer.facts.filter(
    ({ end: due, endedAt, playedTo }) => due !== null && endedAt === null && playedTo < due && due <= to,
  );
  return skip(
    over.reduce((so, fact) => runOut(so, fact, to), sufferer),
    to,
  );
}
