import type { Renderer } from "pixi.js";
import { seat } from "../core/seat.ts";
import { PIXI } from "./pixi.ts";
import { watchDrawing } from "./watch.ts";

let renderer: Renderer | undefined;
let frameRequested = false;
let inFrame = false;
const beforeFrame = new Set<() => void>();

// What changes during a frame is drawn by that frame.
watchDrawing(() => {
  if (!inFrame) requestFrame();
});

/** Everything on the table hangs from this. Its pivot is the point of the scene at the centre of the view. */
export const stage = new PIXI.Container();

export const view = document.createElement("canvas");

export const surfaceBounds = () => view.getBoundingClientRect();

/** Draws one frame soon. No ticker runs, so an idle page costs nothing even where WebGL is done in software. */
export function requestFrame(task?: () => void): void {
  if (task) beforeFrame.add(task);
  if (frameRequested) return;
  frameRequested = true;
  requestAnimationFrame(() => {
    const tasks = [...beforeFrame];
    beforeFrame.clear();
    frameRequested = false;
    inFrame = true;
    for (const each of tasks) {
      try {
        each();
      } catch (error) {
        reportError(error);
      }
    }
    try {
      renderer?.render(stage);
    } finally {
      inFrame = false;
    }
  });
}

/** Puts the WebGL view in the board and keeps it the board's size. */
export function mountSurface(board: HTMLElement, onResize: () => void): void {
  // PIXI's event system would keep this ticker running for ever, and its accessibility layer would take the Tab key.
  PIXI.Ticker.system.autoStart = false;
  PIXI.Ticker.system.stop();
  PIXI.extensions.remove(PIXI.AccessibilityManager);

  // Filling pixels is most of a test's cost where WebGL is done in software.
  const { rough } = seat;
  const mounted = new PIXI.Renderer({
    view,
    antialias: !rough,
    autoDensity: true,
    resolution: rough ? 0.25 : devicePixelRatio,
    backgroundAlpha: 0,
  });
  renderer = mounted;
  board.prepend(view);
  const resize = () => {
    mounted.resize(Math.max(board.clientWidth, 1), Math.max(board.clientHeight, 1));
    stage.position.set(board.clientWidth / 2, board.clientHeight / 2);
    onResize();
    requestFrame();
  };
  resize();
  new ResizeObserver(resize).observe(board);
  view.addEventListener("webglcontextrestored", () => {
    requestFrame();
  });
}
