/**
 * Moves made by hand. Foundry lets a system veto a movement but not redirect it, so one that must be counted or end
 * elsewhere is vetoed and made again from here. Pushes, a GM's Undo and macros aren't made by hand, and pass untouched.
 */
import { controlledTokens } from "../../documents/find.ts";
import { cornersOf, movesFreely, placeOf, putToken } from "../../platform/movement.ts";
import { orWarn } from "../../refusal.ts";
import type { Point } from "../../rules/table/types.ts";
import { roundOf } from "../moment.ts";
import { cornerFor } from "../table/bases.ts";
import { mayWalk } from "../walking.ts";
import { armedFor } from "./armed.ts";
import { samePoint } from "./ground.ts";
import { makeMove } from "./make.ts";
import { isMover, type Mover, planMove } from "./plan.ts";
import { cardThatBrought, requireRetractable, retractStride } from "./take-back.ts";
import { lastStride, type MoveCard } from "./trail.ts";

type TokenDoc = TokenDocument.Implementation;
export type Movement = Parameters<TokenDocument["_preUpdateMovement"]>[0];

export const isByHand = ({ method }: Pick<Movement, "method">): boolean => ["dragging", "keyboard"].includes(method);

let pointer: Point | null = null;

/** Where the pointer is, in the scene's pixels. Foundry's path ends at a wall, so it doesn't tell what was aimed at. */
export function pointAt(point: Point): void {
  pointer = point;
}

/** The other selected tokens, which Foundry moves along with this one. */
export const companyOf = (token: TokenDoc): TokenDoc[] =>
  controlledTokens()
    .map(({ document }) => document)
    .filter((other) => other !== token);

export const pointerFor = (token: TokenDoc): Point | null => (companyOf(token).length === 0 ? pointer : null);

let tail: Promise<unknown> = Promise.resolve();

/** One at a time, so that each is priced after the one before was recorded, however fast the keys come. */
export function inTurn(job: () => Promise<void>): void {
  tail = tail.then(() => orWarn(job)).catch(reportError);
}

const batch: { lead: number; job: () => Promise<void> }[] = [];

/** Of tokens that move together the foremost goes first, so that none finds its place still taken by another. */
function inFormation(from: Point, to: Point, job: () => Promise<void>): void {
  batch.push({ lead: from.x * (to.x - from.x) + from.y * (to.y - from.y), job });
  setTimeout(() => {
    for (const next of batch.splice(0).sort((a, b) => b.lead - a.lead)) inTurn(next.job);
  });
}

function allowsMove(token: Mover, movement: Movement): boolean {
  const origin = placeOf(token);
  const waypoints = [...movement.passed.waypoints, ...movement.pending.waypoints];
  const [path, end] = [cornersOf(waypoints), waypoints.at(-1)];
  if (!end) return true;
  const nudged = movement.method === "keyboard";
  const aim = { path, pointer: nudged ? null : pointerFor(token), declared: armedFor(token) };

  const { route, price, refusal } = planMove(token, { ...aim, company: companyOf(token) });
  const untouched = !route.against && route.points.slice(-1).some((point) => samePoint(cornerFor(token, point), end));
  const tested = !game.user.isGM && token.actor.model.state.checks.walking.length > 0;
  if (untouched && !price && !refusal && !tested) return true;

  inFormation(origin, end, async () => {
    if (!token.parent?.tokens.has(token.id ?? "")) return;
    // A key steps from wherever the press before it has left the token.
    const { x, y } = nudged ? placeOf(token) : origin;
    const shifted = path.map((point) => ({ x: point.x + x - origin.x, y: point.y + y - origin.y }));
    await makeMove(token, planMove(token, { ...aim, path: shifted, declared: armedFor(token) }), end.elevation);
  });
  return false;
}

/** The card whose last stride Foundry is undoing. */
const undoing = new WeakMap<TokenDoc, MoveCard>();

function allowsUndo(token: Mover, { destination }: Movement): boolean {
  if (!roundOf(token.actor)) return true;
  const card = cardThatBrought(token);
  const stride = card && lastStride(card);
  const exact = !!stride && samePoint(stride.from, destination);
  requireRetractable(exact || stride?.bent ? card : null, token);
  if (card && exact) undoing.set(token, card);
  else if (card && stride?.bent) {
    // Foundry may go back only as far as the last bend.
    inTurn(async () => {
      await putToken(token, stride.from);
      await retractStride(card);
    });
    return false;
  }
  return true;
}

/** Whether Foundry may go on with a movement that this user began. */
export async function allowsMovement(token: TokenDoc, movement: Movement): Promise<boolean> {
  undoing.delete(token);
  if (!token.actor?.isUltenor || !foundry.utils.isEmpty(movement.chain)) return true;
  if (!isMover(token)) return game.user.isGM || !isByHand(movement) || mayWalk(token.actor);
  if (movement.method === "undo") return (await orWarn(() => allowsUndo(token, movement))) === true;
  return !isByHand(movement) || movesFreely() || allowsMove(token, movement);
}

/** After a movement that this user began. */
export function afterMovement(token: TokenDoc): void {
  const card = undoing.get(token);
  undoing.delete(token);
  if (card) inTurn(() => retractStride(card));
}
