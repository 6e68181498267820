import type { Rank } from "../terms.ts";
import { addsAtLeast, explosions } from "./exploding.ts";
import type { DiceRequest, Rule } from "./request.ts";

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
const AZUL = request(1, "explosion", 3);
const LARANJA = request(1, "explosion", 4);

const face = (value: number | undefined, rank: Rank): Face => ({ value: value ?? 0, rank, droppedBy: 0 });

/**
 * A skill roll: 2d6 under the Palheta de Proficiências. Ranks are cumulative and apply in order, vermelha first.
 * Vermelha (three dice, keep the best two) is a house default.
 */
export function* palette(rank: Rank, needed?: number): Rule<SkillRoll> {
  const thrown = yield rank === 5 ? THREE_DICE : TWO_DICE;
  let high = face(thrown[0], 0);
  let low = face(thrown[1], 0);
  const faces = [high, low];
  const bringIn = (die: Face): void => {
    faces.push(die);
    if (die.rank === 5 && die.value <= low.value) die.droppedBy = 5;
    else {
      low.droppedBy = die.rank;
      low = die.value > high.value ? high : die;
      if (low === high) high = die;
    }
  };
  if (low.value > high.value) [high, low] = [low, high];

  if (rank === 5) bringIn(face(thrown[2], 5));
  if (rank >= 1 && low.value === 1) bringIn(face((yield VERDE)[0], 1));
  if (rank >= 2) {
    const suggested = rerollHelps(rank, high.value, low.value, needed) ? 1 : 0;
    const answer = yield { kind: "choice", purpose: "amarela", options: 2, suggested, faces: [high.value, low.value] };
    if (answer[0] === 1) bringIn(face((yield AMARELA)[0], 2));
  }

  const natural = high.value + low.value;
  let total = natural;
  for (let chain = 0, chains = explosions(rank, high.value, low.value); chain < chains; chain++) {
    let added: Face;
    do {
      added = chain === 0 ? face((yield AZUL)[0], 3) : face((yield LARANJA)[0], 4);
      faces.push(added);
      total += added.value;
    } while (added.value === 6);
  }
  return { total, natural, faces };
}

/** Whether to take the amarela reroll: exactly when it raises the chance of success, or on a 3 or less if unknown. */
function rerollHelps(rank: Rank, high: number, low: number, needed: number | undefined): boolean {
  if (needed === undefined) return low <= 3;
  if (high + low >= needed) return false;
  const success = (other: number): number =>
    addsAtLeast(explosions(rank, Math.max(high, other), Math.min(high, other)), needed - high - other);
  let rerolled = 0;
  for (let other = 1; other <= 6; other++) rerolled += success(other) / 6;
  // The margin keeps a rounding error from turning a tie into a gain.
  return rerolled > success(low) * (1 + 1e-9);
}
