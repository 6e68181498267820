/** From an order for a template to its card: placing, launching and targeting. */
import { place, requireInView } from "../canvas/templates/placing.ts";
import { viewedScene } from "../canvas/view.ts";
import { viewedLevel } from "../platform/areas.ts";
import { levelOf } from "../platform/levels.ts";
import { arm, launch, mayHandle, relay, requireHandle } from "../play/areas/launch.ts";
import { type Stance, userOf } from "../play/areas/laying.ts";
import { laidBy, lyingTemplates } from "../play/areas/lying.ts";
import type { AreaCard, AreaProcedure, Order } from "../play/areas/procedure.ts";
import type { CardMessage } from "../play/cards/log.ts";
import { mayRead } from "../play/cards/reader.ts";
import { deleteMessages } from "../play/commit/settle.ts";
import { baseOf } from "../play/table/bases.ts";
import { pixelsPerCm } from "../play/table/scene.ts";
import { orWarn, Refusal } from "../refusal.ts";

/** Refuses where there is no scene in view, or it can't be measured. */
export function measuredScene(): Scene.Implementation {
  const scene = viewedScene();
  if (!scene) throw new Refusal("area.noScene");
  pixelsPerCm(scene);
  return scene;
}

export function stanceOf(user: TokenDocument.Implementation | undefined, centred = false): Stance {
  const scene = measuredScene().id ?? "";
  if (!user) return { scene, level: viewedLevel(), token: "", centred: false };
  // A base of no size is refused before anything opens.
  baseOf(user);
  return { scene, level: levelOf(user), token: user.id ?? "", centred };
}

/** After a blind roll, the targets would tell where it landed. */
function targetVictims(message: CardMessage | null): void {
  const laid = message && laidBy(message);
  if (!laid || laid.scene !== viewedScene()) return;
  const struck = mayRead(laid.card.message) ? laid.card.intent.struck : [];
  for (const token of canvas.tokens?.placeables ?? []) {
    const wanted = struck.includes(token.id);
    if (wanted !== game.user.targets.has(token)) token.setTarget(wanted, { releaseOthers: false });
  }
}

/** Refuses at once what can't be done anywhere; otherwise the placing has begun when this returns. */
export function lay<Own extends object>(
  procedure: AreaProcedure<Own>,
  actor: Actor.Implementation | null,
  order: Order & Own,
): void {
  const placing = place(order, arm(procedure, actor, order).ranges);
  void orWarn(async () => {
    const placement = await placing;
    if (placement) targetVictims(await launch(procedure, actor, order, placement));
  });
}

export async function moveTemplate(card: AreaCard): Promise<void> {
  requireHandle(card);
  const { centred, kind, reach } = card.intent;
  requireInView(card.intent);
  const order = { ...stanceOf(userOf(card.intent), centred), kind, reach };
  const placement = await place(order);
  if (!placement) return;
  await relay(card, order, placement);
  targetVictims(card.message);
}

export async function removeTemplate(card: AreaCard): Promise<void> {
  requireHandle(card);
  await card.message.delete();
}

/** Removes this user's templates from the scene in view; a GM removes everyone's. */
export async function clearTemplates(): Promise<void> {
  const own = lyingTemplates().filter(({ card, scene }) => scene === canvas.scene && mayHandle(card));
  if (own.length === 0) throw new Refusal("area.noneLying");
  await deleteMessages(own.map(({ card }) => card.message));
}
