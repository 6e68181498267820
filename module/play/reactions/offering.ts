/** Which moves give rise to offers. Only the commit queue posts them. */
import { type Place, placeOf } from "../../platform/movement.ts";
import { audienceOf } from "../../platform/visibility.ts";
import type { Base } from "../../rules/table/types.ts";
import { type Card, castOf } from "../cards/card.ts";
import { post } from "../cards/post.ts";
import { entryFor } from "../commit/ledger.ts";
import { roundOf } from "../moment.ts";
import { baseWhen, enemiesLeft, engagedWith, type Parting, retreatOf, surroundingsOf } from "../moving/ground.ts";
import type { Stride } from "../moving/procedures.ts";
import { isMoveCard, type MoveCard } from "../moving/trail.ts";
import { readingOf } from "../situation.ts";
import { baseOf } from "../table/bases.ts";
import { offer, type OfferIntent, type Opening, openOffers, type Reaction, turnOf } from "./offers.ts";
import { choicesFor, moverAt } from "./options.ts";
import { reactionSetting } from "./settings.ts";

type TokenDoc = TokenDocument.Implementation;
type Source = Pick<OfferIntent, "cause" | "nudges">;

function openingOf(reaction: Reaction, mover: TokenDoc, from: Required<Base>, reactor: TokenDoc): Opening {
  // A charger runs into the range of anything.
  const reading = { ...readingOf(reactor, mover, 0, from), range: true };
  return { reaction, mover: mover.uuid, reactor: reactor.uuid, reading };
}

/** Whether a charge must wait for its target. With no GM online there is nobody to make the offer. */
export const wouldOfferShot = (charger: TokenDoc, target: TokenDoc): boolean =>
  !!game.users.activeGM && choicesFor(openingOf("shot", charger, baseOf(charger), target)).length > 0;

async function makeOffer(source: Source, reaction: Reaction, mover: TokenDoc, from: Required<Base>, reactor: TokenDoc) {
  const opening = openingOf(reaction, mover, from, reactor);
  const isAsked = openOffers().some(
    ({ intent }) =>
      intent.reaction === reaction && intent.mover === opening.mover && intent.reactor === opening.reactor,
  );
  if (isAsked || choicesFor(opening).length === 0) return;
  const timing = { turn: turnOf(reactor.actor), made: Date.now(), seconds: reactionSetting("reactionSeconds") };
  // What an NPC could do is the GMs' business.
  const audience = audienceOf(!reactor.actor?.hasPlayerOwner);
  const cast = { actor: mover.actor, target: reactor.actor };
  await post(offer, cast, { ...opening, ...source, ...timing }, { audience, unattended: true });
}

async function offerAttacks(source: Source, mover: TokenDoc, enemies: Parting[]): Promise<void> {
  for (const { token, mover: from } of enemies) await makeOffer(source, "opportunity", mover, from, token);
}

function leftBy(token: TokenDoc, { from, to, bent, via }: Omit<Stride, "cm">): Parting[] {
  const corners = bent ? via?.map((corner) => baseWhen(token, corner)) : [];
  return enemiesLeft(baseWhen(token, from), baseWhen(token, to), surroundingsOf(token), corners);
}

/**
 * Offers the free attack to each enemy whose contact a token broke by going from `from` to where it now stands. Call it
 * from `onApplied`, with the id of the card that moved the token.
 */
export async function offerOpportunities(cause: string, token: TokenDoc, from: Place): Promise<void> {
  const stride = { from, to: placeOf(token), bent: false };
  if (moverAt(token.uuid)) await offerAttacks({ cause, nudges: 0 }, token, leftBy(token, stride));
}

async function offerShot(card: MoveCard, charger: TokenDoc): Promise<void> {
  const { from, to } = card.intent.stride;
  const { target } = castOf(card);
  const met = engagedWith(baseWhen(charger, to), surroundingsOf(charger));
  const charged = met.find(({ token }) => token.actor?.uuid === target?.uuid);
  if (charged) await makeOffer({ cause: card.id, nudges: 0 }, "shot", charger, baseWhen(charger, from), charged.token);
}

/** The token of a move, unless its round is over, as it may be for a card that waited for a GM. */
function freshMover(card: MoveCard): TokenDoc | null {
  const token = moverAt(card.intent.token);
  return token && roundOf(token.actor) === card.message.system.round ? token : null;
}

/** For a card's nth nudge, which no commit tells of. */
export async function offerAfterNudge(card: MoveCard, stride: Stride, nudges: number): Promise<void> {
  const token = entryFor(card.id)?.state === "applied" ? freshMover(card) : null;
  if (token) await offerAttacks({ cause: card.id, nudges }, token, leftBy(token, stride));
}

/** The GM's client reads the table itself, so a card can't hide what it provokes. */
export async function offerAfterMove(card: Card): Promise<void> {
  if (!isMoveCard(card)) return;
  const [token, { kind }, { stride }] = [freshMover(card), card.procedure, card.intent];
  if (!token) return;
  const mover = baseWhen(token, stride.from);
  const trapped = (): Parting[] =>
    retreatOf(token, stride.from).cornered
      ? engagedWith(mover, surroundingsOf(token)).map((enemy) => ({ ...enemy, mover }))
      : [];
  const provoked = kind === "disengage" ? trapped() : leftBy(token, stride);
  await offerAttacks({ cause: card.id, nudges: 0 }, token, provoked);
  if (kind === "charge") await offerShot(card, token);
}
