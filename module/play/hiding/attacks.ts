/** What hiding does to attacks on the hider, and by it. */
import { findActor } from "../../documents/find.ts";
import { defineSettings } from "../../settings.ts";
import type { Change } from "../commit/changes.ts";
import { addRider, type Ridden } from "../commit/riders.ts";
import { isOffence } from "../fight/offence.ts";
import { hasStatus, stopStatus } from "../fight/statuses.ts";
import type { Moment } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { surpriseChanges } from "../procedures/attack.ts";
import { woundsDealt } from "../procedures/facts.ts";
import { addSurprise, addTargetCheck } from "../procedures/modifiers.ts";

const hidingSetting = defineSettings({ switches: { hidingShelters: true, hidingSurprises: true } });

/** House default: nobody hides from a model that senses the hidden. */
const isHiddenFrom = (hider: Actor.Implementation, other: Actor.Implementation, moment: Moment): boolean =>
  hasStatus(hider, "hiding", moment) && !other.system.vision.findsHidden;

/** A blow surprises by itself. What meets no defence, such as a spell or a blast, surprises those that it wounds. */
function startle(played: Ridden): Change[] {
  const { actor, input, plan, moment } = played;
  const isBlow = input instanceof Object && "toHit" in input;
  if (isBlow || !actor?.isUltenor) return [];
  return [...woundsDealt(plan.changes).keys()].flatMap((uuid) => {
    const target = findActor(uuid);
    if (!target?.isUltenor || uuid === actor.uuid || !isHiddenFrom(actor, target, moment)) return [];
    if (hasStatus(target, "surprised", moment)) return [];
    return surpriseChanges({ ...played, target, input: { surprises: true } });
  });
}

/** Any blow, shot or spell ends the hiding, hit or miss. */
function giveAway(played: Ridden): Change[] {
  const { procedure, actor, intent, moment } = played;
  if (!isOffence(procedure.kind) || !hidingSetting("hidingSurprises")) return [];
  const attackers = [actor, ...(procedure.helpers?.(intent) ?? [])];
  return [...startle(played), ...attackers.flatMap((one) => (one?.isUltenor ? stopStatus(one, "hiding", moment) : []))];
}

export function enforceHiding(): void {
  addRider(giveAway);
  addSurprise(({ actor, target, moment }) => hidingSetting("hidingSurprises") && isHiddenFrom(actor, target, moment));
  addTargetCheck(({ actor, target, moment }) => {
    if (hidingSetting("hidingShelters") && isHiddenFrom(target, actor, moment))
      forbid(moment, "hiding.target", { name: target.party });
  });
}
