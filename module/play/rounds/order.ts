/** The order of play. Foundry's list of turns is never sorted again: who is skipped, and who acts last, is derived. */
import type { Place } from "../../rules/rounds/order.ts";
import type { CannotAct } from "../../rules/wounds/body-state.ts";
import { entries } from "../commit/ledger.ts";
import { roundSetting } from "./settings.ts";

/** How cards and the ledger name a round. */
export const roundKey = (combat: Combat.Implementation, round = combat.round): string => `${combat.id}/${round}`;

/** The uuids of those who have aimed in a round, and so act last in it. */
export function aimersOf(combat: Combat.Implementation, round = combat.round): Set<string> {
  const key = roundKey(combat, round);
  const aims = entries().filter((entry) => entry.kind === "aim" && entry.round === key && entry.state === "applied");
  return new Set(roundSetting("aimersLast") ? aims.flatMap(({ actor }) => actor?.uuid ?? []) : []);
}

/** Why a combatant's turn is passed over at this world time, or null. */
export function whySkipped(
  combatant: Combatant.Implementation,
  at = game.time.worldTime,
): CannotAct | "defeated" | null {
  if (!roundSetting("skipUnable")) return null;
  const { actor, isDefeated } = combatant;
  const model =
    actor?.isUltenor && (at === game.time.worldTime ? actor.model : actor.modelAt({ at, unseen: new Set() }));
  return (model && model.state.cannotAct) || (isDefeated ? "defeated" : null);
}

/** One for each of the combat's turns. */
export function placesOf(combat: Combat.Implementation, round = combat.round, at = game.time.worldTime): Place[] {
  const aimers = aimersOf(combat, round);
  return combat.turns.map((combatant) => ({
    aimed: aimers.has(combatant.actor?.uuid ?? ""),
    skipped: whySkipped(combatant, at) !== null,
  }));
}
