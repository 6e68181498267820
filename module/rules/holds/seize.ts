/** The rolls that take a hold. */
import { defend, hitChances, type HitResult, rollToHit, type ToHit, wouldDefend } from "../attack/to-hit.ts";
import { die, type Rule } from "../dice/request.ts";
import { passed, test, type Test, type TestResult } from "../dice/test.ts";
import { testChance } from "../odds/skill.ts";
import { walk } from "../odds/walk.ts";
import type { Part } from "../parts.ts";

/** An attempt at a hold, reduced to its numbers. */
export interface Seizure {
  /** The test that an injured arm must pass to keep hold of the weapon. */
  grip?: Test;
  toHit: ToHit;
  /** What the victim adds to the best two of three dice, where those stand in for its defence. */
  reflexes?: Part[];
  /** The holder's Força against the victim's Vigor. */
  choke?: Test;
}

export interface Reflex {
  faces: number[];
  /** The index of the die that is set aside. */
  dropped: number;
  total: number;
}

/** In rounds after the one in which the choke began. */
export interface Timers {
  faint: number;
  death: number | null;
}

export interface Seized {
  grip: TestResult | null;
  reflex: Reflex | null;
  /** Null when the grip failed, which loses the attack. */
  attack: HitResult | null;
  choke: TestResult | null;
  timers: Timers | null;
  held: boolean;
}

/** Two dice show no less, so no roll doubles a lower number needed by merely being made. */
const LOWEST_ROLL = 2;

function* reflexRoll(): Rule<Reflex> {
  const faces = [...(yield { kind: "dice", count: 3, purpose: "reflexes", by: "proxy" })];
  const lowest = Math.min(...faces);
  return { faces, dropped: faces.indexOf(lowest), total: faces.reduce((total, face) => total + face) - lowest };
}

/** The same attack, with the victim's dice and Reflexos in place of any defence. */
const against = (toHit: ToHit, reflexes: Part[], { total }: Reflex): ToHit => ({
  ...toHit,
  passive: [{ reason: "reflexRoll", amount: total }, ...reflexes],
  defence: null,
});

function* timersAfter({ roll, needed }: TestResult): Rule<Timers> {
  const faint = yield* die(6, "faint");
  const deadly = roll.total >= 2 * Math.max(LOWEST_ROLL, needed?.total ?? 0);
  return { faint, death: deadly ? yield* die(3, "suffocation") : null };
}

/** Dice order: grip, defence or Reflexos, attack, then a choke's Força, its faint timer and its death timer. */
export function* seize(seizure: Seizure): Rule<Seized> {
  const { toHit, reflexes } = seizure;
  const grip = seizure.grip ? yield* test(seizure.grip) : null;
  const lost = { grip, reflex: null, attack: null, choke: null, timers: null, held: false };
  if (grip && !passed(grip)) return lost;
  const reflex = reflexes ? yield* reflexRoll() : null;
  const faced = reflexes && reflex ? against(toHit, reflexes, reflex) : toHit;
  const attack = yield* rollToHit(faced, yield* defend(faced));
  if (!attack.hit || !seizure.choke) return { ...lost, reflex, attack, held: attack.hit };
  const choke = yield* test(seizure.choke);
  const timers = passed(choke) ? yield* timersAfter(choke) : null;
  return { grip, reflex, attack, choke, timers, held: timers !== null };
}

function hitChance({ toHit, reflexes }: Seizure): number {
  if (!reflexes) {
    const { passive, defended, dodged } = hitChances(toHit);
    return defended !== null && wouldDefend(toHit) ? Math.min(defended, dodged ?? defended) : passive;
  }
  let hit = 0;
  walk(reflexRoll, (reflex, chance) => {
    hit += chance * hitChances(against(toHit, reflexes, reflex)).passive;
  });
  return Math.min(hit, 1);
}

/** The exact chance that the hold is taken, against a victim that defends when that is the better for it. */
export const holdChance = (seizure: Seizure): number =>
  [seizure.grip, seizure.choke].reduce(
    (chance, step) => chance * (step ? (testChance(step) ?? 0) : 1),
    hitChance(seizure),
  );
