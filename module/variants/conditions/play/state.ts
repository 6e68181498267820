/** Between an actor's documents and the plain data that the rules take. */
import { nameOf } from "../../../i18n.ts";
import { stableId } from "../../../ids.ts";
import { type Cast, required } from "../../../play/cards/procedure.ts";
import type { Change, ItemSource } from "../../../play/commit/changes.ts";
import { entryFor } from "../../../play/commit/ledger.ts";
import { setStored } from "../../../play/commit/stored.ts";
import type { Moment } from "../../../play/moment.ts";
import { create, differences } from "../../../play/procedures/facts.ts";
import { systemPath } from "../../../system.ts";
import { NEW } from "../rules/onset.ts";
import { type Active, activeAt, type Fact, labelOf, type Sufferer, type Vitals } from "../rules/sufferer.ts";
import { slugOf } from "../rules/table.ts";
import { areConditionsOn, ITEM_TYPE, requireConditionsOn } from "../settings.ts";

type AnyActor = Actor.Implementation;

// The type and the actors' added field are kept from the typings, which the core shares. Hence the casts here.
export const isCombatCondition = (item: Item.Implementation): boolean => (item.type as string) === ITEM_TYPE;

// As above.
const stored = (item: Item.Implementation) => item.system as unknown as Fact & { card: string };

// As above.
export const vitalsOf = (actor: AnyActor): Vitals => (actor.system as unknown as { vitals: Vitals }).vitals;

export function factOf(item: Item.Implementation): Fact {
  const { kind, grade, location, other, pickedAt, at, end, endedAt, playedTo } = stored(item);
  return { id: item.id ?? "", kind, grade, location, other, pickedAt, at, end, endedAt, playedTo };
}

/** Without those that the `unseen` cards created. */
export const factsOf = (actor: AnyActor, unseen: ReadonlySet<string> = new Set()): Fact[] =>
  actor.items.filter((item) => isCombatCondition(item) && !unseen.has(stored(item).card)).map(factOf);

export const suffererOf = (actor: AnyActor, unseen?: ReadonlySet<string>): Sufferer => ({
  vitals: vitalsOf(actor),
  facts: factsOf(actor, unseen),
});

/** As a card's author saw them. Otherwise one that was ended or replaced since would make a fair card stale. */
function factsSeen(actor: AnyActor, unseen: ReadonlySet<string> = new Set()): Fact[] {
  const ended = [...unseen]
    .flatMap((card) => entryFor(card)?.changes ?? [])
    .flatMap((change) =>
      change.op === "set" && change.fields.some(({ path }) => path === "system.endedAt") ? change.uuid : [],
    );
  return factsOf(actor, unseen).map((fact) =>
    ended.includes(`${actor.uuid}.Item.${fact.id}`) ? { ...fact, endedAt: null } : fact,
  );
}

/** The conditions that count: none while the switch is off. Without a moment, as of now. */
export const activeOn = (actor: AnyActor, moment?: Pick<Moment, "at" | "unseen">): Active[] =>
  areConditionsOn() && actor.isUltenor
    ? activeAt(factsSeen(actor, moment?.unseen), moment?.at ?? game.time.worldTime)
    : [];

export function requireSufferer(cast: Cast, role: keyof Cast): AnyActor {
  requireConditionsOn();
  return required(cast, role);
}

function sourceOf(card: string, actor: AnyActor, { id, ...fact }: Fact): ItemSource {
  const [slug, name] = [slugOf(fact), nameOf(labelOf(fact))];
  return {
    ...{ _id: stableId(card, actor.uuid, id), type: ITEM_TYPE, name, img: systemPath(`assets/icons/${slug}.svg`) },
    system: { ...fact, card, slug, stockName: name },
  };
}

/** The changes that make an actor's stored facts these, for the fields that `written` takes. */
function stamps(actor: AnyActor, { facts }: Sufferer, written: (path: string) => boolean): Change[] {
  return facts.flatMap((fact): Change[] => {
    const item = actor.items.get(fact.id);
    const fields = item ? differences("system", factOf(item), fact).filter(({ path }) => written(path)) : [];
    return item && fields.length > 0 ? [{ op: "set", uuid: item.uuid, fields }] : [];
  });
}

const CURSOR = "system.playedTo";

/** How far each fact has been played. These changes are never undone, so that an event happens once. */
export const cursorChanges = (actor: AnyActor, after: Sufferer): Change[] =>
  stamps(actor, after, (path) => path === CURSOR);

export function changesTo(card: string, actor: AnyActor, after: Sufferer): Change[] {
  const fields = differences("system.vitals", vitalsOf(actor), after.vitals).map((one) => ({ ...one, relative: true }));
  const begun = after.facts.filter(({ id }) => id.startsWith(NEW)).map((fact) => sourceOf(card, actor, fact));
  return [
    ...setStored(actor.uuid, fields),
    ...stamps(actor, after, (path) => path !== CURSOR),
    ...create(actor, begun),
  ];
}

/** The changes by which a card alters an actor now. Planned a second time, it doesn't build on its own facts. */
export const altering = (card: string, actor: AnyActor, alter: (before: Sufferer, at: number) => Sufferer): Change[] =>
  changesTo(card, actor, alter(suffererOf(actor, new Set([card])), game.time.worldTime));
