/** Durabilidade spent for damage, on one weapon and for one round. */
import { bodyOf } from "../../documents/snapshot.ts";
import { nameOf } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import { type Label, type Part, significant } from "../../rules/parts.ts";
import { DEFAULT_STRAIN } from "../../rules/resources/durability.ts";
import { runningEffects } from "../../rules/wounds/course.ts";
import { type Effect, effect } from "../../rules/wounds/facts.ts";
import { endAfter } from "../../rules/wounds/time.ts";
import { defineSettings } from "../../settings.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import { type Moment, requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { createConditions } from "../procedures/facts.ts";
import { type Weapon, whyUnusable } from "../weapons.ts";
import { shift } from "./pools.ts";
import { waitingCards } from "./waiting.ts";

export const strainSetting = defineSettings({
  figures: {
    durabilityDamage: { initial: DEFAULT_STRAIN.damage, min: 1, max: 10 },
    durabilityMost: { initial: DEFAULT_STRAIN.most, min: 0, max: 10 },
  },
});

/** One for each point that has been spent on this weapon in this round. */
const strainsOn = (actor: Actor.Implementation, { id }: Weapon, { at, unseen }: Moment): Effect[] =>
  runningEffects(bodyOf(actor, unseen), at)
    .map(({ effect }) => effect)
    .filter(({ kind, subject, items }) => kind === "note" && subject === "damage" && items.includes(id ?? ""));

export function strainDamage(actor: Actor.Implementation, weapon: Weapon | undefined, moment: Moment): Part[] {
  const strains = weapon ? strainsOn(actor, weapon, moment) : [];
  return significant({ reason: "strain", amount: strains.reduce((sum, { amount }) => sum + amount, 0) });
}

function weaponFor(actor: Actor.Implementation, id: string): Weapon {
  const weapon = actor.itemsOf("weapon").find((one) => one.id === id && one.system.hands > 0);
  if (!weapon) throw new Refusal("gone.item");
  return weapon;
}

export interface Strained {
  weapon: Label;
  damage: number;
}

/** Spends one point. House default: it takes no action, and never the last point, which would break the weapon. */
export const strain: Procedure<{ weapon: string }, Strained, null> = {
  kind: "strain",
  actions: () => 0,
  rule: noDice,

  prepare(cast, intent, moment) {
    const actor = required(cast, "actor");
    const weapon = weaponFor(actor, intent.weapon);
    requireAction(actor, moment, { count: 0, reaction: true });
    const unusable = whyUnusable(weapon, moment);
    if (unusable) forbid(moment, unusable);
    const waiting = waitingCards(actor, moment).filter(
      (card) => card.kind === strain.kind && card.intent.weapon === intent.weapon,
    ).length;
    const most = strainSetting("durabilityMost");
    if (strainsOn(actor, weapon, moment).length + waiting >= most)
      forbid(moment, "strain.most", { weapon: weapon.label, most });
    if (weapon.system.durability.value - waiting <= 1) forbid(moment, "strain.last", { weapon: weapon.label });
    return { weapon: weapon.label, damage: strainSetting("durabilityDamage") };
  },

  plan(played) {
    const { id, intent, input, moment } = played;
    const actor = required(played, "actor");
    const weapon = weaponFor(actor, intent.weapon);
    const { at } = moment;
    // A note, since a modifier would count for every weapon.
    const timed = { amount: input.damage, items: [intent.weapon], end: endAfter(at, 0), lasts: "timed" as const };
    const effects = [effect("note", at, { subject: "damage", ...timed })];
    const fact = { name: nameOf(weapon.label), at, effects, wound: null };
    return { changes: [...shift(weapon.uuid, "system.durability.value", -1), ...createConditions(id, actor, [fact])] };
  },
};
