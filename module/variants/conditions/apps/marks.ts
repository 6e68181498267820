/** Conditions in the token HUD, on tokens and in the tracker. These only mirror the facts: no rule reads them. */
import { addTrackerLine } from "../../../apps/tracker.ts";
import { findActor } from "../../../documents/find.ts";
import { slugName } from "../../../i18n.ts";
import { stableId } from "../../../ids.ts";
import { type ActorWrite, writeToActors } from "../../../platform/batch.ts";
import { alwaysShowIcon } from "../../../platform/effects.ts";
import { enqueue } from "../../../play/commit/queue.ts";
import { systemPath } from "../../../system.ts";
import { activeOn } from "../play/state.ts";
import { ALL_GRADES, slugOf } from "../rules/table.ts";
import { areConditionsOn } from "../settings.ts";
import { factName } from "./words.ts";

const STATUSES = ALL_GRADES.map(slugOf).map((id) => ({
  id,
  _id: stableId("status", id),
  name: `ULTENOR.Name.${id}`,
  img: systemPath(`assets/statuses/${id}.svg`),
}));

export function offerStatuses(): void {
  const others = CONFIG.statusEffects.filter(({ id }) => !STATUSES.some((own) => own.id === id));
  // Assigning a whole new list works on both versions, where editing it in place doesn't.
  CONFIG.statusEffects = areConditionsOn() ? [...others, ...STATUSES.map((status) => ({ ...status }))] : others;
}

function effectWrites(parent: Actor.Implementation): ActorWrite[] {
  // The actor may have been deleted while this waited in the queue.
  if (!findActor(parent.uuid)) return [];
  const active = new Set(activeOn(parent).map(({ fact }) => slugOf(fact)));
  const differing = STATUSES.filter(({ id, _id }) => active.has(id) !== parent.effects.has(_id));
  const ids = differing.flatMap(({ id, _id }) => (active.has(id) ? [] : _id));
  const data = differing.flatMap(({ id, _id, img }) =>
    active.has(id) ? { _id, img, name: slugName(id), statuses: [id], ...alwaysShowIcon() } : [],
  );
  return [
    { parent, documentName: "ActiveEffect", action: "delete", ids },
    { parent, documentName: "ActiveEffect", action: "create", data },
  ];
}

/** With the switch off, tokens have none of these icons. */
export function mirrorConditions(actors: readonly Actor.Implementation[]): void {
  if (actors.length > 0) void enqueue(() => writeToActors(actors, effectWrites));
}

export function addConditionsToTracker(): void {
  addTrackerLine("ultenor-afflicted", (actor) => activeOn(actor).map(({ fact }) => factName(fact, actor)));
}
