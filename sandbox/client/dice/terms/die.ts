import { DiceTerm } from "./dice-term.ts";

export class Die extends DiceTerm {
  static override DENOMINATION = "d";
  static override MODIFIERS: Record<string, string> = { k: "keep", kh: "keep", kl: "keep" };

  /** Keeps the highest dice, or with `kl` the lowest: one, unless a number follows. */
  keep(modifier: string): false | undefined {
    const match = /^k([hl]?)(\d*)$/.exec(modifier.toLowerCase());
    if (!match) return false;
    const order = match[1] === "l" ? 1 : -1;
    const bestFirst = this.results.filter(({ active }) => active).sort((a, b) => order * (a.result - b.result));
    for (const result of bestFirst.slice(Number(match[2]) || 1)) {
      result.active = false;
      result.discarded = true;
    }
    return undefined;
  }
}
