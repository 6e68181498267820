/** How each kind of actor rolls initiative. */
import { initiativeBonus } from "../rules/model/figures.ts";
import { setting } from "../settings.ts";

export interface Initiative {
  dice: string;
  bonus: number;
  /** Of two that tie, the higher goes first. */
  tieBreak: number;
}

type Source = (actor: Actor.Implementation) => Initiative | null;

/** House default: Reflexos is added, and a tie goes to Agilidade. */
function ultenorInitiative(actor: Actor.Implementation): Initiative | null {
  if (!actor.isUltenor) return null;
  const { stats, modifiers } = actor.model;
  // Without timed modifiers, or one that ran out would reorder the turns in the middle of a fight.
  const traits = modifiers.reduce((sum, { target, amount }) => sum + (target === "agilidade" ? amount : 0), 0);
  const bonus = initiativeBonus(actor.model).total;
  return { dice: setting("initiativeDice"), bonus, tieBreak: stats.agilidade + traits };
}

const sources: Source[] = [ultenorInitiative];

/** `source` gives null for an actor that isn't of its kind. */
export function addInitiative(source: Source): void {
  sources.push(source);
}

export const initiativeOf = (actor: Actor.Implementation | null): Initiative =>
  sources.flatMap((source) => (actor && source(actor)) ?? [])[0] ?? {
    dice: setting("initiativeDice"),
    bonus: 0,
    tieBreak: 0,
  };
