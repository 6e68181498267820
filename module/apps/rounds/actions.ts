/** The action bar's buttons for a model's place in the round. */
import { nameOf, t } from "../../i18n.ts";
import { post } from "../../play/cards/post.ts";
import { now } from "../../play/moment.ts";
import { drawable, quickDraw } from "../../play/rounds/quick-draw.ts";
import { requireTurn, wait } from "../../play/rounds/turns.ts";
import { type Action, cardAction, type Selected } from "../bar/actions.ts";
import { openForm } from "../dialogs/form.ts";

function chooseWeapon(actor: Actor.Implementation): Promise<void> {
  const options = drawable(actor, now(actor)).map(({ id, label }) => ({ value: id ?? "", label: nameOf(label) }));
  return openForm({
    name: "quick-draw",
    title: t("Action.quickDraw.name"),
    confirm: t("Round.draw"),
    fields: [{ name: "weapon", label: t("Round.weapon"), value: "", options }],
    submit: (values) => post(quickDraw, { actor }, { weapon: values.text("weapon") }),
  });
}

const declareTrigger = (actor: Actor.Implementation): Promise<void> =>
  openForm({
    name: "ready",
    title: t("Action.ready.name"),
    confirm: t("Action.ready.name"),
    fields: [{ name: "note", label: t("Round.note"), value: "", placeholder: t("Round.noteExample") }],
    submit: (values) => post(wait, { actor }, { ready: true, note: values.text("note").trim() }),
  });

export function roundActions({ actor }: Selected): Action[] {
  const own = { group: "guard" as const, cast: () => ({ actor }) };
  const waiting = { ...own, procedure: wait, cost: 0 };
  return [
    cardAction({
      ...own,
      id: "quickDraw",
      icon: "bolt",
      procedure: quickDraw,
      intent: () => ({ weapon: drawable(actor, now(actor))[0]?.id ?? null }),
      dialog: () => chooseWeapon(actor),
    }),
    cardAction({ ...waiting, id: "pass", icon: "hourglass-half", intent: () => ({ ready: false, note: "" }) }),
    cardAction({
      ...waiting,
      id: "ready",
      icon: "stopwatch",
      intent: () => ({ ready: true, note: "" }),
      dialog: () => declareTrigger(actor),
    }),
    {
      id: "endTurn",
      group: "guard",
      icon: "forward-step",
      cost: 0,
      look() {
        requireTurn(actor);
        return null;
      },
      run: () => requireTurn(actor).nextTurn(),
    },
  ];
}
