import { setting } from "../../settings.ts";
import { entryFor, type Entry, isForgotten } from "../commit/ledger.ts";
import type { Card } from "./card.ts";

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

/** Where a card stands. Nothing stores this: it follows from the tape and the ledger. */
export function standingOf({ id, message, procedure, step }: Card): Standing {
  const entry = entryFor(id);
  if (entry) return entry.state;
  if (step.done && !procedure.plan) return "told";
  if (isForgotten(message.system.seen)) return "archived";
  if (!step.done) return step.request.by === "target" ? "declared" : "defended";
  return setting("confirmWounds") && procedure.wounds?.(step.value) ? "unconfirmed" : "rolled";
}
