/** The canvas as this user sees it. */
import type { Point } from "../rules/table/types.ts";

export const viewedScene = (): Scene.Implementation | null => (canvas.ready ? canvas.scene : null);

const board = () => canvas.app?.view;

export const boardBounds = (): DOMRect => board()?.getBoundingClientRect() ?? new DOMRect();

/** False for an event on a window or a panel that lies over the map. */
export const isOnBoard = (event: Event): boolean => canvas.ready && event.target === board();

/** Pixels of the screen to one of the scene. */
export const zoom = (): number => canvas.stage?.scale.x ?? 1;

/** Where the pointer is, in the scene's pixels. */
export function pointerAt({ clientX, clientY }: MouseEvent): Point {
  const { left, top } = boardBounds();
  const point = { x: clientX - left, y: clientY - top };
  return canvas.stage?.toLocal(point) ?? point;
}

/** Where a point of the scene is in the browser's window. */
export function onScreen(point: Point): Point {
  const { left, top } = boardBounds();
  const { x, y } = canvas.stage?.toGlobal(point) ?? point;
  return { x: x + left, y: y + top };
}

/** Adds something above the map. Foundry may destroy it when the scene is drawn again. */
export function addOverlay<T extends PIXI.Container>(overlay: T): T {
  overlay.eventMode = "none";
  canvas.controls?.addChild(overlay);
  return overlay;
}

export function discard(drawing: PIXI.Container | null | undefined): void {
  if (drawing && !drawing.destroyed) drawing.destroy({ children: true });
}

/** Keeps an event from Foundry. It works from a listener that captures above the board, which hears of it first. */
export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
