/** Conditions in the token HUD, on tokens and in the tracker. These only mirror the facts: no rule reads them. */
import { addTrackerLine } from "../../../apps/tracker.ts";
import { slugName } from "../../../i18n.ts";
import { stableId } from "../../../ids.ts";
import { type ActorWrite, writeToActors } from "../../../platform/batch.ts";
import { alwaysShowIcon } from "../../../platform/effects.ts";
import { enqueue } from "../../../play/commit/queue.ts";
import { effectWrites } from "../../../play/commit/statuses.ts";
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

function conditionWrites(actor: Actor.Implementation): ActorWrite[] {
  const slugs = activeOn(actor).map(({ fact }) => slugOf(fact));
  return effectWrites(actor, {
    all: STATUSES,
    active: new Set(STATUSES.filter(({ id }) => slugs.includes(id))),
    id: ({ _id }) => _id,
    data: ({ id, _id, img }) => ({ _id, img, name: slugName(id), statuses: [id], ...alwaysShowIcon() }),
  });
}

/** With the switch off, tokens have none of these icons. */
export function mirrorConditions(actors: readonly Actor.Implementation[]): void {
  if (actors.length > 0) void enqueue(() => writeToActors(actors, conditionWrites));
}

export function addConditionsToTracker(): void {
  addTrackerLine("ultenor-afflicted", (actor) => activeOn(actor).map(({ fact }) => factName(fact, actor)));
}
