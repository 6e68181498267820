/** The modifiers that a spell or a talent leaves. Each effect names its source, so that none is given twice. */
import { bodyOf } from "../../documents/snapshot.ts";
import { stableId } from "../../ids.ts";
import type { TimedModifier } from "../../rules/magic/spell.ts";
import { timedModifier } from "../../rules/wounds/conditions.ts";
import { type Running, runningEffects } from "../../rules/wounds/course.ts";
import { endEffect } from "../../rules/wounds/stamps.ts";
import { endAfter } from "../../rules/wounds/time.ts";
import type { Change } from "../commit/changes.ts";
import type { Moment } from "../moment.ts";
import { createConditions, stamp } from "../procedures/facts.ts";

export const modifiersFrom = (actor: Actor.Implementation, source: string, { at, unseen }: Moment): Running[] =>
  runningEffects(bodyOf(actor, unseen), at).filter(
    ({ effect }) => effect.kind === "modifier" && effect.items.includes(source),
  );

/** What the same source gave before is ended, and these take its place. */
export function giveModifiers(
  { id, moment }: { id: string; moment: Moment },
  actor: Actor.Implementation,
  { source, name }: { source: string; name: string },
  modifiers: readonly TimedModifier[],
): Change[] {
  const { at } = moment;
  // A card that was applied while this one waited counts too.
  const earlier = modifiersFrom(actor, source, { ...moment, unseen: new Set([id]) });
  const conditions = earlier.map(({ fact, index }) => ({ id: fact.id, changes: endEffect(fact, index, at) }));
  const effects = modifiers
    .flatMap(({ rounds, ...modifier }) => timedModifier({ ...modifier, at, end: endAfter(at, rounds) }).effects)
    .map((effect) => ({ ...effect, items: [source, ...effect.items] }));
  const facts = effects.length > 0 ? [{ name, at, effects, wound: null }] : [];
  return [...stamp(actor, { conditions }), ...createConditions(id, actor, facts, stableId(id, source))];
}
