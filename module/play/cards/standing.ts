import { setting } from "../../settings.ts";
import { entryFor, type Entry, isForgotten } from "../commit/ledger.ts";
import { type Card, castOf } from "./card.ts";
import { type CardMessage, recentCards } from "./log.ts";
import { unpack } from "./packing.ts";
import { isBinding, procedureFor } from "./procedure.ts";

export type Standing =
  | Entry["state"]
  /** Waiting on the target's choice, then on the author's dice. */
  | "declared"
  | "defended"
  /** Complete, and it changes nothing. */
  | "told"
  /** Complete, and waiting: for a GM's click, or for a GM's client. */
  | "unconfirmed"
  | "rolled"
  /** Older than the ledger. */
  | "archived";

/** Whether a card has yet to change the world, or be turned away. */
export const isOpen = ({ id, system }: CardMessage): boolean =>
  !entryFor(id ?? "") && !isForgotten(system.seen) && isBinding(procedureFor(system.kind), () => unpack(system));

export const openCards = (): CardMessage[] => recentCards().filter(isOpen);

/** Where a card stands. Nothing stores this: it follows from the tape and the ledger. */
export function standingOf(card: Card): Standing {
  const { id, message, procedure, intent, input, step } = card;
  const entry = entryFor(id);
  // What is half made is still waiting on a GM's client.
  if (entry) return entry.pending ? "rolled" : entry.state;
  if (step.done && !isBinding(procedure, () => input)) return "told";
  if (isForgotten(message.system.seen)) return "archived";
  if (!step.done) return step.request.by === "target" ? "declared" : "defended";
  if (procedure.freehand && !message.author?.isGM) return "unconfirmed";
  return setting("confirmWounds") && procedure.wounds?.(step.value, intent, castOf(card)) ? "unconfirmed" : "rolled";
}
