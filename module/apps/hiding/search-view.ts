import { orMore, t } from "../../i18n.ts";
import type { Card } from "../../play/cards/card.ts";
import type { SearchInput } from "../../play/hiding/search.ts";
import { neededToFind, type Searched } from "../../rules/hiding/search.ts";
import { rowsOf } from "../explain.ts";
import { tokenSeen } from "../cards/token-seen.ts";
import { block, type CardView, rollStep, type Step } from "../cards/view.ts";

/** Players are told only of those who were found. A GM sees the rest too, and what each needed. */
export function searchView({ intent, input, step }: Card<{ token: string }, SearchInput, Searched>): CardView {
  if (!step.done) return {};
  const { roll, found } = step.value;
  const hiders = input.hiders.flatMap((hider, index): Step[] => {
    const [seen, good] = [tokenSeen(intent.token, hider.token), found[index] === true];
    if (!seen || !(good || game.user.isGM)) return [];
    const needed = neededToFind(input.roller, hider.roll);
    const verdict = { text: t(good ? "Hiding.found" : "Hiding.notFound"), good };
    const figures = game.user.isGM ? { value: orMore(needed), why: rowsOf(needed) } : { value: "" };
    return [{ id: "hider", label: seen.name, verdict, ...figures }];
  });
  return {
    steps: [rollStep("test", t("Card.roll"), roll), ...hiders],
    blocks: found.includes(true) ? [] : [block(t("Hiding.nobody"))],
  };
}
