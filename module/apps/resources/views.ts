/** The cards that spend and restore resources, and what any card did to Durabilidade. */
import { listed, nameOf, signed, t } from "../../i18n.ts";
import type { Card } from "../../play/cards/card.ts";
import type { Attempt } from "../../play/procedures/checks.ts";
import type { RepairIntent } from "../../play/resources/repair.ts";
import { restore, type RestoreIntent } from "../../play/resources/restore.ts";
import type { Strained } from "../../play/resources/strain.ts";
import type { TestResult } from "../../rules/dice/test.ts";
import { LOCATIONS } from "../../rules/terms.ts";
import { isSecret, shownName } from "../../secrets.ts";
import { changedItems } from "../cards/changed.ts";
import { deedView } from "../cards/test-views.ts";
import { type Block, type CardView, note } from "../cards/view.ts";

export const virtueView = (): CardView => note(t("Resources.virtue"));

export const strainView = ({ input: { weapon, damage } }: Card<object, Strained, null>): CardView =>
  note(t("Resources.strain.done", { weapon: nameOf(weapon), damage }));

export const repairView = (card: Card<RepairIntent, Attempt, TestResult | null>): CardView =>
  deedView(card, nameOf(card.intent.label));

export function restoreView({ intent }: Card<RestoreIntent, object, null>): CardView {
  const names = intent.parties.filter(({ hidden }) => !hidden || game.user.isGM).map(shownName);
  const { hours } = intent;
  const lines = [
    ...(hours > 0 ? [t(hours === 1 ? "Resources.done.hour" : "Resources.done.hours", { hours })] : []),
    ...(["fadiga", "corrupcao"] as const)
      .filter((name) => intent[name] !== 0)
      .map((name) => t(`Resources.done.${name}`, { amount: signed(intent[name]) })),
    ...(["refillMana", "refillVirtude", "smith"] as const)
      .filter((name) => intent[name])
      .map((name) => t(`Resources.done.${name}`)),
  ];
  return note(listed(names), lines);
}

/** What a card wore, broke or mended. A smith's work is told in one line of its own card. */
export function durabilityNotes(card: Card): Block[] {
  const changed = card.procedure.kind === restore.kind ? [] : changedItems(card);
  const lines = changed
    .filter(({ actor }) => !isSecret(actor.party))
    .flatMap(({ actor, item, fields }) =>
      fields
        .filter(({ path }) => path.includes(".durability"))
        .map(({ path, from, to }) => {
          const location = LOCATIONS.find((one) => path.includes(`.${one}.`));
          const what = location ? `${item.name} (${actor.locationName(location)})` : item.name;
          const data = { name: shownName(actor.party), item: what, from: String(from), to: String(to) };
          return t(to === 0 ? "Resources.broke" : "Resources.wore", data);
        }),
    );
  return lines.length > 0 ? [{ title: t("Item.FIELDS.durability.value.label"), lines }] : [];
}
