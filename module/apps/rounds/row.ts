/** What the tracker says under a combatant's name. */
import { signed, t, translate } from "../../i18n.ts";
import { openCards } from "../../play/cards/standing.ts";
import { actionPenalty, actionsUsed, hasActionLeft, type Moment, now } from "../../play/moment.ts";
import { aimersOf, roundKey, whySkipped } from "../../play/rounds/order.ts";
import { sideOf } from "../../play/rounds/sides.ts";
import { totalOf } from "../../rules/parts.ts";
import { describeSpan } from "../../rules/wounds/phrases.ts";
import { sideTag, tag } from "./tags.ts";

function conditionTags(actor: Actor.Implementation): HTMLElement[] {
  const { conditions, timers } = actor.model.state;
  const at = game.time.worldTime;
  const left = (end: number): string => (end > at ? describeSpan(end - at, translate) : t("Sheet.awaitingGm"));
  const worsening = timers.find(({ kind, subject }) => kind === "ongoing" || subject === "incapacitado");
  const tags = conditions.flatMap(({ status, end }) => {
    const name = t(`Status.${status}`);
    if (end !== null) return tag("ultenor-timer", t("Tracker.timer", { status: name, left: left(end) }));
    // The wound level says these two.
    return status === "dead" || status === "incapacitated" ? [] : tag("ultenor-state", name);
  });
  return worsening ? [...tags, tag("ultenor-timer", t("Tracker.worsens", { left: left(worsening.end) }))] : tags;
}

function levelTags({ model }: Actor.Implementation): HTMLElement[] {
  const { level } = model.state;
  if (level === "none") return [];
  const pill = tag("ultenor-level", t(`Level.${level}`));
  pill.dataset.level = level;
  return [pill];
}

function actionTags(actor: Actor.Implementation, moment: Moment): HTMLElement[] {
  const used = tag("ultenor-actions", t("Tracker.actions", { used: actionsUsed(actor, moment) }));
  if (!hasActionLeft(actor, moment)) return [used, tag("ultenor-next", t("Round.spent"))];
  const penalty = totalOf(actionPenalty(actor, moment));
  return penalty ? [used, tag("ultenor-next", t("Round.next", { penalty: signed(penalty) }))] : [used];
}

function turnTags(combatant: Combatant.Implementation, aims: boolean, current: boolean): HTMLElement[] {
  const why = whySkipped(combatant);
  if (why) {
    const reason = t(why === "defeated" ? "Round.defeated" : `CannotAct.${why}`);
    return [tag("ultenor-skip", t(current ? "Sheet.cannotAct" : "Round.skipped", { reason }))];
  }
  return aims ? [tag("ultenor-aim", t(current ? "Round.shootsNow" : "Round.shootsLast"))] : [];
}

/** What all the rows need is read once, so that drawing them grows no faster than their number. */
export function rowsFor(combat: Combat.Implementation): (combatant: Combatant.Implementation) => HTMLElement {
  const aimers = aimersOf(combat);
  const quiet = { ...now(null), round: roundKey(combat) };
  const waiting = new Set(openCards().map(({ system }) => system.actor?.uuid));
  return (combatant) => {
    const actor = combatant.actor?.isUltenor ? combatant.actor : null;
    const row = tag("ultenor ultenor-combatant ultenor-summary");
    row.append(sideTag(sideOf(combatant)), ...(actor ? levelTags(actor) : []));
    if (actor && combat.started) row.append(...actionTags(actor, waiting.has(actor.uuid) ? now(actor) : quiet));
    if (actor) row.append(...conditionTags(actor));
    if (combat.started)
      row.append(...turnTags(combatant, aimers.has(actor?.uuid ?? ""), combatant === combat.combatant));
    return row;
  };
}
