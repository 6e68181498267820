/** Taking a move back. The model returns at once, and the GM's client gives back its actions. */
import { findToken } from "../../documents/find.ts";
import { placeOf, putToken } from "../../platform/movement.ts";
import { Refusal } from "../../refusal.ts";
import { askToTakeBack, once } from "../cards/answer.ts";
import { isOpen } from "../cards/standing.ts";
import { now, roundOf } from "../moment.ts";
import { drewReaction } from "../reactions/offers.ts";
import { bondOf } from "../walking.ts";
import { samePoint } from "./ground.ts";
import { isMover, type Mover } from "./plan.ts";
import { furtherStrides, isLastAction, type MoveCard, moveCards, noteStrides, placeAfter, stands } from "./trail.ts";

const endsHere = (card: MoveCard, token: Mover): boolean => samePoint(placeAfter(card), placeOf(token));

/** The card of this round whose last stride left a token where it is. */
export function cardThatBrought(token: Mover): MoveCard | null {
  const card = moveCards(token.actor, roundOf(token.actor)).at(-1);
  return card?.intent.token === token.uuid && endsHere(card, token) ? card : null;
}

/** House default: a player takes back only their own move, and only while it is the last thing that the model did. */
export function requireRetractable(card: MoveCard | null, token: Mover): void {
  if (game.user.isGM) return;
  const { actor } = token;
  const [name, moment] = [actor.party, now(actor)];
  const mine = card?.message.author?.isSelf && isLastAction(card, actor, moment) && endsHere(card, token);
  if (!card || !mine || moment.turn || bondOf(actor, moment)) throw new Refusal("moving.settled", { name });
  if (drewReaction(card.id)) throw new Refusal("moving.reactedTo", { name });
}

async function retractCard(card: MoveCard): Promise<void> {
  // No GM has seen it, and none can be applying it now.
  if (isOpen(card.message) && !game.users.activeGM) await card.message.delete();
  else await askToTakeBack(card);
}

/** Strikes a card's last stride from the record, once the token is back. */
export async function retractStride(card: MoveCard): Promise<void> {
  const further = furtherStrides(card);
  await (further.length > 0 ? noteStrides(card, further.slice(0, -1)) : retractCard(card));
}

/** The card's button, which takes back all of its strides. */
export function takeBack(card: MoveCard): Promise<void> {
  return once(card.id, async () => {
    const token = findToken(card.intent.token);
    if (!token || !isMover(token)) throw new Refusal("gone.actor");
    if (!stands(card.message)) return;
    requireRetractable(card, token);
    await putToken(token, card.intent.stride.from);
    await retractCard(card);
  });
}
