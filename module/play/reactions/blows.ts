/** The two attacks that are reactions, and the check that any reaction answers a real offer. */
import { canonical } from "../../json.ts";
import { Refusal } from "../../refusal.ts";
import { type Mode, situationFrom } from "../../rules/attack/situation.ts";
import type { Cast } from "../cards/procedure.ts";
import type { Change } from "../commit/changes.ts";
import { entryFor } from "../commit/ledger.ts";
import type { Ridden } from "../commit/riders.ts";
import { forbid } from "../overrule.ts";
import { type BlowProcedure, blowProcedure, type Twist } from "../procedures/attack.ts";
import {
  BLOWS,
  hasReacted,
  isAsking,
  type Offer,
  offerNamedBy,
  type Reaction,
  reactionOf,
  readOffer,
} from "./offers.ts";

/** The id of the offer. It is "" while a reaction is only being looked at, and no GM's client applies that. */
export interface Answering {
  offer: string;
}

export const MODES: Readonly<Record<Reaction, Mode>> = { shot: "direct", opportunity: "melee" };

function reactionBlow(reaction: Reaction, twist: Partial<Twist<Answering>>): BlowProcedure<Answering> {
  return blowProcedure<Answering>({
    ...twist,
    kind: BLOWS[reaction],
    reaction: true,
    check({ actor, intent }) {
      const id = offerNamedBy(intent);
      if (id === null) throw new Refusal("reaction.noOffer", { name: actor.party });
      const { reading } = readOffer(game.messages.get(id))?.intent ?? intent.situation;
      // A shot's distance is cut to its weapon's range.
      const asOffered = canonical(intent.situation, ["distance"]) === canonical(situationFrom(reading), ["distance"]);
      if (intent.mode !== MODES[reaction] || !asOffered) throw new Refusal("stale");
    },
  });
}

export const REACTION_BLOWS: Readonly<Record<Reaction, BlowProcedure<Answering>>> = {
  shot: reactionBlow("shot", { passiveOnly: true }),
  opportunity: reactionBlow("opportunity", { actions: 0 }),
};

const isBetween = (card: Offer, { actor, target }: Cast): boolean =>
  card.target?.uuid === actor?.uuid && card.actor?.uuid === target?.uuid;

/** Rides on every commit, so that a reaction of any kind, a spell too, is refused unless its offer is open. */
export function vetReaction(played: Ridden): Change[] {
  const { actor, intent, procedure, moment } = played;
  const id = offerNamedBy(intent);
  if (id === null || !actor) return [];
  const [card, reaction, name] = [readOffer(game.messages.get(id)), reactionOf(procedure.kind), actor.party];
  if (card?.intent.reaction !== reaction || !isBetween(card, played)) forbid(moment, "reaction.noOffer", { name });
  else if (hasReacted(actor, reaction, moment.round)) forbid(moment, `reaction.once.${reaction}`, { name });
  else if (!isAsking(card) || entryFor(card.intent.cause)?.state !== "applied") {
    forbid(moment, "reaction.closed", { name });
  }
  return [];
}
