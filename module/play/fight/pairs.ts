/** Two blows in one go: Ambidestria, and the two forms of the double attack. Each blow is a card of its own. */
import { stableId } from "../../ids.ts";
import { Refusal } from "../../refusal.ts";
import { blowParts } from "../../rules/fight/blows.ts";
import { isCard } from "../cards/log.ts";
import { isOpen } from "../cards/standing.ts";
import { entries, entryFor } from "../commit/ledger.ts";
import { actionPenalty, requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { blowProcedure } from "../procedures/attack.ts";
import type { BlowContext, Extra } from "../procedures/modifiers.ts";
import { waitingCards } from "../resources/waiting.ts";
import { requireMelee } from "./blows.ts";
import { isGranted, weaponIn } from "./hands.ts";

/** Whether a card of this round struck with this weapon, be it applied or still waiting on a defence. */
function hasStruckWith({ actor, moment }: BlowContext, weapon: string | null): boolean {
  const { round, seen } = moment;
  const applied = entries().flatMap((entry) => {
    if (entry.round !== round || entry.state !== "applied" || entry.seq > seen) return [];
    const message = entry.actor?.uuid === actor.uuid ? game.messages.get(entry.card) : undefined;
    return isCard(message) ? [message.system] : [];
  });
  const cards = round ? [...applied, ...waitingCards(actor, moment).filter((card) => card.round === round)] : [];
  return cards.some(({ intent }) => intent.weapon === weapon && "arms" in intent);
}

/** For any blow of a model with a weapon in each hand: both in one round need Ambidestria, and the off hand is weaker. */
export function twoWeaponModifiers(context: BlowContext): Extra {
  const { actor, weapon, moment } = context;
  const [main, off] = [weaponIn(actor, "primary", moment), weaponIn(actor, "secondary", moment)];
  if (!weapon || !main || !off || (weapon !== main && weapon !== off)) return {};
  if (hasStruckWith(context, (weapon === main ? off : main).id)) requireAmbidexterity(context);
  return weapon === off ? blowParts("offHand") : {};
}

function requireAmbidexterity({ actor, moment }: BlowContext): void {
  const name = actor.party;
  const sizes = (["primary", "secondary"] as const).map((hand) => weaponIn(actor, hand, moment)?.system.size);
  if (!isGranted(actor, "ambidestria")) forbid(moment, "blow.notAmbidextrous", { name });
  if (sizes.includes(undefined)) throw new Refusal("blow.oneWeapon", { name });
  if (sizes.includes("large") || !sizes.includes("small")) forbid(moment, "blow.weaponSizes");
}

/** The main hand's blow. The other hand's is a plain attack, which takes the second action. */
export const twoWeapons = blowProcedure({
  kind: "twoWeapons",
  check(context) {
    requireAmbidexterity(context);
    requireMelee(context);
    requireAction(context.actor, context.moment, { count: 2 });
  },
});

function requireDouble(context: BlowContext): void {
  requireMelee(context);
  if (!context.weapon?.system.double) forbid(context.moment, "blow.notDouble", { name: context.actor.party });
}

/** The first form. Its reroll costs nothing, so any other blow in melee with such a weapon has it too. */
export const doubleStrike = blowProcedure({ kind: "doubleStrike", check: requireDouble });

/** The second form: one end of the weapon for each of two foes. */
export const sweep = blowProcedure({ kind: "sweep", oneEnd: true, check: requireDouble });

/** A sweep has one second blow, which has this id. */
export const secondEndId = (first: string): string => stableId(first, "secondEnd");

export const secondEnd = blowProcedure<{ first: string }>({
  kind: "secondEnd",
  actions: 0,
  oneEnd: true,
  check({ actor, target, intent, moment }) {
    const first = game.messages.get(intent.first);
    if (!isCard(first) || !(isOpen(first) || entryFor(intent.first)?.state === "applied"))
      throw new Refusal("blow.noSweep");
    const { system } = first;
    const same = system.actor?.uuid === actor.uuid && system.at === moment.at && system.intent.weapon === intent.weapon;
    if (system.kind !== sweep.kind || !same || intent.mode !== "melee") throw new Refusal("blow.noSweep");
    if (system.target?.uuid === target.uuid) forbid(moment, "blow.twoTargets");
  },
  // It is part of the action that has just been taken, and suffers what that does.
  extra: ({ actor, moment }) => ({ attack: [...actionPenalty(actor, moment, 0), ...blowParts("secondEnd").attack] }),
  changes({ id, intent }) {
    if (id !== secondEndId(intent.first)) throw new Refusal("blow.noSweep");
    return [];
  },
});
