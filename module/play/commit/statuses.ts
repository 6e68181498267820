/** Status effects only mirror the derived state, for token icons and for other modules. No rule reads them. */
import { findActor } from "../../documents/find.ts";
import { statusEffectData, statusEffectId } from "../../documents/statuses.ts";
import { STATUSES } from "../../rules/wounds/facts.ts";
import type { Party } from "../../secrets.ts";

export async function mirrorStatuses(actor: Actor.Implementation): Promise<void> {
  if (!actor.isUltenor) return;
  const active = new Set(actor.model.state.conditions.map(({ status }) => status));
  const differing = STATUSES.filter((status) => active.has(status) !== actor.effects.has(statusEffectId(status)));
  // The actor may have been deleted while this waited in the queue.
  if (differing.length === 0 || !findActor(actor.uuid)) return;
  const ended = differing.filter((status) => !active.has(status)).map(statusEffectId);
  const begun = differing.filter((status) => active.has(status)).map(statusEffectData);
  if (ended.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", ended);
  if (begun.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", begun, { keepId: true });
}

export async function mirrorStatusesOf(...parties: (Party | null)[]): Promise<void> {
  for (const party of parties) {
    const actor = findActor(party?.uuid);
    if (actor) await mirrorStatuses(actor);
  }
}
