/** Foundry's side of moving a token. Positions here are its top left corner, in pixels. */
import type { Point } from "../rules/table/types.ts";

// The typings lack these hooks.
declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      moveToken: (
        token: TokenDocument.Implementation,
        movement: object,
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
}

export function placeOf({ _source: { x, y, rotation, elevation } }: TokenDocument.Implementation): Place {
  return { x, y, rotation, elevation };
}

/** Puts a token somewhere at once, past the walls and the Regions that lie between. */
export async function putToken(token: TokenDocument.Implementation, { rotation, x, y, elevation }: Place) {
  // The move comes last, so that it is what Ctrl+Z finds.
  await token.update({ rotation });
  await token.move({ x, y, elevation, action: "displace" });
}

/** A Region may pause a movement for as long as it likes, and other work waits behind it. */
const LONGEST_WAIT_MS = 10_000;

const isUnderWay = ({ movement }: TokenDocument.Implementation): boolean =>
  movement.state !== "stopped" && movement.pending.waypoints.length > 0;

/** Foundry breaks a movement at the edge of a Region that has a behaviour, and goes on after its promise has resolved. */
function untilStill(token: TokenDocument.Implementation): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (!isUnderWay(token)) finish();
    };
    const hooks = (["moveToken", "stopToken"] as const).map((hook) => [hook, Hooks.on(hook, check)] as const);
    const timer = setTimeout(finish, LONGEST_WAIT_MS);
    function finish(): void {
      clearTimeout(timer);
      for (const [hook, id] of hooks) Hooks.off(hook, id);
      resolve();
    }
    check();
  });
}

/** Walks a token to a place by way of some bends. It resolves once the token is there, or something has stopped it. */
export async function walkToken(token: TokenDocument.Implementation, to: Place, bends: Point[] = []): Promise<void> {
  const { rotation, x, y, elevation } = to;
  // A straight walk and its turn are one write, which Ctrl+Z takes back whole.
  await (bends.length > 0 ? token.move([...bends, { x, y, elevation }]) : token.update({ ...to }));
  await untilStill(token);
  if (token._source.x === x && token._source.y === y) await token.update({ rotation });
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
