/** Makes a planned move: the token first, and then its record. */
import { t } from "../../i18n.ts";
import { freeToolName, type Place, placeOf, restOfWalk, walkToken } from "../../platform/movement.ts";
import { audienceOf } from "../../platform/visibility.ts";
import { type Refusal, warn } from "../../refusal.ts";
import { heading } from "../../rules/table/measure.ts";
import { setting } from "../../settings.ts";
import { post } from "../cards/post.ts";
import { roundOf } from "../moment.ts";
import { wouldOfferShot } from "../reactions/offering.ts";
import { cornerFor } from "../table/bases.ts";
import { mayWalk } from "../walking.ts";
import { disarm } from "./armed.ts";
import { samePoint } from "./ground.ts";
import type { MovePlan, Mover } from "./plan.ts";
import { type Deed, type MoveIntent, MOVEMENTS, PACED } from "./procedures.ts";
import { furtherStrides, moveCards, noteStrides, placeAfter } from "./trail.ts";

type TokenDoc = TokenDocument.Implementation;

/** How a GM gets past a refusal. */
export const overruleHint = ({ overrulable }: Refusal): string[] =>
  game.user.isGM ? [t(overrulable ? "Moving.overruleEither" : "Moving.overrule", { tool: freeToolName() })] : [];

function facingAfter({ start, route: { points, against } }: MovePlan): number | null {
  const end = points.at(-1);
  const ahead = end && setting("faceMovement") ? heading(points.at(-2) ?? start, end, start.facing) : null;
  const facing = against?.facing ?? ahead;
  return facing === null ? null : Math.round(facing) % 360;
}

/** `enemy` is whom a charge or a shift ends against. */
export async function postMove(
  deed: Deed,
  token: Mover,
  intent: Omit<MoveIntent, "token">,
  enemy?: TokenDoc,
): Promise<void> {
  const paced = PACED.includes(deed);
  const target = paced ? undefined : enemy;
  // How an NPC walks is the GMs' bookkeeping, and would tell of one that nobody has seen.
  const seen = paced || deed === "obstacle" ? token.actor.hasPlayerOwner : !target?.hidden;
  await post(
    MOVEMENTS[deed],
    { actor: token.actor, target: target?.actor ?? null },
    { ...intent, token: token.uuid },
    { audience: audienceOf(!seen || token.hidden) },
  );
}

/** A walk that was recorded while a Region kept it paused gets the rest as a further stride, which is paid for already. */
async function noteRest(token: Mover, round: string, from: Place, rest: Promise<Place | null>): Promise<void> {
  const to = await rest;
  if (!to || samePoint(from, to)) return;
  const card = moveCards(token.actor, round).at(-1);
  if (card && samePoint(placeAfter(card), from))
    await noteStrides(card, [...furtherStrides(card), { from, to, cm: 0, bent: true }]);
}

export async function makeMove(token: Mover, plan: MovePlan, elevation: number): Promise<void> {
  const { deed, route, cm, price, refusal, objections } = plan;
  if (refusal) {
    warn([refusal.message, ...overruleHint(refusal)].join(" "));
    return;
  }
  const [from, enemy] = [placeOf(token), plan.enemy?.token];
  const corners = route.points.map((point) => cornerFor(token, point));
  const to: Place = { ...from, ...corners.at(-1), elevation, rotation: facingAfter(plan) ?? from.rotation };
  const walks = !samePoint(from, to);
  // An injured leg is tested once for each move, and not again for what that move has left.
  if (walks && !game.user.isGM && price?.actions !== 0 && !(await mayWalk(token.actor))) return;

  const awaits = walks && deed === "charge" && !!enemy && wouldOfferShot(token, enemy);
  const bent = corners.length > 1;
  if (!awaits) await walkToken(token, to, corners.slice(0, -1));
  // A module or a Region may have stopped it.
  const end = awaits ? to : placeOf(token);
  const via = bent && deed !== "shift" && samePoint(end, to) && { via: corners.slice(0, -1) };
  const stride = { from, to: end, cm, bent, ...via };
  if (!price || samePoint(from, stride.to)) return;
  disarm(token);
  const [round, rest] = [roundOf(token.actor), restOfWalk(token)];

  const { actions, used, movesMade, spare, open } = price;
  const marks = { ...(awaits && { awaits }), ...(objections.length > 0 && { objections }) };
  if (actions > 0) await postMove(deed, token, { stride, actions, used, movesMade, spare, ...marks }, enemy);
  else if (open) await noteStrides(open, [...furtherStrides(open), stride]);
  noteRest(token, round, end, rest).catch(reportError);
}
