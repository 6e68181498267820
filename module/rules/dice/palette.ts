import type { Rank } from "../terms.ts";
import { bothHelp, rerollHelps } from "./amarela.ts";
import { explosions } from "./exploding.ts";
import type { DiceRequest, Request, Rule } from "./request.ts";

/** A die that was thrown during a skill roll. */
export interface Face {
  value: number;
  /** The rank that brought this die in; 0 for the first two. */
  rank: Rank;
  /** The rank that set this die aside; 0 while it counts. */
  droppedBy: Rank;
}

export interface SkillRoll {
  total: number;
  /** The two kept dice, before any explosion. */
  natural: number;
  /** Every die, in the order thrown. */
  faces: Face[];
}

const request = (count: number, purpose: string, rank: Rank): DiceRequest => ({ kind: "dice", count, purpose, rank });
const TWO_DICE = request(2, "skill", 0);
const THREE_DICE = request(3, "skill", 0);
const VERDE = request(1, "reroll", 1);
const AMARELA = request(1, "reroll", 2);
const BOTH = request(2, "reroll", 2);
const AZUL = request(1, "explosion", 3);
const LARANJA = request(1, "explosion", 4);

/** Whoever makes a skill roll. */
export interface Hand {
  /** Throws one of the dice that a request calls for. */
  d6(request: DiceRequest): number;
  /** Whether to take the amarela reroll. Without this, the suggestion is taken. */
  rerolls?(suggested: boolean, high: number, low: number, purpose: "amarela" | "both"): boolean;
}

const face = (value: number, rank: Rank): Face => ({ value, rank, droppedBy: 0 });

/** The two dice that count, among all that have been thrown. */
interface Pair {
  high: Face;
  low: Face;
  faces: Face[];
}

function keep(pair: Pair, first: Face, second: Face): void {
  pair.high = second.value > first.value ? second : first;
  pair.low = second.value > first.value ? first : second;
}

/** A new die takes the lower one's place; vermelha's, only if it is better. */
function bringIn(pair: Pair, die: Face): void {
  pair.faces.push(die);
  if (die.rank === 5 && die.value <= pair.low.value) die.droppedBy = 5;
  else {
    pair.low.droppedBy = die.rank;
    keep(pair, pair.high, die);
  }
}

/** A double weapon gives amarela's reroll to whoever lacks it, and lets whoever has it throw both dice again instead. */
function rerollBoth(rank: Rank, hand: Hand, pair: Pair, needed: number | undefined): boolean {
  const { high, low } = pair;
  const suggested = bothHelp(rank, high.value, low.value, needed);
  if (!(hand.rerolls?.(suggested, high.value, low.value, "both") ?? suggested)) return false;
  const [first, second] = [face(hand.d6(BOTH), 2), face(hand.d6(BOTH), 2)];
  high.droppedBy = low.droppedBy = 2;
  pair.faces.push(first, second);
  keep(pair, first, second);
  return true;
}

/**
 * A skill roll: 2d6 under the Palheta de Proficiências. Ranks are cumulative and apply in order, vermelha first.
 * Vermelha (three dice, keep the best two) is a house default.
 * It is a plain function because a generator costs several times what the roll does; `palette` is the same as a rule.
 */
export function rollPalette(rank: Rank, hand: Hand, needed?: number, twin = false): SkillRoll {
  const opening = rank === 5 ? THREE_DICE : TWO_DICE;
  const first = face(hand.d6(opening), 0);
  const second = face(hand.d6(opening), 0);
  const pair = { high: first, low: second, faces: [first, second] };
  keep(pair, first, second);
  if (rank === 5) bringIn(pair, face(hand.d6(opening), 5));
  if (rank >= 1 && pair.low.value === 1) bringIn(pair, face(hand.d6(VERDE), 1));
  if (rank >= 2 ? !(twin && rerollBoth(rank, hand, pair, needed)) : twin) {
    const { high, low } = pair;
    const suggested = rerollHelps(rank, high.value, low.value, needed);
    if (hand.rerolls?.(suggested, high.value, low.value, "amarela") ?? suggested)
      bringIn(pair, face(hand.d6(AMARELA), 2));
  }

  const { high, low, faces } = pair;
  const natural = high.value + low.value;
  let total = natural;
  for (let chain = 0, chains = explosions(rank, high.value, low.value); chain < chains; chain++) {
    let added: Face;
    do {
      added = chain === 0 ? face(hand.d6(AZUL), 3) : face(hand.d6(LARANJA), 4);
      faces.push(added);
      total += added.value;
    } while (added.value === 6);
  }
  return { total, natural, faces };
}

/** Gives the answers so far, and notes the first request that they don't cover. */
class Rehearsal implements Hand {
  unanswered: Request | null = null;
  readonly #answers: readonly number[];
  #next = 0;

  constructor(answers: readonly number[]) {
    this.#answers = answers;
  }

  d6(request: Request): number {
    const answer = this.#answers[this.#next++];
    if (answer === undefined) this.unanswered ??= request;
    // A 1 never explodes, so a roll that has run out of answers soon ends, and is thrown away.
    return answer ?? 1;
  }

  rerolls(suggested: boolean, high: number, low: number, purpose: "amarela" | "both"): boolean {
    const faces = [high, low];
    return this.d6({ kind: "choice", purpose, options: 2, suggested: Number(suggested), faces }) === 1;
  }
}

/** `rollPalette` as a rule: it is rolled again from the start after each answer, until it asks for no more. */
export function* palette(rank: Rank, needed?: number, twin = false): Rule<SkillRoll> {
  const answers: number[] = [];
  for (;;) {
    const hand = new Rehearsal(answers);
    const roll = rollPalette(rank, hand, needed, twin);
    if (!hand.unanswered) return roll;
    answers.push(...(yield hand.unanswered));
  }
}
