/**
 * Accounts for every wound from the server's side: its stream of writes, and the world that it stores. It uses none of
 * the code that commits, and remembers the cards and entries that the chat and the ledger have long dropped.
 */
import { applyDelta } from "../../../sandbox/shared/actor-delta.ts";
import { covertHitsOf, hitsOf, organsOf } from "./due.ts";

const LEDGER_KEEPS = 500;
const STRUCK = ["cell", "manual"];

export class Oracle {
  /** The `system` of each card ever posted. */
  readonly cards = new Map();
  /** The entry that stands for each card. */
  readonly entries = new Map();
  readonly #bySeq = new Map<number, string>();
  readonly #overruled = new Set<string>();
  /** Each wound ever created, by its uuid: its victim, its card and how often it was created. */
  readonly #created = new Map();
  /** The uuid of every item ever created, of any type. */
  readonly #items = new Set<string>();
  readonly #settingKeys = new Map<string, string>();
  readonly #faults = new Set<string>();

  get woundsDealt(): number {
    return this.#created.size;
  }

  read(writes) {
    for (const { action, documentName, parentUuid, data } of writes) {
      for (const source of action === "delete" ? [] : data) {
        if (documentName === "Setting") this.#readSetting(source);
        else if (documentName === "ChatMessage") this.#readMessage(source);
        else if (documentName === "Item" && action === "create") this.#readItem(parentUuid, source);
      }
    }
  }

  #readItem(victim: string, { _id, type, system }) {
    const uuid = `${victim}.Item.${_id}`;
    this.#items.add(uuid);
    const times = (this.#created.get(uuid)?.times ?? 0) + 1;
    if (type === "wound") this.#created.set(uuid, { victim, card: system.card, times });
  }

  #readMessage({ _id, type, system }) {
    // An event with a fixed id may come again once both the chat and the ledger have dropped it.
    if (type === "card" && this.entries.get(_id)?.seq <= this.#bySeq.size - LEDGER_KEEPS) this.entries.delete(_id);
    const card = this.cards.get(_id) ?? (type === "card" && { kind: system.kind, actor: system.actor, at: system.at });
    if (!card || !system) return;
    this.cards.set(_id, card);
    // A card that waited for an answer gets its outcome later.
    card.target ??= system.target;
    if (system.outcome) card.hits = hitsOf({ intent: {}, target: card.target, ...system });
    if (system.intent?.struck) card.area = system;
  }

  #readSetting({ _id, key = this.#settingKeys.get(_id), value }) {
    this.#settingKeys.set(_id, key);
    if (!key?.startsWith("ultenor.ledger") || !value) return;
    for (const { seq, card, kind, state, pending, cause, changes, aside } of JSON.parse(value).entries) {
      const first = this.#bySeq.get(seq) ?? card;
      if (first !== card) this.#faults.add(`the ledger's entry ${seq} went to both ${first} and ${card}`);
      this.#bySeq.set(seq, card);
      const before = this.entries.get(card);
      if (before?.seq > seq) continue;
      if (before?.state === "refused" && before.seq < seq) this.#overruled.add(card);
      else if (before && before.seq < seq) this.#faults.add(`the ${kind} card ${card} was settled twice`);
      const creations = changes.filter(({ op }) => op === "create");
      this.entries.set(card, { seq, kind, state, pending: !!pending, cause: cause?.key, creations, aside });
    }
  }

  /** What is wrong with a world that has come to rest. */
  faultsIn(world): string[] {
    const victims = woundsByVictim(world);
    return [
      ...this.#faults,
      ...this.#uncaused(victims),
      ...this.#lost(victims),
      ...this.#unmade(victims),
      ...this.#untrue(victims),
      ...this.#paidTwice(),
    ];
  }

  #isApplied = (card: string): boolean => this.entries.get(card)?.state === "applied";

  *#uncaused(victims) {
    for (const [victim, wounds] of victims) {
      const seen = new Set();
      for (const { _id, system } of wounds) {
        const { card, origin, at, type, location, level, effects } = system;
        const state = this.entries.get(card)?.state ?? "not in the ledger";
        if (state !== "applied") yield `${victim} has the wound ${_id}, whose card ${card} is ${state}`;
        const likeness = JSON.stringify([card, origin, at, type, location, level, effects]);
        if (seen.has(likeness)) yield `${victim} has a wound of the card ${card} twice`;
        seen.add(likeness);
      }
    }
  }

  *#lost(victims) {
    for (const [uuid, { victim, card, times }] of this.#created) {
      const isThere = victims.get(victim)?.some(({ _id }) => uuid.endsWith(_id)) ?? true;
      if (!isThere && this.#isApplied(card)) yield `the wound ${uuid} is gone, though its card ${card} stands`;
      if (times > 1 && this.cards.get(card)?.hits) yield `the wound ${uuid} was made ${times} times`;
    }
    for (const [card, { pending }] of this.entries) if (pending) yield `the card ${card} is left half made`;
  }

  /** Whatever the ledger says that a card created has reached the server, even if the card tells of no damage. */
  *#unmade(victims) {
    for (const [card, { kind, creations }] of this.entries) {
      const due = this.#isApplied(card) ? creations.filter(({ uuid }) => victims.has(uuid)) : [];
      for (const uuid of due.flatMap(({ uuid, items }) => items.map(({ _id }) => `${uuid}.Item.${_id}`))) {
        if (!this.#items.has(uuid)) yield `the ${kind} card ${card} never made ${uuid}`;
      }
    }
  }

  /** A card that tells of damage has left just that on each victim, and nothing on anyone else. */
  *#untrue(victims) {
    const line = (victim, { damage, location }) => `${damage} to the ${location ?? "body"} of ${victim}`;
    const found = new Map<string, string[]>();
    for (const [victim, wounds] of victims) {
      for (const { system } of wounds.filter(({ system }) => STRUCK.includes(system.origin))) {
        found.set(system.card, [...(found.get(system.card) ?? []), line(victim, system)]);
        const organs = wounds.filter((other) => other.system.card === system.card && other.system.origin === "organ");
        if (organs.length !== organsOf(system)) yield `${line(victim, system)} has struck ${organs.length} organs`;
      }
    }
    for (const [id, card] of this.cards) {
      if (!card.hits || !this.#isApplied(id)) continue;
      card.covert ??= covertHitsOf(card.area, this.entries.get(id).aside);
      const hits = [...card.hits, ...card.covert];
      for (const hit of hits) hit.victim ??= [...victims.keys()].find((uuid) => victims.get(uuid).token === hit.token);
      const told = hits.filter(({ victim }) => victims.has(victim)).map((hit) => line(hit.victim, hit));
      const [due, made] = [told, found.get(id) ?? []].map((wounds) => wounds.sort().join(", "));
      if (due !== made) yield `the ${card.kind} card ${id} tells of [${due}], and the world has [${made}]`;
    }
  }

  /** One point of Virtude a round is the most, unless a GM overrules. */
  *#paidTwice() {
    const paid = new Set();
    for (const [id, { kind, actor, at }] of this.cards) {
      if (kind !== "virtue" || !this.#isApplied(id) || this.#overruled.has(id)) continue;
      if (paid.has(`${actor.uuid} ${at}`)) yield `${actor.name} paid for Virtude twice at ${at} s`;
      paid.add(`${actor.uuid} ${at}`);
    }
  }
}

/** By each actor's uuid: its wounds, and as their `token` the id of the token that stands for it. */
function woundsByVictim({ actors, scenes: [scene] }) {
  const woundsOf = ({ items = [] }) => items.filter(({ type }) => type === "wound");
  const victims = new Map(actors.map((actor) => [`Actor.${actor._id}`, woundsOf(actor)]));
  for (const { _id, actorId, actorLink, delta } of scene.tokens) {
    const uuid = `${actorLink ? "" : `Scene.${scene._id}.Token.${_id}.`}Actor.${actorId}`;
    const base = actors.find((actor) => actor._id === actorId);
    if (!actorLink) victims.set(uuid, woundsOf(applyDelta(base, delta ?? {})));
    victims.get(uuid).token = _id;
  }
  return victims;
}
