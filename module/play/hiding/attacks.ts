/** What hiding does to attacks on the hider, and by it. */
import { defineSettings } from "../../settings.ts";
import type { Change } from "../commit/changes.ts";
import { entryFor } from "../commit/ledger.ts";
import { addRider, type Ridden } from "../commit/riders.ts";
import { hasStatus, stopStatus } from "../fight/statuses.ts";
import type { Moment } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { surpriseChanges } from "../procedures/attack.ts";
import { pullOut } from "../procedures/care.ts";
import { addSurprise, addTargetCheck } from "../procedures/modifiers.ts";

const hidingSetting = defineSettings({ switches: { hidingShelters: true, hidingSurprises: true } });

/** Of two attacks that were declared together, the second is still from hiding, though the first has ended that. */
function wasHiding(actor: Actor.Implementation, moment: Moment): boolean {
  const since = [...moment.unseen].flatMap((card) => entryFor(card)?.changes ?? []);
  const endedSince = ({ uuid, system }: Item.OfType<"condition">): boolean =>
    system.effects[0]?.subject === "hiding" &&
    !moment.unseen.has(system.card) &&
    since.some((change) => change.op === "set" && change.uuid === uuid);
  return hasStatus(actor, "hiding", moment) || actor.itemsOf("condition").some(endedSince);
}

/** A blow surprises by itself. What meets no defence, such as a spell, surprises the target that it wounds. */
function startle(played: Ridden): Change[] {
  const { procedure, actor, target, input, outcome, moment } = played;
  if (!actor?.isUltenor || !target?.isUltenor || !wasHiding(actor, moment)) return [];
  const isBlow = input instanceof Object && "toHit" in input;
  if (isBlow || !procedure.wounds?.(outcome) || hasStatus(target, "surprised", moment)) return [];
  return surpriseChanges({ ...played, input: { surprises: true } });
}

/** Any blow, shot or spell ends the hiding, hit or miss. Those are the cards that a player posts and that can wound. */
function giveAway(played: Ridden): Change[] {
  const { procedure, actor, intent, moment } = played;
  const attacks = procedure.wounds !== undefined && !procedure.gmOnly && procedure.kind !== pullOut.kind;
  if (!attacks || !hidingSetting("hidingSurprises")) return [];
  const attackers = [actor, ...(procedure.helpers?.(intent) ?? [])];
  return [...startle(played), ...attackers.flatMap((one) => (one?.isUltenor ? stopStatus(one, "hiding", moment) : []))];
}

export function enforceHiding(): void {
  addRider(giveAway);
  addSurprise(({ actor, moment }) => hidingSetting("hidingSurprises") && wasHiding(actor, moment));
  addTargetCheck(({ target, moment }) => {
    if (hidingSetting("hidingShelters") && hasStatus(target, "hiding", moment))
      forbid(moment, "hiding.target", { name: target.party });
  });
}
