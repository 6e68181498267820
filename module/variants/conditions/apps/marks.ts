/** Conditions in the token HUD, on tokens and in the tracker. These only mirror the facts: no rule reads them. */
import { tag } from "../../../apps/rounds/tags.ts";
import { findActor } from "../../../documents/find.ts";
import { stableId } from "../../../ids.ts";
import { type ActorWrite, writeToActors } from "../../../platform/batch.ts";
import { alwaysShowIcon } from "../../../platform/effects.ts";
import { enqueue } from "../../../play/commit/queue.ts";
import { systemPath } from "../../../system.ts";
import { activeOn } from "../play/state.ts";
import { ALL_GRADES, slugOf } from "../rules/table.ts";
import { areConditionsOn } from "../settings.ts";
import { factName, slugName } from "./words.ts";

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
  Hooks.on("renderCombatTracker", (tracker, element) => {
    for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
      const actor = tracker.viewed?.combatants.get(row.dataset.combatantId ?? "")?.actor;
      const tags = actor ? activeOn(actor).map(({ fact }) => tag("ultenor-state", factName(fact, actor))) : [];
      row.querySelector(".ultenor-afflicted")?.remove();
      if (tags.length === 0) continue;
      const line = tag("ultenor ultenor-combatant ultenor-afflicted");
      line.append(...tags);
      row.querySelector(".token-name")?.append(line);
    }
  });
}
