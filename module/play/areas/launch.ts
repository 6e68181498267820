/** The author's side of a template, once it is laid. */
import { audienceOf, currentAudience, gmIds } from "../../platform/visibility.ts";
import { Refusal } from "../../refusal.ts";
import { drive } from "../../rolls/driver.ts";
import { loose } from "../../rules/attack/area.ts";
import type { Drift } from "../../rules/attack/blast.ts";
import type { Placement } from "../../rules/table/templates.ts";
import { momentFor } from "../action-checks.ts";
import type { CardMessage } from "../cards/log.ts";
import { pack } from "../cards/packing.ts";
import { post, requireAuthority } from "../cards/post.ts";
import { now } from "../moment.ts";
import { mark } from "./freehand.ts";
import { landed, type Laying, requireSpot } from "./laying.ts";
import type { AreaCard, AreaIntent, AreaProcedure, Armed, Order } from "./procedure.ts";
import { modelsUnder, openAndCovert } from "./under.ts";

type AnyActor = Actor.Implementation | null;

/** Refuses what can't be done wherever the template is laid. */
export function arm<Own>(
  procedure: AreaProcedure<Own>,
  actor: AnyActor,
  order: Order & Own,
  moment = now(actor),
): Armed {
  const cast = { actor, target: null };
  requireAuthority(game.user, procedure, cast, order);
  return procedure.arm(cast, order, momentFor({ kind: procedure.kind, intent: order }, moment));
}

function aftermathOf(laying: Laying, drift: Drift | null): Pick<AreaIntent, "drift" | "struck" | "unseen"> {
  const covered = drift ? modelsUnder(landed(laying, drift)) : [];
  // Naming an NPC that the fog or a wall keeps from this user would reveal it.
  const unseen = covered
    .filter(
      ({ id, token, actor }) => !token.hidden && !actor.hasPlayerOwner && canvas.tokens?.get(id)?.visible === false,
    )
    .map(({ id }) => id);
  const [open] = openAndCovert(covered, unseen);
  return { drift, struck: open.map(({ id }) => id), unseen };
}

/** Rolls for where it lands, then for those who are there, and posts the card. Throws a `Refusal` before any dice. */
export async function launch<Own extends object>(
  procedure: AreaProcedure<Own>,
  actor: AnyActor,
  order: Order & Own,
  placement: Placement,
): Promise<CardMessage | null> {
  const armed = arm(procedure, actor, order);
  const laying = { ...order, placement };
  requireSpot(laying, armed.ranges);
  // A template that only marks, and can't scatter, is no roll, so the roll mode doesn't hide it.
  const rolls = procedure.kind !== mark.kind || armed.launch.steadiness;
  const chosen = rolls ? currentAudience() : audienceOf(false);
  // The card names whoever takes part.
  const takingPart = [...armed.ranges.map(({ token }) => token), canvas.tokens?.get(order.token)?.document];
  const audience = actor && takingPart.some((token) => token?.hidden) ? { ...chosen, whisper: gmIds() } : chosen;
  const { step, ...begun } = await drive(loose(armed), [], { mine: () => true, interactive: !audience.blind });
  const intent = { ...laying, ...aftermathOf(laying, step.done ? step.value.drift : null) };
  return post(procedure, { actor }, intent, { audience, begun });
}

export const mayHandle = ({ procedure, message }: Pick<AreaCard, "procedure" | "message">): boolean =>
  procedure.kind === mark.kind && (game.user.isGM || message.isAuthor);

export function requireHandle(card: AreaCard): void {
  if (!mayHandle(card)) throw new Refusal("area.notYours");
  if (!game.messages.has(card.id)) throw new Refusal("area.removed");
}

/** Lays a template that only marks somewhere else, with no scatter. */
export async function relay(card: AreaCard, order: Order, placement: Placement): Promise<void> {
  requireHandle(card);
  const laying = { ...order, placement };
  const intent = { ...card.intent, ...laying, ranks: null, ...aftermathOf(laying, { heading: 0, cm: 0 }) };
  const input = mark.prepare({ actor: null, target: null }, intent, now(null));
  await card.message.update({ system: { intent: { ...intent }, ...pack(input), tape: [] } });
}
