/** What the bar shows, as plain data. */
import { percent, t } from "../../i18n.ts";
import { type Moment, now } from "../../play/moment.ts";
import { isOverruling } from "../../play/overrule.ts";
import { describeCause, orElse } from "../../refusal.ts";
import { isSecret, shownName } from "../../secrets.ts";
import { actionsView } from "../sheets/views/status.ts";
import { type Action, actionsFor, type Group, GROUPS } from "./actions.ts";
import { keyFor } from "./keys.ts";

function lookAt(action: Action, moment: Moment): { chance: number | null; why: string; overruled: boolean } {
  const waived = moment.waived && [];
  return orElse(
    () => {
      const chance = action.look({ ...moment, waived });
      return { chance, why: (waived ?? []).map(describeCause).join(" "), overruled: !!waived?.length };
    },
    ({ message }) => ({ chance: null, why: message, overruled: false }),
  );
}

function buttonView(action: Action, moment: Moment, targets: Actor.Implementation[]) {
  const { id, icon, img, cost, price, label = t(`Action.${id}.name`), hint = t(`Action.${id}.hint`) } = action;
  const { chance, why, overruled } = lookAt(action, moment);
  const costs = [t(`Bar.cost.${cost < 2 ? cost : "many"}`, { cost }), ...(price ? [price] : [])].join(" · ");
  const key = keyFor(id);
  const line = (text: string, className = ""): string =>
    text && `<p class="${className}">${foundry.utils.escapeHTML(text)}</p>`;
  const tooltip = [
    line(label, "ultenor-tip-title"),
    line(hint),
    line(key && t("Bar.key", { key })),
    line(why, "ultenor-tip-why"),
  ];
  // The odds against a secret target would give its figures away.
  const isShown = chance !== null && ![...targets, action.target?.()].some((one) => isSecret(one?.party));
  return {
    ...{ id, icon, img, label, costs, key, why, overruled },
    off: why !== "" && !overruled,
    odds: isShown ? percent(chance) : "",
    tooltip: `<div class="ultenor ultenor-tip">${tooltip.join("")}</div>`,
  };
}

/** Only the group that is open is looked at, since each look prepares a card. */
export function barView(actor: Actor.Implementation, token: TokenDocument.Implementation, wanted: Group | null) {
  const moment = now(actor);
  const actions = actionsFor(actor, token);
  const groups = GROUPS.filter((group) => actions.some((action) => action.group === group));
  const open = wanted && (groups.find((group) => group === wanted) ?? groups[0]);
  const targets = [...game.user.targets].flatMap((target) => target.actor ?? []);
  return {
    name: shownName(actor.party),
    target: targets.length === 1 && targets[0] ? shownName(targets[0].party) : "",
    actions: actor.isUltenor ? actionsView(actor) : null,
    waiting: moment.turn ? t("Bar.notTurn") : "",
    overrule: game.user.isGM && { on: isOverruling() },
    groups: groups.map((id) => ({
      id,
      label: t(`Bar.group.${id}`),
      open: id === open,
      ids: actions.flatMap((action) => (action.group === id ? [action.id] : [])).join(" "),
    })),
    buttons: actions.filter(({ group }) => group === open).map((action) => buttonView(action, moment, targets)),
  };
}
