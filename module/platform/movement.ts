/** Foundry's side of moving a token. Positions here are its top left corner, in pixels. */
import type { Point } from "../rules/table/types.ts";
import { backTo, levelOf } from "./levels.ts";

// The typings lack these hooks.
declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      moveToken: (
        token: TokenDocument.Implementation,
        movement: Pick<Parameters<TokenDocument["_preUpdateMovement"]>[0], "chain">,
        operation: object,
        user: User.Implementation,
      ) => void;
      stopToken: (token: TokenDocument.Implementation) => void;
    }
  }
}

export interface Place extends Point {
  rotation: number;
  elevation: number;
  /** On v14. */
  level?: string;
}

export function placeOf(token: TokenDocument.Implementation): Place {
  const [{ x, y, rotation, elevation }, level] = [token._source, levelOf(token)];
  return { x, y, rotation, elevation, ...(level && { level }) };
}

/** Puts a token somewhere at once, past the walls and the Regions that lie between. */
export async function putToken(token: TokenDocument.Implementation, { rotation, x, y, elevation, level }: Place) {
  // The move comes last, so that it is what Ctrl+Z finds.
  await token.update({ rotation });
  await token.move({ x, y, elevation, ...backTo(token, level), action: "displace" });
}

/** A Region may pause a movement for as long as it likes, and other work waits behind it. */
const LONGEST_WAIT_MS = 10_000;

const isUnderWay = ({ movement }: TokenDocument.Implementation): boolean =>
  movement.state !== "stopped" && movement.pending.waypoints.length > 0;

/**
 * Foundry breaks a movement at the edge of a Region that has a behaviour, and may go on after its promise has resolved.
 * This gives where a movement that is still under way ends. It gives null if none is, or if another takes its place.
 */
export function restOfWalk(token: TokenDocument.Implementation): Promise<Place | null> {
  if (!isUnderWay(token)) return Promise.resolve(null);
  return new Promise((resolve) => {
    const check = (moved: TokenDocument.Implementation, replaced = false): void => {
      if (moved !== token || (isUnderWay(token) && !replaced)) return;
      Hooks.off("moveToken", onMove);
      Hooks.off("stopToken", onStop);
      resolve(replaced ? null : placeOf(token));
    };
    const onMove = Hooks.on("moveToken", (moved, { chain }) => {
      check(moved, foundry.utils.isEmpty(chain));
    });
    const onStop = Hooks.on("stopToken", check);
  });
}

async function walk(token: TokenDocument.Implementation, { rotation, x, y, elevation }: Place, bends: Point[]) {
  const end = { x, y, elevation };
  // A straight walk and its turn are one write, which Ctrl+Z takes back whole.
  await (bends.length > 0 ? token.move([...bends, end]) : token.update({ ...end, rotation }));
  await restOfWalk(token);
  if (token._source.x === x && token._source.y === y) await token.update({ rotation });
}

/**
 * Walks a token to a place by way of some bends. It resolves once the token is there, something has stopped it, or a
 * Region has kept it paused for too long; `restOfWalk` then tells how it ends.
 */
export function walkToken(token: TokenDocument.Implementation, to: Place, bends: Point[] = []): Promise<unknown> {
  return new Promise((resolve, reject) => {
    // A write that is only slow is waited for, or its move would go unrecorded.
    const timer = setInterval(() => {
      if (isUnderWay(token)) resolve(null);
    }, LONGEST_WAIT_MS);
    walk(token, to, bends)
      .finally(() => {
        clearInterval(timer);
      })
      .then(resolve, reject);
  });
}

/** @foundry Token */
interface Dragged {
  _plannedMovement?: Record<string, { foundPath?: readonly (Point & { intermediate?: boolean })[] } | undefined>;
}

/** The corners of a path, without the grid spaces that Foundry fills in between them. */
export const cornersOf = (path: readonly (Point & { intermediate?: boolean })[]): Point[] =>
  path.filter(({ intermediate }) => !intermediate).map(({ x, y }) => ({ x, y }));

/** The path along which this user is dragging a token, if they are. */
export function draggedPath(token: object): Point[] | null {
  // The typings lack this member.
  const path = (token as Dragged)._plannedMovement?.[game.user.id]?.foundPath;
  return path?.length ? cornersOf(path) : null;
}

const freeTool = () => ui.controls.controls.tokens?.tools.unconstrainedMovement;

/** Whether this user is a GM who has switched on Foundry's toggle for moving through walls. */
export const movesFreely = (): boolean => game.user.isGM && freeTool()?.active === true;

export const freeToolName = (): string => game.i18n.localize(freeTool()?.title ?? "");
