/** Foundry's side of moving a token. Positions here are its top left corner, in pixels. */
import type { Point } from "../rules/table/types.ts";
import { isV14 } from "./generation.ts";

export interface Place extends Point {
  rotation: number;
  elevation: number;
}

export function placeOf({ _source: { x, y, rotation, elevation } }: TokenDocument.Implementation): Place {
  return { x, y, rotation, elevation };
}

/** Puts a token somewhere, whatever walls lie between. */
export async function putToken(token: TokenDocument.Implementation, place: Place): Promise<void> {
  const unhindered = { constrainOptions: { ignoreWalls: true, ignoreCost: true } };
  // v13 takes a movement's options by the token's id. The typings know neither form.
  const options: object = isV14() ? unhindered : { movement: { [token.id ?? ""]: unhindered } };
  await token.update({ ...place }, options);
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
  const path = (token as Dragged)._plannedMovement?.[game.user.id]?.foundPath;
  return path?.length ? cornersOf(path) : null;
}

const freeTool = () => ui.controls.controls.tokens?.tools.unconstrainedMovement;

/** Whether this user is a GM who has switched on Foundry's toggle for moving through walls. */
export const movesFreely = (): boolean => game.user.isGM && freeTool()?.active === true;

export const freeToolName = (): string => game.i18n.localize(freeTool()?.title ?? "");
