/** The GM's tool for resources and rest. */
import { listed, t } from "../../i18n.ts";
import { audienceOf } from "../../platform/visibility.ts";
import { post } from "../../play/cards/post.ts";
import { isHidden } from "../../play/clock/news.ts";
import { restore } from "../../play/resources/restore.ts";
import { type Field, openForm, optionsOf, paragraphs, type Values } from "../dialogs/form.ts";
import { selectedActors } from "../selection.ts";

export function openRestore(): Promise<void> {
  const selected = selectedActors();
  const party = game.actors.filter((actor) => actor.type === "character" && actor.hasPlayerOwner);
  const chosen = (values: Values): Actor.Implementation[] => (values.text("who") === "selected" ? selected : party);
  const groups = selected.length > 0 ? ["selected", "party"] : ["party"];
  const field = (name: string, value: Field["value"], more?: Partial<Field>): Field => ({
    ...{ name, value, label: t(`Resources.field.${name}`) },
    ...more,
  });
  return openForm({
    name: "restore",
    title: t("Tool.restore"),
    confirm: t("Card.verdict.apply"),
    fields: [
      field("who", groups[0] ?? "", { options: optionsOf(groups, "Resources.who") }),
      field("hours", 0, { min: 0 }),
      ...["fadiga", "corrupcao"].map((name) => field(name, 0)),
      ...["refillMana", "refillVirtude", "smith"].map((name) => field(name, false)),
    ],
    preview: (values) => paragraphs(listed(chosen(values).map(({ name }) => name))),
    submit(values) {
      const parties = chosen(values).map((actor) => ({ ...actor.party, hidden: isHidden(actor) }));
      const intent = {
        ...{ parties, hours: values.number("hours") },
        ...{ fadiga: values.number("fadiga"), corrupcao: values.number("corrupcao") },
        ...{ refillMana: values.flag("refillMana"), refillVirtude: values.flag("refillVirtude") },
        smith: values.flag("smith"),
      };
      const secret = parties.every(({ hidden }) => hidden);
      return post(restore, {}, intent, secret ? { audience: audienceOf(true) } : {});
    },
  });
}
