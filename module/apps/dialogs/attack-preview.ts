import { figure, signed, t } from "../../i18n.ts";
import type { Blow } from "../../rules/attack/blow.ts";
import type { Impact } from "../../rules/attack/damage.ts";
import type { Lob } from "../../rules/attack/lob.ts";
import { neededToHit, wouldDefend } from "../../rules/attack/to-hit.ts";
import { neededFor, type Roller } from "../../rules/dice/test.ts";
import { blowOdds, lobOdds } from "../../rules/odds/blow.ts";
import { type Sum, sum } from "../../rules/parts.ts";
import { renderOdds } from "./odds.ts";

function figures(title: string, needed: Sum, impact: Impact) {
  const damage = sum(...impact.damage);
  return [
    { title, sum: needed, total: `${figure(needed.total)}+` },
    { title: t("Dialog.damageBeforeRd"), sum: damage, total: figure(damage.total) },
  ];
}

/** Against a secret target, only the attacker's own side. Size is left out, since it would tell of the target. */
export function secretPreview({ parts }: Roller): Promise<string> {
  const own = sum(...parts.filter(({ reason }) => reason !== "largerTarget"));
  return renderOdds({
    sums: [{ title: t("Dialog.rating"), sum: own, total: signed(own.total) }],
    note: t("Dialog.secretOdds"),
  });
}

export function blowPreview(blow: Blow): Promise<string> {
  const { toHit, impact } = blow;
  const columns = (toHit.defence?.policy === "ask" ? [false, true] : [wouldDefend(toHit)]).map((defended) => ({
    title: t(defended ? "Dialog.ifDefended" : "Dialog.ifPassive"),
    odds: blowOdds(blow, defended),
  }));
  return renderOdds({
    sums: figures(t("Card.neededPassive"), neededToHit(toHit), impact),
    columns,
    success: t("Card.hit"),
  });
}

export function lobPreview(shot: Lob): Promise<string> {
  const needed = neededFor(shot.test.roller.parts, shot.test.difficulty ?? []);
  const columns = [{ title: t("Attack.withScatter"), odds: lobOdds(shot) }];
  return renderOdds({ sums: figures(t("Card.needed"), needed, shot.impact), columns, success: t("Card.hit") });
}
