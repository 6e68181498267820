/** Dice So Nice animates a new message's rolls by itself. This adds the ranks' colours, and the dice of answers. */
import type { AnyObject } from "fvtt-types/utils";
import { RANKS } from "../rules/terms.ts";
import { themeColour } from "../theme.ts";
import { groupsOf, rollShowing } from "./display.ts";
import type { Throw } from "./driver.ts";
import type { RankedResult } from "./palette-die.ts";

/** Dice So Nice marks a roll `ghost` to blank its faces for this user, and `secret` to keep its effects quiet. */
type Roll = foundry.dice.Roll<AnyObject> & { ghost?: boolean; secret?: boolean };

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceRollStart: (messageId: string | null, context: { roll: Roll; dsnRoll?: Roll }) => void;
    }
  }
}

/** @foundry Dice3D */
interface Dice3d {
  showForRoll(roll: Roll, user: unknown, synchronize: boolean, whisper: unknown[] | null, blind: boolean): unknown;
}

// The module adds it to `game`, so the typings lack it.
const dice3d = (): Dice3d | undefined => ("dice3d" in game ? (game.dice3d as Dice3d | undefined) : undefined);

/** Shows dice to those who may see this card. */
export function showDice(thrown: readonly Throw[], { whisper, blind, author }: ChatMessage.Implementation): void {
  if (thrown.length === 0) return;
  const viewers = whisper.length === 0 ? null : [...whisper, ...(blind || !author ? [] : [author.id])];
  const roll = rollShowing(groupsOf(thrown));
  dice3d()?.showForRoll(roll, game.user, true, viewers, blind && !game.user.isGM);
}

function appearance(rank: number): object {
  const background = themeColour(RANKS[rank] ?? "none");
  return rank === 0
    ? {}
    : { appearance: { colorset: "custom", background, edge: background, foreground: themeColour("on-fill") } };
}

/** Dice So Nice colours a term, not a die, so it is handed the same dice as one term for each rank. */
export function colourRankedDice(): void {
  Hooks.on("diceSoNiceRollStart", (_messageId, context) => {
    const { dice, ghost, secret } = context.roll;
    const results: RankedResult[] = dice.flatMap((die) => die.results);
    if (!results.some(({ rank }) => rank) || dice.some((die) => die.faces !== 6)) return;
    const groups = RANKS.map((_, rank) => ({
      results: results.filter((die) => (die.rank ?? 0) === rank).map(({ result }) => ({ result, active: true })),
      options: appearance(rank),
    }));
    const coloured = rollShowing(groups.filter((group) => group.results.length > 0));
    // It reads both marks from the roll that it is handed, which without them would show a private roll to everyone.
    context.dsnRoll = Object.assign(coloured, { ghost, secret });
  });
}
