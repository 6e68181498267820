import { t } from "../../i18n.ts";
import type { Blow } from "../../rules/attack/blow.ts";
import type { Lob } from "../../rules/attack/lob.ts";
import { neededToHit, wouldDefend } from "../../rules/attack/to-hit.ts";
import type { Roller } from "../../rules/dice/test.ts";
import { blowOdds, lobOdds } from "../../rules/odds/blow.ts";
import { damageFigure, neededFigure, ratingFigure, renderOdds, testFigure } from "./odds.ts";

/** Against a secret target, only the attacker's own side. Size is left out, since it would tell of the target. */
export function secretPreview({ parts }: Roller): Promise<string> {
  const own = parts.filter(({ reason }) => reason !== "largerTarget");
  return renderOdds({
    sums: [ratingFigure(own)],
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
    sums: [neededFigure(neededToHit(toHit), t("Card.neededPassive")), damageFigure(impact.damage)],
    columns,
    success: t("Card.hit"),
  });
}

export function lobPreview(shot: Lob): Promise<string> {
  const columns = [{ title: t("Attack.withScatter"), odds: lobOdds(shot) }];
  return renderOdds({
    sums: [testFigure(shot.test), damageFigure(shot.impact.damage)],
    columns,
    success: t("Card.hit"),
  });
}
