import { byName, t } from "../../i18n.ts";
import { audienceOf } from "../../platform/visibility.ts";
import { prepareCard } from "../../play/action-checks.ts";
import { post } from "../../play/cards/post.ts";
import { now } from "../../play/moment.ts";
import { request, STATS, type Subject, subjectOf, test, type TestIntent } from "../../play/procedures/test.ts";
import { Refusal } from "../../refusal.ts";
import type { Test } from "../../rules/dice/test.ts";
import { testChance } from "../../rules/odds/skill.ts";
import { isSecret, shownName } from "../../secrets.ts";
import { subjectName } from "../cards/test-views.ts";
import { bonusField } from "./bonuses.ts";
import { difficultyFields, difficultyOf } from "./difficulty.ts";
import { type Field, openForm, type Values } from "./form.ts";
import { chanceColumns, renderOdds, testFigure } from "./odds.ts";

const openRoll = () => ({ value: "open", label: t("Dialog.open") });

/** A list of every stat, and of the skills of these actors. */
function subjectPicker(name: string, label: string, actors: readonly Actor.Implementation[]) {
  const skills = actors.flatMap((actor) => actor.itemsOf("skill")).sort(byName);
  const subjects = new Map<string, Subject>([
    ...STATS.map((stat) => [stat, { stat }] as const),
    ...skills.map((skill) => [`skill:${skill.system.slug}`, subjectOf(skill)] as const),
  ]);
  const options = [...subjects].map(([value, subject]) => ({
    value,
    label: subjectName(subject),
    group: t(subject.skill ? "Dialog.skills" : "Dialog.stats"),
  }));
  const field: Field = { name, label, value: "agilidade", options };
  return { field, read: (values: Values): Subject => subjects.get(values.text(name)) ?? { stat: "agilidade" } };
}

const preview = (input: Test, secret: boolean): Promise<string> =>
  renderOdds({ sums: [testFigure(input)], columns: chanceColumns(secret ? null : testChance(input)) });

/** With a `rival`, the roll can be contested. */
export function openTest(
  actor: Actor.Implementation,
  subject: Subject,
  rival: Actor.Implementation | null,
): Promise<void> {
  const contested = (values: Values): boolean => values.text("difficulty") === "contested";
  const secret = isSecret(rival?.party);
  const opposed = subjectPicker("opposed", t("Dialog.opposed"), rival && !secret ? [rival] : [actor]);
  const against = rival ? [{ value: "contested", label: t("Dialog.contested", { name: shownName(rival.party) }) }] : [];
  const cast = (values: Values) => ({ actor, target: contested(values) ? rival : null });
  const intent = (values: Values): TestIntent => ({
    subject,
    difficulty: difficultyOf(values),
    bonus: values.number("bonus"),
    looks: values.flag("looks"),
    ...(contested(values) && { opposed: opposed.read(values) }),
  });
  return openForm({
    name: "test",
    title: `${actor.name}: ${subjectName(subject)}`,
    confirm: t("Card.rollButton"),
    fields: [
      ...difficultyFields(openRoll(), ...against),
      { ...opposed.field, when: contested },
      bonusField("bonus"),
      { name: "looks", label: t("Dialog.looks"), value: false, when: () => subject.stat === "porte" },
    ],
    preview: (values) =>
      preview(prepareCard(test, cast(values), intent(values), now(actor)), secret && contested(values)),
    submit: (values) => post(test, cast(values), intent(values)),
  });
}

/** A card holds this many within its size. */
const MOST_ASKED = 20;

/** The GM asks for a test: of the `chosen` actors, or with none, of the players' characters. */
export function openRequest(chosen: readonly Actor.Implementation[]): Promise<void> {
  const characters = game.actors.contents.filter((actor) => actor.type === "character" && actor.hasPlayerOwner);
  const actors = [...new Set([...chosen, ...characters])];
  const picker = subjectPicker("subject", t("Dialog.subject"), actors);
  const boxes = actors.map((actor, index) => ({
    name: `asked${index}`,
    label: shownName(actor.party),
    value: chosen.length === 0 || chosen.includes(actor),
  }));
  return openForm({
    name: "request",
    title: t("Tool.request"),
    confirm: t("Dialog.ask"),
    fields: [picker.field, ...difficultyFields(openRoll()), ...boxes],
    submit(values) {
      const asked = actors.filter((_, index) => values.flag(`asked${index}`)).map((actor) => actor.party);
      if (asked.length > MOST_ASKED) throw new Refusal("tooManyAsked", { most: MOST_ASKED });
      const intent = { subject: picker.read(values), difficulty: difficultyOf(values), asked };
      // With no player to ask, the card would only give away who is there.
      return post(request, {}, intent, { audience: audienceOf(asked.every(({ npc }) => npc)) });
    },
  });
}
