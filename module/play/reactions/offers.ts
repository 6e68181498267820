/**
 * An offer asks a model's owners whether it reacts. It changes nothing itself: the reaction is a card of its own, whose
 * intent names the offer. The offer's tape says how it ended, and is empty while it is open.
 */
import { combatOf } from "../../documents/combat.ts";
import type { Reading } from "../../rules/attack/situation.ts";
import type { Rule } from "../../rules/dice/request.ts";
import { type Card, readCard } from "../cards/card.ts";
import { type CardMessage, cardsOfKind, isCard, recentCards } from "../cards/log.ts";
import type { Procedure } from "../cards/procedure.ts";
import { standingOf } from "../cards/standing.ts";
import { entries, entryFor } from "../commit/ledger.ts";
import { stands } from "../moving/trail.ts";

export type Reaction = "shot" | "opportunity";

/** The kind of card that each is, when it is made with a weapon. */
export const BLOWS = { shot: "reactionShot", opportunity: "opportunity" } as const;

export const ENDINGS = ["declined", "lapsed", "taken"] as const;
export type Ending = (typeof ENDINGS)[number];

/** What a move has laid its model open to. */
export interface Opening {
  reaction: Reaction;
  /** The tokens' uuids. */
  mover: string;
  reactor: string;
  /** The mover as the reactor saw it, before it moved. */
  reading: Reading;
}

export interface OfferIntent extends Opening {
  /** The card that gave rise to it, and how many nudges had been added to that card. */
  cause: string;
  nudges: number;
  turn: string;
  /** When it was made, by its author's clock, and for how many seconds. */
  made: number;
  seconds: number;
}

/** Its actor is the model that moves, and its target the one that is asked. */
export type Offer = Card<OfferIntent, object, Ending>;

export const offer: Procedure<OfferIntent, object, Ending> = {
  kind: "offer",
  gmOnly: true,
  prepare: () => ({}),
  *rule(): Rule<Ending> {
    const [choice = 0] = yield {
      kind: "choice",
      purpose: "react",
      options: ENDINGS.length,
      suggested: 1,
      by: "target",
    };
    return ENDINGS[choice] ?? "lapsed";
  },
  brief: (ending) => ({ ending }),
};

/** Anyone can post a message, but only a GM's is an offer. */
export function readOffer(message: ChatMessage.Implementation | undefined): Offer | null {
  const real = isCard(message) && message.system.kind === offer.kind && message.author?.isGM;
  // The kind says which procedure wrote the card.
  return real ? (readCard(message) as Offer | null) : null;
}

/** Those whose ending is not yet written on them. */
export const unsettledOffers = (): Offer[] =>
  cardsOfKind(offer.kind)
    .filter(({ id, system }) => system.tape.length === 0 && !entryFor(id ?? ""))
    .flatMap((message) => readOffer(message) ?? []);

export const isAsking = (card: Offer): boolean => standingOf(card) === "declared";

export const openOffers = (): Offer[] => unsettledOffers().filter(isAsking);

/** The id of the offer that an intent says it answers. */
export function offerNamedBy(intent: unknown): string | null {
  const named: unknown = typeof intent === "object" && intent !== null && Reflect.get(intent, "offer");
  return typeof named === "string" ? named : null;
}

/** The reactions that wait or are applied. */
const reactions = (): CardMessage[] =>
  recentCards().filter((message) => offerNamedBy(message.system.intent) !== null && stands(message));

export const reactionsTo = (id: string): CardMessage[] =>
  reactions().filter(({ system }) => offerNamedBy(system.intent) === id);

/** Whether anyone has reacted to a card. */
export const drewReaction = (cause: string): boolean =>
  reactions().some(
    ({ system }) => readOffer(game.messages.get(offerNamedBy(system.intent) ?? ""))?.intent.cause === cause,
  );

export const reactionOf = (kind: string): Reaction => (kind === BLOWS.opportunity ? "opportunity" : "shot");

/** Whether a model has made this reaction in a round. The ledger remembers a blow even once the chat is cleared. */
export function hasReacted({ uuid }: Actor.Implementation, reaction: Reaction, round: string): boolean {
  const cast = new Set(reactions().flatMap(({ id, system }) => (reactionOf(system.kind) === reaction ? [id] : [])));
  return entries().some(
    (entry) =>
      entry.state === "applied" &&
      entry.round === round &&
      entry.actor?.uuid === uuid &&
      (entry.kind === BLOWS[reaction] || cast.has(entry.card)),
  );
}

/** It changes whenever the tracker moves on. */
export function turnOf(actor: Actor.Implementation | null): string {
  const combat = actor && combatOf(actor);
  return combat ? [combat.id, combat.round, combat.combatant?.id].join("/") : "";
}

/** When this client saw each offer arrive. Its clock may not agree with the GM's. */
const arrivals = new Map<string, number>();

export function noteArrival(message: ChatMessage.Implementation): void {
  if (isCard(message) && message.system.kind === offer.kind) arrivals.set(message.id ?? "", Date.now());
}

export function secondsLeft({ id, intent: { made, seconds } }: Offer): number {
  if (!arrivals.has(id)) arrivals.set(id, Math.min(made, Date.now()));
  return Math.max(0, seconds - (Date.now() - (arrivals.get(id) ?? made)) / 1000);
}
