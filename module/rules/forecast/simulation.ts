/** Plays an encounter many times. It keeps tallies and no fights, so its memory doesn't grow with their number. */
import { byKey } from "../by-key.ts";
import type { Model } from "../model/model.ts";
import { bodyState } from "../wounds/derive.ts";
import { Contender, modelOf } from "./contender.ts";
import type { Encounter, Entrant } from "./encounter.ts";
import { type Fate, fateOf, FATES } from "./fates.ts";
import { fight } from "./fight.ts";
import { diceFor } from "./lots.ts";
import { meanOf, type Share, shareOf } from "./margins.ts";

/** The risks are those of each one of the `count`. */
export interface Risks extends Record<Fate, Share> {
  name: string;
  count: number;
}

export interface Forecast {
  seed: number;
  fights: number;
  sides: { wins: Share; fighters: Risks[] }[];
  /** The fights that reached the last round undecided, or left nobody standing. */
  draws: Share;
  /** `ends[0]` is the share of the fights that ended in the first round. */
  rounds: { mean: number; margin: number | null; ends: Share[] };
}

interface Entry {
  entrant: Entrant;
  side: number;
  model: Model;
  fates: Record<Fate, number>;
}

export class Simulation {
  readonly #encounter: Encounter;
  readonly #entries: Entry[];
  readonly #wins = [0, 0];
  readonly #ends: number[] = [];
  #played = 0;

  constructor(encounter: Encounter) {
    const { sides, rules, at } = encounter;
    this.#encounter = encounter;
    this.#entries = sides.flatMap((entrants, side) =>
      entrants.map((entrant) => {
        const model = modelOf(entrant, entrant.armour, bodyState(entrant.body, at, rules.wounds));
        return { entrant, side, model, fates: byKey(FATES, () => 0) };
      }),
    );
  }

  get played(): number {
    return this.#played;
  }

  /** Plays the next fights, but none past the encounter's last. */
  play(count = Infinity): this {
    const until = Math.min(this.#played + count, this.#encounter.fights);
    for (; this.#played < until; this.#played++) this.#playOne(this.#played);
    return this;
  }

  #playOne(index: number): void {
    const { rules, at, seed } = this.#encounter;
    const groups = this.#entries.map(({ entrant, side, model, fates }) => {
      const copies = Array.from({ length: entrant.count }, () => new Contender(entrant, side, rules, model, at));
      return { copies, fates };
    });
    const all = groups.flatMap(({ copies }) => copies);
    const { winner, rounds } = fight(all, this.#encounter, diceFor(seed, index));
    if (winner !== null) this.#wins[winner] = (this.#wins[winner] ?? 0) + 1;
    this.#ends[rounds - 1] = (this.#ends[rounds - 1] ?? 0) + 1;
    for (const { copies, fates } of groups) {
      // Copies tend to share their fate, and the margins hold for independent trials, so each fight counts only one.
      const fate = copies[0] && fateOf(copies[0]);
      if (fate) fates[fate]++;
    }
  }

  report(): Forecast {
    const fights = this.#played;
    const share = (count: number): Share => shareOf(count, fights);
    const risks = ({ entrant: { name, count }, fates }: Entry): Risks => ({
      name,
      count,
      ...byKey(FATES, (fate) => share(fates[fate])),
    });
    const ends = Array.from(this.#ends, (count?: number) => count ?? 0);
    return {
      seed: this.#encounter.seed,
      fights,
      sides: this.#wins.map((wins, side) => ({
        wins: share(wins),
        fighters: this.#entries.filter((entry) => entry.side === side).map(risks),
      })),
      draws: share(this.#wins.reduce((left, wins) => left - wins, fights)),
      rounds: { ...meanOf(ends, fights), ends: ends.map(share) },
    };
  }
}
