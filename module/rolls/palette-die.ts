import { Refusal } from "../refusal.ts";
import { type Face, palette } from "../rules/dice/palette.ts";
import { type Rank, RANKS } from "../rules/terms.ts";
import { rolledRank } from "../settings.ts";
import { chooseAmarela } from "./amarela.ts";

import DiceTerm = foundry.dice.terms.DiceTerm;

/** A result that remembers which rank brought it in. */
export type RankedResult = DiceTerm.Result & { rank?: Rank };

export const resultOf = ({ value, rank, droppedBy }: Face): RankedResult => ({
  result: value,
  active: droppedBy === 0,
  ...(droppedBy === 5 ? { discarded: true } : droppedBy > 0 && { rerolled: true }),
  ...(rank > 0 && { rank }),
});

/** The d6 with one more modifier: `2d6pal3` is a skill roll of rank 3. */
export class PaletteDie extends foundry.dice.terms.Die {
  static override MODIFIERS = { ...super.MODIFIERS, pal: "palette" };

  #interactive: unknown;

  override evaluate(options: Parameters<DiceTerm["evaluate"]>[0] = {}): this | Promise<this> {
    this.#interactive = "allowInteractive" in options ? options.allowInteractive : undefined;
    return super.evaluate(options);
  }

  /**
   * A prompt would show the faces of a blind roll, and would come up each time that a text's inline roll is drawn. No
   * word from the Roll is consent only if a Roll does pass a refusal on to its dice, which a die that isn't thrown shows.
   */
  async #mayPrompt(): Promise<boolean> {
    if (this.#interactive !== undefined) return this.#interactive !== false;
    const { dice } = await new foundry.dice.Roll("1d6").evaluate({ allowInteractive: false, minimize: true });
    return dice.some((die) => die instanceof PaletteDie && die.#interactive === false);
  }

  /** Runs the same rule as every card, on this term's own dice. */
  async palette(modifier: string): Promise<void> {
    const rank = /^pal([0-5])$/i.exec(modifier)?.[1];
    if (!rank || this.faces !== 6 || this.results.length !== 2) throw new Refusal("paletteFormula");
    const rule = palette(rolledRank(Number(rank) as Rank));
    let taken = 0;
    let step = rule.next();
    while (!step.done) {
      const request = step.value;
      if (request.kind === "choice")
        step = rule.next([(await this.#mayPrompt()) ? await chooseAmarela(request) : request.suggested]);
      else {
        while (this.results.length < taken + request.count) await this.roll();
        step = rule.next(this.results.slice(taken, (taken += request.count)).map(({ result }) => result));
      }
    }
    this.results = step.value.faces.map(resultOf);
  }

  override getResultCSS(result: RankedResult): (string | null)[] {
    // Foundry names a result after its class, and themes look for "die".
    return [...super.getResultCSS(result), "die", result.rank ? `ultenor-rank-${RANKS[result.rank]}` : null];
  }
}

export function registerDice(): void {
  CONFIG.Dice.terms.d = PaletteDie;
}
