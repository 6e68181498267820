/** Where each kind of card says how it is drawn, and what its buttons do. */
import type { Card } from "../../play/cards/card.ts";
import type { Procedure } from "../../play/cards/procedure.ts";
import type { Block, CardView } from "./view.ts";

type Press = (card: Card, value: string) => unknown;

const views = new Map<string, (card: Card) => CardView>();
const notes: ((card: Card) => Block[])[] = [];
const buttons = new Map<string, Press>();

export function show<Intent, Input, Outcome>(
  { kind }: Procedure<Intent, Input, Outcome>,
  view: (card: Card<Intent, Input, Outcome>) => CardView,
): void {
  // The kind says which procedure wrote the card.
  views.set(kind, (card) => view(card as Card<Intent, Input, Outcome>));
}

/** Blocks that go under those of any card. */
export function addCardNotes(source: (card: Card) => Block[]): void {
  notes.push(source);
}

/** A kind with no view of its own is told by its title. */
export function viewOf(card: Card): CardView {
  const view = views.get(card.procedure.kind)?.(card) ?? {};
  return { ...view, blocks: [...(view.blocks ?? []), ...notes.flatMap((source) => source(card))] };
}

/** What a card's button with this action does; `value` is the button's. A refusal becomes a warning. */
export function onButton(action: string, press: Press): void {
  buttons.set(action, press);
}

export const pressButton = (action: string, card: Card, value: string): unknown => buttons.get(action)?.(card, value);
