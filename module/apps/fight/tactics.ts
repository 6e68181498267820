/** The action bar's Esquivar, Postura Defensiva, Auxiliar, standing up and Usar um objeto. */
import { SKILLS } from "../../data/item/skill.ts";
import { t } from "../../i18n.ts";
import { carryOn } from "../../play/cards/answer.ts";
import { type Card, readCard } from "../../play/cards/card.ts";
import { post } from "../../play/cards/post.ts";
import { openCards } from "../../play/cards/standing.ts";
import { type Drawing, type Holdable, holdables, useObject } from "../../play/fight/objects.ts";
import { help, stance } from "../../play/fight/tactics.ts";
import { now, roundOf } from "../../play/moment.ts";
import type { AttackInput } from "../../play/procedures/attack.ts";
import { pickUp, stand } from "../../play/procedures/care.ts";
import type { Attempt } from "../../play/procedures/checks.ts";
import { plainAttack } from "../../play/situation.ts";
import { equip, requireSkill } from "../../play/weapons.ts";
import { Refusal } from "../../refusal.ts";
import { hitChances } from "../../rules/attack/to-hit.ts";
import { testChance } from "../../rules/odds/skill.ts";
import { isSecret } from "../../secrets.ts";
import { type Action, cardAction, type Selected } from "../bar/actions.ts";
import { openForm, optionsOf } from "../dialogs/form.ts";

/** The oldest blow that waits for this actor's defence, and which of its answers is the dodge. */
function blowToDodge(actor: Actor.Implementation): { card: Card; choice: number; chance: number | null } {
  const card = openCards()
    .filter((message) => message.system.target?.uuid === actor.uuid && "toHit" in message.system.input)
    .flatMap((message) => readCard(message) ?? [])
    .find(({ step }) => !step.done && step.request.kind === "choice" && step.request.purpose === "defend");
  if (!card) throw new Refusal("blow.nothingToDodge", { name: actor.party });
  // Only a blow asks for a defence.
  const { toHit, defenceSkill } = card.input as AttackInput;
  const { defended, dodged } = hitChances(toHit);
  const ranged = defenceSkill === SKILLS.dodge;
  if (!ranged) requireSkill(actor, SKILLS.dodge);
  const hit = ranged ? defended : dodged;
  if (hit === null) throw new Refusal("blow.nothingToDodge", { name: actor.party });
  return { card, choice: ranged ? 1 : 2, chance: isSecret(card.actor) ? null : 1 - hit };
}

const dodgeAction = (actor: Actor.Implementation): Action => ({
  ...{ id: "dodge", group: "guard", icon: "person-falling", cost: 1 },
  look: () => blowToDodge(actor).chance,
  run() {
    const { card, choice } = blowToDodge(actor);
    return carryOn(card, choice);
  },
});

const drawing = (item: Holdable, hand?: Drawing["hand"]): Drawing => ({
  item: item.id ?? "",
  label: item.label,
  hand: hand ?? (item.is("weapon") ? item.system.hand : "secondary"),
});

/** The sheet's switch. A player who takes something in hand during a fight spends the action for it. */
export function switchHold(item: Holdable, on: boolean, hand?: Drawing["hand"]): Promise<unknown> {
  const { actor } = item;
  const costs = on && actor && !game.user.isGM && roundOf(actor) !== "" && holdables(actor).includes(item);
  return costs ? post(useObject, { actor }, drawing(item, hand)) : equip(item, on, hand);
}

function openObjects(actor: Actor.Implementation): Promise<void> {
  const { dropped } = actor.model.state;
  const items = holdables(actor).filter(({ id, system }) => !system.equipped && !dropped.includes(id ?? ""));
  const picked = (id: string): Holdable | undefined => items.find((item) => item.id === id);
  const options = [
    ...items.map(({ id, name }) => ({ value: id ?? "", label: name })),
    { value: "", label: t("Objects.other") },
  ];
  return openForm({
    name: "object",
    title: t("Action.useObject.name"),
    confirm: t("Objects.confirm"),
    fields: [
      { name: "item", label: t("Objects.item"), value: options[0]?.value ?? "", options },
      { name: "what", label: t("Objects.what"), value: "", when: (values) => values.text("item") === "" },
      {
        ...{
          name: "hand",
          label: t("Objects.hand"),
          value: "primary",
          options: optionsOf(["primary", "secondary"], "Objects.hands"),
        },
        when(values) {
          const item = picked(values.text("item"));
          return !!item?.is("weapon") && item.system.hands === 1;
        },
      },
    ],
    submit(values) {
      const [item, hand] = [
        picked(values.text("item")),
        values.text("hand") === "secondary" ? "secondary" : "primary",
      ] as const;
      return post(
        useObject,
        { actor },
        item ? drawing(item, hand) : { item: "", label: { name: values.text("what").trim() }, hand },
      );
    },
  });
}

export function tacticActions({ actor, token, target }: Selected): Action[] {
  const alone = { cast: () => ({ actor }), intent: () => ({}) };
  const odds = ({ test }: Attempt): number | null => test && testChance(test);
  const anything = cardAction({
    ...{ id: useObject.kind, group: "other", icon: "hand", procedure: useObject, ...alone },
    intent: (): Drawing => ({ item: "", label: { name: "" }, hand: "primary" }),
  });
  const fallen = holdables(actor).filter(({ id }) => actor.model.state.dropped.includes(id ?? ""));
  return [
    dodgeAction(actor),
    cardAction({ id: stance.kind, group: "guard", icon: "shield-halved", procedure: stance, ...alone }),
    cardAction({
      ...{ id: help.kind, group: "guard", icon: "handshake-angle", procedure: help },
      cast: () => ({ actor, target: target().actor }),
      intent: () => ({ distance: plainAttack(null, token, target().token).situation.reading?.distance ?? null }),
    }),
    cardAction({ id: stand.kind, group: "move", icon: "person-arrow-up-from-line", procedure: stand, odds, ...alone }),
    {
      ...anything,
      run() {
        anything.look(now(actor));
        return openObjects(actor);
      },
    },
    ...fallen.map(({ id, name, label }) =>
      cardAction({
        ...{ id: `pickUp-${id}`, group: "other", icon: "hand-holding", procedure: pickUp, odds, ...alone },
        ...{ label: t("Action.pickUp.name", { name }), hint: t("Action.pickUp.hint") },
        intent: () => ({ item: id ?? "", label }),
      }),
    ),
  ];
}
