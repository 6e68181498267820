import { orMore, t } from "../../i18n.ts";
import type { Card } from "../../play/cards/card.ts";
import type { TurnInput } from "../../play/undead/turn-undead.ts";
import { passed, type TestResult } from "../../rules/dice/test.ts";
import { isSecret } from "../../secrets.ts";
import { tokenSeen } from "../cards/token-seen.ts";
import { type CardView, rollStep, SECRET, type Step } from "../cards/view.ts";
import { rowsOf } from "../explain.ts";

export function turningView({
  actor,
  intent,
  input,
  step,
}: Card<{ token: string }, TurnInput, TestResult[]>): CardView {
  if (!step.done) return {};
  const steps = step.value.flatMap((result, index): Step[] => {
    const seen = tokenSeen(intent.token, input.undead[index]?.token ?? "");
    if (!seen) return [];
    const needed = seen.secret || isSecret(actor) ? null : result.needed;
    const label = t("Undead.tests", { name: seen.name, needed: needed ? orMore(needed) : SECRET });
    // It is the cleric's card, so a rout is the good news.
    const verdict = { text: t(passed(result) ? "Undead.stands" : "Undead.flees"), good: !passed(result) };
    return [{ ...rollStep("undead", label, result.roll, verdict), ...(needed && { why: rowsOf(needed) }) }];
  });
  return { steps };
}
