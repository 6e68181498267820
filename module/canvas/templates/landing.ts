/** A template as it comes down: it drifts from where it was aimed, stays long enough to be seen, and goes. */
import { landed } from "../../play/areas/laying.ts";
import type { Laid } from "../../play/areas/lying.ts";
import { pixelsPerCm, toPixels } from "../../play/table/scene.ts";
import { isGabarito } from "../../rules/table/templates.ts";
import { discard } from "../view.ts";
import { addSheet, Painter } from "./paint.ts";

/** In milliseconds: at rest where it was aimed, on its way, and at rest where it lands. */
const [PAUSE, DRIFT, LINGER] = [400, 900, 4000];

const eased = (share: number): number => (1 - Math.cos(Math.PI * Math.clamp(share, 0, 1))) / 2;

/** Gives the function that clears it away. `onEnd` runs once it has been seen for long enough. */
export function showLanding({ card: { intent, input }, scene, polygons }: Laid, onEnd: () => void): () => void {
  const scale = pixelsPerCm(scene);
  const aimed = toPixels(scene, intent.placement);
  const down = input.drift ? toPixels(scene, landed(intent, input.drift).placement) : aimed;
  const back = { x: aimed.x - down.x, y: aimed.y - down.y };
  const drifts = back.x !== 0 || back.y !== 0;

  const [trail, marker] = [addSheet("trail"), addSheet("landing")];
  const painter = new Painter(marker, scale);
  painter.shape(polygons);
  if (!isGabarito(intent.placement.kind)) painter.cross(down);
  const ghost = polygons.map((corners) => corners.map(({ x, y }) => ({ x: x + back.x, y: y + back.y })));

  /** `left` is the share of the way that it has still to go. */
  function moveTo(left: number): void {
    marker.position.set(back.x * left, back.y * left);
    if (!drifts) return;
    const behind = new Painter(trail, scale);
    behind.shape(ghost, { hollow: true });
    behind.arrow(aimed, { x: down.x + marker.x, y: down.y + marker.y });
  }

  const moves = drifts && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const start = performance.now();
  let timer: number | undefined;
  function frame(): void {
    if (marker.destroyed) return;
    const share = moves ? (performance.now() - start - PAUSE) / DRIFT : 1;
    moveTo(1 - eased(share));
    if (share < 1) requestAnimationFrame(frame);
    else timer = window.setTimeout(onEnd, LINGER);
  }
  frame();

  return () => {
    clearTimeout(timer);
    discard(trail);
    discard(marker);
  };
}
