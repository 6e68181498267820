import { t } from "../../i18n.ts";
import { ambush } from "../../play/rounds/ambush.ts";
import { postGroup } from "../../play/rounds/group.ts";
import { sidesOf } from "../../play/rounds/sides.ts";
import { Refusal } from "../../refusal.ts";
import { difficultyFields, difficultyOf } from "../dialogs/difficulty.ts";
import { type Field, openForm, paragraphs, type Values } from "../dialogs/form.ts";
import { combatantName } from "./tags.ts";

const PICKED = "picked";

/** The GM picks a side or single models, and whether they may notice in time. */
export function openAmbush(combat: Combat.Implementation): Promise<void> {
  const sides = sidesOf(combat);
  if (sides.length === 0) throw new Refusal("round.nobodyFights");
  const options = [
    ...sides.map(({ side }) => ({ value: side, label: t(`Round.sides.${side}`) })),
    { value: PICKED, label: t("Round.ambush.picked") },
  ];
  const boxes = sides.flatMap(({ side, members }) =>
    members.map((combatant): Field => ({
      name: `caught-${combatant.id}`,
      label: `${combatantName(combatant)} (${t(`Round.side.${side}`)})`,
      value: false,
      when: (values) => values.text("who") === PICKED,
    })),
  );
  const caught = (values: Values): Combatant.Implementation[] => {
    const who = values.text("who");
    return sides.flatMap(({ side, members }) =>
      members.filter(({ id }) => (who === PICKED ? values.flag(`caught-${id}`) : who === side)),
    );
  };
  const test = difficultyFields({ value: "none", label: t("Round.ambush.outright") }).map((field) =>
    field.name === "difficulty" ? { ...field, label: t("Round.ambush.test"), value: "none" } : field,
  );
  return openForm({
    name: "ambush",
    title: t("Card.kind.ambush"),
    confirm: t("Round.ambush.spring"),
    fields: [{ name: "who", label: t("Round.ambush.who"), value: "", options }, ...boxes, ...test],
    preview: () => paragraphs(t("Round.ambush.effect")),
    submit: (values) =>
      postGroup(ambush, {
        combat: combat.id ?? "",
        caught: caught(values).flatMap(({ id }) => id ?? []),
        difficulty: difficultyOf(values),
      }),
  });
}
