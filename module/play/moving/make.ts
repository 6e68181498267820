/** Makes a planned move: the token first, and then its record. */
import { t } from "../../i18n.ts";
import { freeToolName, type Place, placeOf } from "../../platform/movement.ts";
import { gmIds } from "../../platform/visibility.ts";
import { warn } from "../../refusal.ts";
import { heading } from "../../rules/table/measure.ts";
import type { Point } from "../../rules/table/types.ts";
import { setting } from "../../settings.ts";
import { post } from "../cards/post.ts";
import { cornerFor } from "../table/bases.ts";
import { mayWalk } from "../walking.ts";
import type { MovePlan, Mover, Price } from "./plan.ts";
import { charge, move, type Stride } from "./procedures.ts";
import { furtherStrides, noteStrides } from "./trail.ts";

export const samePoint = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

/** How a GM gets past a refusal. */
export const overruleHint = (): string[] => (game.user.isGM ? [t("Moving.overrule", { tool: freeToolName() })] : []);

function facingAfter({ start, route: { points, against } }: MovePlan): number | null {
  const end = points.at(-1);
  const ahead = end && setting("faceMovement") ? heading(points.at(-2) ?? start, end, start.facing) : null;
  const facing = against?.facing ?? ahead;
  return facing === null ? null : Math.round(facing) % 360;
}

async function record(token: Mover, { route, enemy }: MovePlan, price: Price, stride: Stride): Promise<void> {
  const { actions, used, movesMade, spare, open } = price;
  if (actions === 0) {
    if (open) await noteStrides(open, [...furtherStrides(open), stride]);
    return;
  }
  // How an NPC walks is the GMs' bookkeeping, and would tell of one that nobody has seen.
  const told = !token.hidden && (route.charge ? !enemy?.hidden : token.actor.hasPlayerOwner);
  await post(
    route.charge ? charge : move,
    { actor: token.actor, target: route.charge ? enemy?.actor : null },
    { token: token.uuid, stride, actions, used, movesMade, spare },
    { audience: { whisper: told ? [] : gmIds(), blind: false } },
  );
}

export async function makeMove(token: Mover, plan: MovePlan, elevation: number): Promise<void> {
  const { route, cm, price, refusal } = plan;
  if (refusal) {
    warn([refusal.message, ...overruleHint()].join(" "));
    return;
  }
  const from = placeOf(token);
  const corners = route.points.map((point) => cornerFor(token, point));
  const to: Place = { ...from, ...corners.at(-1), elevation, rotation: facingAfter(plan) ?? from.rotation };
  const walks = !samePoint(from, to);
  // An injured leg is tested once for each move, and not again for what that move has left.
  if (walks && !game.user.isGM && price?.actions !== 0 && !(await mayWalk(token.actor))) return;

  const bent = corners.length > 1;
  if (!bent || (await token.move(corners))) await token.update({ ...to });
  // A module or a Region may have stopped it.
  const reached = placeOf(token);
  if (price && !samePoint(from, reached)) await record(token, plan, price, { from, to: reached, cm, bent });
}
