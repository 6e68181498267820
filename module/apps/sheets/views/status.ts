/** How an actor stands just now, and what can be done about it. */
import { SKILLS } from "../../../data/item/skill.ts";
import { signed, t, translate } from "../../../i18n.ts";
import { actionsUsed, roundOf } from "../../../play/moment.ts";
import { nextActionPenalty } from "../../../rules/fight/actions.ts";
import { totalOf } from "../../../rules/parts.ts";
import type { ActiveCondition, Timer } from "../../../rules/wounds/body-state.ts";
import { describeSpan, effectPhrase, sentence } from "../../../rules/wounds/phrases.ts";
import { needsStabilising } from "../../../rules/wounds/stamps.ts";
import { actionRules } from "../../../settings.ts";
import { type Button, button, type Viewing } from "./common.ts";

export const timeLeft = (end: number): string => describeSpan(end - game.time.worldTime, translate);

function conditionView({ status, end }: ActiveCondition) {
  const overdue = end !== null && end <= game.time.worldTime;
  return { status, name: t(`Status.${status}`), left: overdue ? t("Sheet.awaitingGm") : end !== null && timeLeft(end) };
}

/** Conditions and death show their own time left, so their timers are left out. */
function timerName({ body }: Actor.Implementation, { fact: id, effect: index, kind, subject }: Timer): string | null {
  const fact = [...body.wounds, ...body.conditions].find((other) => other.id === id);
  const effect = fact?.effects[index ?? -1];
  if (!fact || !effect || kind === "condition" || kind === "stun" || subject === "morte") return null;
  if (kind === "ongoing" || kind === "countdown") return t("Sheet.timer.worsens");
  if (effect.trigger === "periodic") return t("Sheet.timer.check");
  const phrase = sentence(effectPhrase(effect, null, translate));
  return "name" in fact && fact.name ? `${fact.name}: ${phrase}` : phrase;
}

export function actionsView(actor: Actor.Implementation) {
  if (!roundOf(actor)) return null;
  const used = actionsUsed(actor);
  const { free, most } = actionRules();
  const penalty = totalOf(nextActionPenalty(used, { free, most }));
  const next = used >= most ? "spent" : penalty ? "penalised" : "free";
  return {
    used,
    most,
    tooltip: t(`Sheet.nextAction.${next}`, { used, most, penalty: signed(penalty) }),
    pips: Array.from({ length: most }, (_, index) => ({ used: index < used, extra: index >= free })),
  };
}

function commandsFor(actor: Actor.Implementation): Button[] {
  const { prone, dead, dying, level, cannotAct } = actor.model.state;
  const own = [
    prone && !cannotAct && button("standUp", "person-arrow-up-from-line"),
    !cannotAct && actor.skill(SKILLS.firstAid) && button("stabiliseTarget", "kit-medical"),
    !dead && needsStabilising(actor.body, game.time.worldTime) && button("stabilise", "heart-pulse"),
    !dead && level !== "none" && button("infirmary", "bed-pulse"),
  ];
  const gm = [
    dying?.awaitingConfirmation && button("confirmDeath", "skull"),
    (dead || !!dying || level === "incapacitado") && button("revive", "hand-holding-heart"),
    button("harm", "burst"),
    button("addCondition", "stopwatch"),
    button("askForTest", "dice"),
  ];
  return [...own, ...(game.user.isGM ? gm : [])].filter((command) => !!command);
}

export function statusView(actor: Actor.Implementation, { editable }: Viewing) {
  const { level, conditions, timers, cannotAct } = actor.model.state;
  return {
    level,
    levelName: t(`Level.${level}`),
    // The level's own pill already says so.
    conditions: conditions
      .filter(({ status }) => status !== "incapacitated" || level !== "incapacitado")
      .map(conditionView),
    cannotAct: cannotAct && t("Sheet.cannotAct", { reason: t(`CannotAct.${cannotAct}`) }),
    timers: timers.flatMap((timer) => {
      const name = timerName(actor, timer);
      return name ? [{ name, left: timeLeft(timer.end) }] : [];
    }),
    actions: actionsView(actor),
    commands: editable ? commandsFor(actor) : [],
  };
}
