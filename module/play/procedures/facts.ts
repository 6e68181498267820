/** Turns what the wound rules return into changes to Items. */
import { carried } from "../../documents/snapshot.ts";
import { translate } from "../../i18n.ts";
import { stableId } from "../../ids.ts";
import { canonical } from "../../json.ts";
import { droppedBy } from "../../rules/model/hands.ts";
import { describeCondition, describeWound } from "../../rules/wounds/describe.ts";
import type { Effect, NewCondition, NewWound } from "../../rules/wounds/facts.ts";
import type { Stamps } from "../../rules/wounds/stamps.ts";
import { withWeakness } from "../../rules/wounds/weakness.ts";
import { careSetting } from "../healing/settings.ts";
import type { Change, FieldChange, ItemSource } from "../commit/changes.ts";
import type { Moment } from "../moment.ts";
import { heldBy } from "../weapons.ts";

const stored = (effects: Effect[]): Effect[] => (careSetting("weakAfterParalysis") ? withWeakness(effects) : effects);

export const create = (actor: Actor.Implementation, items: ItemSource[]): Change[] =>
  items.length > 0 ? [{ op: "create", uuid: actor.uuid, items }] : [];

/** Creates wounds, noting what falls from the victim's hands and the uuid of the weapon that may be stuck in them. */
export function createWounds(
  { id: card, moment }: { id: string; moment: Moment },
  victim: Actor.Implementation,
  wounds: readonly NewWound[],
  weapon?: string,
): Change[] {
  const itemsFor = (effect: Effect): string[] => {
    if (effect.kind === "lodged") return weapon ? [weapon] : [];
    if (effect.kind !== "drop") return [];
    const held = heldBy(victim, moment).map((item) => carried(item, victim.system.primaryHand));
    return droppedBy(effect, held, victim.modelAt(moment).state);
  };
  const items = wounds.map((wound, index) => ({
    _id: stableId(card, "wound", index),
    type: "wound",
    name: describeWound(wound, wound.at, translate).title,
    system: {
      ...wound,
      card,
      effects: stored(wound.effects).map((effect) => ({ ...effect, items: itemsFor(effect) })),
    },
  }));
  return create(victim, items);
}

/** A card that calls this twice for one actor gives each call a `seed` of its own, from which the ids are made. */
export function createConditions(
  card: string,
  actor: Actor.Implementation,
  facts: readonly NewCondition[],
  seed = card,
): Change[] {
  const items = facts.map(({ name, ...fact }, index) => ({
    _id: stableId(seed, "condition", index),
    type: "condition",
    name: describeCondition({ name, ...fact }, fact.at, translate).title,
    system: { ...fact, effects: stored(fact.effects), card, title: name },
  }));
  return create(actor, items);
}

/** Deletes facts, with the conditions that came of them. */
export function deleteFacts(actor: Actor.Implementation, ids: readonly string[]): Change[] {
  const caused = actor.body.conditions.filter(({ wound }) => wound && ids.includes(wound)).map(({ id }) => id);
  const items = [...ids, ...caused].flatMap((_id) => {
    const item = actor.items.get(_id);
    return item ? [{ ...item.toObject(), _id }] : [];
  });
  return items.length > 0 ? [{ op: "delete", uuid: actor.uuid, items }] : [];
}

/** The smallest fields that differ. A list that changes its length is one field. */
export function differences(path: string, from: unknown, to: unknown): FieldChange[] {
  if (canonical(from) === canonical(to)) return [];
  const resized = Array.isArray(from) && Array.isArray(to) && from.length !== to.length;
  if (resized || typeof from !== "object" || typeof to !== "object" || !from || !to) return [{ path, from, to }];
  return Object.entries(to).flatMap(([key, value]) => differences(`${path}.${key}`, Reflect.get(from, key), value));
}

/** The change that gives one of an actor's items these fields of its `system`, unless it has them. */
export function restated(actor: Actor.Implementation, id: string, system: object): Change[] {
  const item = actor.items.get(id);
  const fields = item ? differences("system", item.toObject().system, system) : [];
  return item && fields.length > 0 ? [{ op: "set", uuid: item.uuid, fields }] : [];
}

export const stamp = (actor: Actor.Implementation, { wounds = [], conditions = [] }: Partial<Stamps>): Change[] =>
  [...wounds, ...conditions].flatMap(({ id, changes }) => restated(actor, id, changes));

/** The wounds that these changes deal, by their victims' uuids. A harmless hit and a poison's doing are left out. */
export function woundsDealt(changes: readonly Change[]): Map<string, NewWound[]> {
  const dealt = new Map<string, NewWound[]>();
  for (const change of changes) {
    if (change.op !== "create") continue;
    // What is created as a wound has a wound's fields.
    const made = change.items.flatMap(({ type, system }) => (type === "wound" ? [system as NewWound] : []));
    const wounds = made.filter(({ level, type }) => level !== "none" && type);
    if (wounds.length > 0) dealt.set(change.uuid, [...(dealt.get(change.uuid) ?? []), ...wounds]);
  }
  return dealt;
}
