/** What an attack and damage dealt by hand have in common. */
import { bodyOf } from "../../documents/snapshot.ts";
import type { Harm, Victim } from "../../rules/attack/harm.ts";
import { type DamageType, LOCATIONS } from "../../rules/terms.ts";
import { accumulation } from "../../rules/wounds/inflict.ts";
import { woundOptions } from "../../settings.ts";
import type { Change } from "../commit/changes.ts";
import type { Moment } from "../moment.ts";
import { createWounds, deleteFacts } from "./facts.ts";

export function victimOf(target: Actor.Implementation, type: DamageType, { at, unseen }: Moment): Victim {
  const options = woundOptions();
  const victim = { at, primaryHand: target.system.primaryHand, options };
  if (!options.accumulate) return victim;
  const { wounds } = bodyOf(target, unseen);
  const earlier = LOCATIONS.map(
    (location) => accumulation(wounds, { type, location, damage: 1, at }, options)?.wound.damage ?? 0,
  );
  return { ...victim, earlier };
}

/** Creates the wounds, in place of this round's earlier hit if they were added to it. */
export function woundChanges(
  card: { id: string; moment: Moment },
  target: Actor.Implementation,
  { type, harm, victim, weapon }: { type: DamageType; harm: Harm; victim: Victim; weapon?: string },
): Change[] {
  const { wounds } = bodyOf(target, card.moment.unseen);
  const blow = { type, location: harm.location, damage: harm.damage, at: victim.at };
  const replaced = harm.earlier > 0 ? (accumulation(wounds, blow, victim.options)?.replaces ?? []) : [];
  return [...createWounds(card, target, harm.wounds, weapon), ...deleteFacts(target, replaced)];
}

export const briefOfHarm = (harm: Harm | null) => ({
  location: harm?.location ?? null,
  damage: harm?.damage ?? 0,
  level: harm?.level ?? "none",
});
