import { findActor } from "../../documents/find.ts";
import { figure, nameOf, reasonOf, t } from "../../i18n.ts";
import { type Card, readCard } from "../../play/cards/card.ts";
import { cardsAskedBy } from "../../play/cards/log.ts";
import type { Attempt } from "../../play/procedures/checks.ts";
import type { RequestIntent, Subject, TestIntent } from "../../play/procedures/test.ts";
import { BASE_TARGET, type Test, type TestResult } from "../../rules/dice/test.ts";
import { sum } from "../../rules/parts.ts";
import { isSecret, type Party, shownName } from "../../secrets.ts";
import { rowsOf } from "../explain.ts";
import { mayRead } from "../../play/cards/reader.ts";
import { block, type CardView, type Step, testSteps, verdictOf } from "./view.ts";

export const subjectName = ({ stat, skill }: Subject): string => (skill ? nameOf(skill.label) : t(`Stat.${stat}`));

type TestCard = Card<TestIntent, Test, TestResult>;

export function testView({ actor, target, intent, input, step }: TestCard): CardView {
  const title = subjectName(intent.subject);
  if (!step.done) return { title };
  const secret = isSecret(actor) || isSecret(target);
  const steps = testSteps(step.value, secret);
  if (step.value.needed || secret) return { title, steps };
  // With no difficulty set, the card says the hardest that this roll would have passed.
  const margin = sum({ reason: "dice", amount: step.value.roll.total }, ...input.roller.parts, {
    reason: "base",
    amount: -BASE_TARGET,
  });
  const beats: Step = { id: "beats", label: t("Card.beats"), value: figure(margin.total), why: rowsOf(margin) };
  return { title, steps: [...steps, beats] };
}

/** The first roll that an owner of this actor made in answer to a request. */
export function answerFrom(request: string, { uuid }: Pick<Party, "uuid">): TestCard | null {
  const message = cardsAskedBy(request).find(
    ({ system, author }) =>
      system.kind === "test" &&
      system.actor?.uuid === uuid &&
      !!author &&
      (findActor(uuid)?.testUserPermission(author, "OWNER") ?? true),
  );
  return message ? (readCard(message) as TestCard | null) : null;
}

export function requestView({ id, intent, input }: Card<RequestIntent, Pick<Test, "difficulty">>): CardView {
  const rows = intent.asked.map((party) => {
    const name = shownName(party);
    const answer = answerFrom(id, party);
    if (answer?.step.done) {
      const verdict = mayRead(answer.message) ? verdictOf(answer.step.value) : undefined;
      return verdict ? { name, verdict } : { name, note: t("Card.rolled") };
    }
    const actor = findActor(party.uuid);
    if (!actor?.isOwner) return { name, note: t(actor ? "Card.notRolled" : "Refusal.gone.actor") };
    return { name, button: { action: "answerRequest", label: t("Card.rollButton"), value: party.uuid, primary: true } };
  });
  const steps = (input.difficulty ?? []).map((part) => ({
    id: "difficulty",
    label: reasonOf(part),
    value: figure(part.amount),
  }));
  return { title: t("Card.asksFor", { subject: subjectName(intent.subject) }), steps, rows };
}

/** A deed that may have needed a test, with a line for how it went. */
export function deedView({ procedure, actor, step }: Card<object, Attempt, TestResult | null>, item = ""): CardView {
  if (!step.done) return {};
  const failed = step.value !== null && !verdictOf(step.value)?.good;
  const title = t(`Card.deed.${procedure.kind}.${failed ? "failed" : "passed"}`, { item });
  return { steps: step.value ? testSteps(step.value, isSecret(actor)) : [], blocks: [block(title)] };
}
