import { castChance } from "../../rules/magic/odds.ts";
import type { CastResult } from "../../rules/magic/spell.ts";
import type { Answering } from "../reactions/blows.ts";
import { type Choice, type Reacting, reactionChoice } from "../reactions/options.ts";
import { lineFrom } from "../situation.ts";
import { baseOf } from "../table/bases.ts";
import { cast, type CastInput, type CastIntent, isShot } from "./cast.ts";
import { orderOf } from "./spells.ts";

/** The spells that a charged model could answer with. */
export function spellShots(reacting: Reacting): Choice[] {
  const { actor, token, target, offer } = reacting;
  return actor
    .itemsOf("spell")
    .filter(isShot)
    .flatMap((spell) => {
      const { reading } = reacting.situation(spell.system.range);
      const intent = { ...orderOf(spell), reading, line: lineFrom(baseOf(token), target), offer };
      return reactionChoice<CastIntent & Answering, CastInput, CastResult>(reacting, {
        ...{ id: spell.id ?? "", label: spell.label, procedure: cast },
        intent,
        odds: castChance,
      });
    });
}
