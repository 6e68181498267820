import { figure, nameOf, t, translate } from "../../i18n.ts";
import { type Card, castOf } from "../../play/cards/card.ts";
import { type AidInput, firstAid } from "../../play/healing/first-aid.ts";
import { cure, mend, potion } from "../../play/healing/remedies.ts";
import { centre, rest } from "../../play/healing/stays.ts";
import { type Aided, type Aim, waitAfter } from "../../rules/healing/first-aid.ts";
import { describeSpan } from "../../rules/wounds/phrases.ts";
import { isSecret } from "../../secrets.ts";
import { show } from "../cards/registry.ts";
import { type CardView, note, testSteps } from "../cards/view.ts";

const span = (seconds: number): string => describeSpan(seconds, translate);

export const levelsWords = (levels: number): string =>
  t(levels === 1 ? "Care.levels.one" : "Care.levels.other", { levels: figure(levels) });

function aidView({ actor, input, step }: Card<Aim, AidInput, Aided>): CardView {
  const title = t(`Care.aim.${input.aim}`);
  if (!step.done) return { title };
  const { result, levels, days } = step.value;
  const wait = waitAfter(step.value, input.length);
  const lines = [
    levels > 0 && input.aim !== "cure" && levelsWords(levels),
    days > 0 && t("Care.boneWhole", { time: t(`WoundText.Unit.day.${days === 1 ? "one" : "other"}`, { count: days }) }),
    input.supplied && result.degree === "totalFailure" && t("Care.suppliesGone"),
    wait > 0 && t("Care.nextTry", { time: span(wait) }),
  ].filter((line) => typeof line === "string");
  const verdict = t(levels > 0 ? `Care.done.${input.aim}` : "Care.failed");
  return { title, steps: testSteps(result, isSecret(actor)), ...note(verdict, lines) };
}

export function showHealingCards(): void {
  show(firstAid, aidView);
  show(potion, ({ intent, input }) => note(nameOf(intent.label), [levelsWords(input.levels)]));
  show(mend, ({ intent }) => note(levelsWords(intent.levels)));
  // The stored name is in its author's language.
  show(cure, (card) => note(castOf(card).target?.items.get(card.intent.exposure)?.name ?? card.intent.name));
  show(centre, ({ input }) => note(t("Care.dischargeIn", { time: span(input.length) })));
  show(rest, ({ input, step }) => {
    const due = step.done ? step.value : null;
    return note(due === null ? t("Care.hourlyRest") : t("Care.testIn", { time: span(due - input.at) }));
  });
}
