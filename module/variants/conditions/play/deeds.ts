/** What the core's cards are, to the conditions. */
import { handsFor } from "../../../documents/snapshot.ts";
import type { Deed } from "../../../play/action-checks.ts";
import { procedureFor } from "../../../play/cards/procedure.ts";
import { aim } from "../../../play/fight/aiming.ts";
import { isHostile } from "../../../play/magic/spells.ts";
import { MOVEMENTS } from "../../../play/moving/procedures.ts";
import { stand } from "../../../play/procedures/care.ts";
import type { Side } from "../../../rules/terms.ts";
import { confusion } from "./confusion.ts";

/** One field of a card's intent or outcome, whose shape goes by the card's kind. */
export const fieldOf = (data: unknown, key: string): unknown =>
  typeof data === "object" && data !== null ? Reflect.get(data, key) : undefined;

/** What an action is for, in the words of a condition's `only` and `never`. */
export function purposeOf({ kind, intent }: Deed): string {
  if (kind === "conditionRemedy") return String(fieldOf(intent, "remedy"));
  if (kind === stand.kind) return "standUp";
  if (Object.hasOwn(MOVEMENTS, kind)) return "move";
  if (fieldOf(intent, "spell") !== undefined) return "spell";
  // Aiming, and the die that picks a victim, are each the first step of one.
  return procedureFor(kind)?.attack || kind === aim.kind || kind === confusion.kind ? "attack" : kind;
}

/** House default: a spell that does harm is an attack too. */
export const isAttackSpell = (actor: Actor.Implementation, intent: unknown): boolean =>
  actor.itemsOf("spell").some((spell) => spell.id === fieldOf(intent, "spell") && isHostile(spell));

/** House default: the unarmed blow is the main hand's. */
export function handsOn(actor: Actor.Implementation, weapon: Item.Implementation | undefined): Side[] {
  const { primaryHand } = actor.system;
  return weapon ? handsFor(weapon, primaryHand) : [primaryHand];
}
