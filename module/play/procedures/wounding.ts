/** What an attack and damage dealt by hand have in common. */
import { bodyOf } from "../../documents/snapshot.ts";
import { type Harm, replacedBy, type Victim, victimFrom } from "../../rules/attack/harm.ts";
import type { DamageType } from "../../rules/terms.ts";
import { woundOptions } from "../../settings.ts";
import type { Change } from "../commit/changes.ts";
import type { Moment } from "../moment.ts";
import { createWounds, deleteFacts } from "./facts.ts";

export const victimOf = (target: Actor.Implementation, type: DamageType, { at, unseen }: Moment): Victim =>
  victimFrom(bodyOf(target, unseen), type, at, woundOptions());

/** Creates the wounds, in place of this round's earlier hit if they were added to it. */
export function woundChanges(
  card: { id: string; moment: Moment },
  target: Actor.Implementation,
  { type, harm, victim, weapon }: { type: DamageType; harm: Harm; victim: Victim; weapon?: string },
): Change[] {
  const replaced = replacedBy(harm, type, bodyOf(target, card.moment.unseen).wounds, victim);
  return [...createWounds(card, target, harm.wounds, weapon), ...deleteFacts(target, replaced)];
}

export const dealsWounds = ({ harm }: { harm: Harm | null }): boolean => (harm?.wounds.length ?? 0) > 0;

export const briefOfHarm = (harm: Harm | null) => ({
  location: harm?.location ?? null,
  damage: harm?.damage ?? 0,
  level: harm?.level ?? "none",
});
