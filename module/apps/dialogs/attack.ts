import { figure, nameOf, signed, t } from "../../i18n.ts";
import { post } from "../../play/cards/post.ts";
import { now } from "../../play/moment.ts";
import { attack, type AttackInput, type AttackIntent } from "../../play/procedures/attack.ts";
import { neededToHit, wouldDefend } from "../../rules/attack/to-hit.ts";
import { blowOdds } from "../../rules/odds/blow.ts";
import { sum } from "../../rules/parts.ts";
import { isSecret, shownName } from "../../secrets.ts";
import { openForm, type Values } from "./form.ts";
import { renderOdds } from "./odds.ts";

function preview(blow: AttackInput, secret: boolean): Promise<string> {
  const { toHit, impact } = blow;
  if (secret) {
    // Size is left out: it would tell of the target.
    const own = sum(...toHit.attack.parts.filter(({ reason }) => reason !== "largerTarget"));
    return renderOdds({
      sums: [{ title: t("Dialog.rating"), sum: own, total: signed(own.total) }],
      note: t("Dialog.secretOdds"),
    });
  }
  const needed = neededToHit(toHit);
  const damage = sum(...impact.damage);
  const asked = toHit.defence?.policy === "ask";
  const columns = (asked ? [false, true] : [wouldDefend(toHit)]).map((defended) => ({
    title: t(defended ? "Dialog.ifDefended" : "Dialog.ifPassive"),
    odds: blowOdds(blow, defended),
  }));
  const sums = [
    { title: t("Card.neededPassive"), sum: needed, total: `${figure(needed.total)}+` },
    { title: t("Dialog.damageBeforeRd"), sum: damage, total: figure(damage.total) },
  ];
  return renderOdds({ sums, columns, success: t("Card.hit") });
}

export function openAttack(
  actor: Actor.Implementation,
  target: Actor.Implementation,
  plain: AttackIntent,
): Promise<void> {
  const intent = (values: Values) => ({
    ...plain,
    bonus: values.number("bonus"),
    damageBonus: values.number("damageBonus"),
  });
  const weapon = plain.arms.weapon ? nameOf(plain.arms.weapon) : t("Card.unarmed");
  return openForm({
    name: "attack",
    title: `${weapon} → ${shownName(target.party)}`,
    confirm: t("Dialog.attack"),
    fields: [
      { name: "bonus", label: t("Dialog.bonus"), value: 0 },
      { name: "damageBonus", label: t("Dialog.damageBonus"), value: 0 },
    ],
    preview: (values) => preview(attack.prepare({ actor, target }, intent(values), now(actor)), isSecret(target.party)),
    submit: (values) => post(attack, { actor, target }, intent(values)),
  });
}
