import { listed, signed, t } from "../../i18n.ts";
import type { Card } from "../../play/cards/card.ts";
import { entryFor } from "../../play/commit/ledger.ts";
import { isSecret, shownName } from "../../secrets.ts";

/** How much worse off a card left its target than its wounds say, and why; or "". */
export function tollText({ id, target }: Pick<Card, "id" | "target">): string {
  const toll = entryFor(id)?.tolls?.find(({ uuid }) => uuid === target?.uuid)?.toll;
  if (!toll || !target) return "";
  const name = shownName(target);
  if (toll.why === "zeroed") {
    // Which attribute ran out, and when, would tell its value.
    if (isSecret(target)) return t("Card.toll.incapacitated", { name });
    const attributes = listed(toll.attributes.map((attribute) => t(`Stat.${attribute}`)));
    return t("Card.toll.zeroed", { name, attributes });
  }
  return t(`Card.toll.${toll.why}`, {
    name,
    ...("total" in toll && { total: signed(toll.total) }),
    ...("level" in toll && { level: t(`Level.${toll.level}`) }),
  });
}
