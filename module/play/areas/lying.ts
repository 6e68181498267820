/** Which templates are on the table. Nothing stores this: it follows from the cards and the ledger. */
import { outlines } from "../../rules/table/templates.ts";
import type { Point } from "../../rules/table/types.ts";
import { readCard } from "../cards/card.ts";
import { type CardMessage, cardsOfKind, isCard } from "../cards/log.ts";
import { openCards, standingOf } from "../cards/standing.ts";
import { toPixels } from "../table/scene.ts";
import { templateSizes } from "../table/settings.ts";
import { mark } from "./freehand.ts";
import { landed, type Laying, requireWellFormed, sceneFor } from "./laying.ts";
import { type AreaCard, isAreaKind } from "./procedure.ts";

/** A card's template, in its scene's pixels. */
export interface Laid {
  card: AreaCard;
  scene: Scene.Implementation;
  /** Where it came down. */
  polygons: Point[][];
}

export const hasTemplate = (message: ChatMessage.Implementation): message is CardMessage =>
  isCard(message) && isAreaKind(message.system.kind);

export function polygonsOf(laying: Laying): Point[][] {
  const scene = sceneFor(laying);
  return outlines(laying.placement, templateSizes()).map((corners) => corners.map((at) => toPixels(scene, at)));
}

/** Null if it never came down, if its scene is gone or has lost its scale, or if the card makes no sense. */
export function laidBy(message: CardMessage): Laid | null {
  // The kind says which procedure wrote it.
  const card = hasTemplate(message) ? (readCard(message) as AreaCard | null) : null;
  if (!card?.step.done || !card.step.value.drift) return null;
  try {
    requireWellFormed(card.intent.placement);
    return { card, scene: sceneFor(card.intent), polygons: polygonsOf(landed(card.intent, card.step.value.drift)) };
  } catch {
    return null;
  }
}

/** A template that marks lies until it is removed, and one that deals damage for as long as it waits on a GM. */
function lies({ card }: Laid): boolean {
  const standing = standingOf(card);
  return standing === "told" || standing === "unconfirmed" || (standing === "rolled" && !game.users.activeGM);
}

export const lyingTemplates = (): Laid[] =>
  [...cardsOfKind(mark.kind), ...openCards()].flatMap((message) => laidBy(message) ?? []).filter(lies);
