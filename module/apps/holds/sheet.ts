/** A hold's facts on a sheet, which say who holds whom. */
import { findActor } from "../../documents/find.ts";
import { figure, t, translate } from "../../i18n.ts";
import { faintIndex } from "../../rules/holds/course.ts";
import { failedEscapes, type Link, linkOf } from "../../rules/holds/facts.ts";
import { HOLDS } from "../../rules/holds/table.ts";
import { describeCondition, type Line } from "../../rules/wounds/describe.ts";
import type { ConditionFact } from "../../rules/wounds/facts.ts";
import { shownName } from "../../secrets.ts";

/** What is still to come is told as a warning, and what never came is left out. */
function linesOf(fact: ConditionFact): Line[] {
  const now = game.time.worldTime;
  return describeCondition(fact, now, translate).lines.flatMap((line, index) => {
    const start = fact.effects[index]?.start ?? now;
    if (line.end !== null && line.end < start) return [];
    if (start <= now) return [line];
    return index === faintIndex(fact) ? [{ ...line, text: t("Holds.sheet.faints"), active: true, end: start }] : [];
  });
}

function detailOf(fact: ConditionFact, { side, kind, effect }: Link): string {
  const { chokes, escapes } = HOLDS[kind];
  if (side === "holding" || escapes.length === 0) return "";
  return chokes
    ? t("Holds.sheet.failures", { count: failedEscapes(fact) })
    : t("Holds.sheet.difficulty", { roll: figure(effect.amount) });
}

export function retellHold(item: Item.OfType<"wound" | "condition">) {
  if (item.is("wound")) {
    const choked = item.actor
      ?.itemsOf("condition")
      .some(({ system }) => system.card === item.system.card && linkOf(system.fact));
    return choked
      ? { name: t("Holds.sheet.suffocation"), detail: t("Holds.sheet.untilFree"), fixed: true as const }
      : null;
  }
  const link = item.is("condition") && linkOf(item.system.fact);
  if (!link) return null;
  const { fact } = item.system;
  const other = findActor(link.other);
  const names = { hold: t(`Card.kind.${link.kind}`), name: other ? shownName(other.party) : t("Card.someone") };
  return { name: t(`Holds.sheet.${link.side}`, names), detail: detailOf(fact, link), lines: linesOf(fact) };
}
