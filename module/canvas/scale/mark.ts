/** The GM's tool that sets a map's scale from two clicks and the length between them. */
import { openForm, paragraphs, type Values } from "../../apps/dialogs/form.ts";
import { figure, t } from "../../i18n.ts";
import { isToScale } from "../../play/table/scene.ts";
import { Refusal, warn } from "../../refusal.ts";
import { distance } from "../../rules/table/plane.ts";
import type { Point } from "../../rules/table/types.ts";
import { drawDimension } from "../pen.ts";
import { addOverlay, discard, isOnBoard, pointerAt, swallow, viewedScene, zoom } from "../view.ts";
import { convertedDistance, setScale } from "./convert.ts";

/** Closer than this on the screen, two clicks are a double click and no length. */
const SHORTEST = 8;

let marking: AbortController | undefined;

/** The pixels between two clicks, or null if the GM gives up. The right button still pans. */
function markLength(): Promise<number | null> {
  marking?.abort();
  const controller = (marking = new AbortController());
  const options = { capture: true, signal: controller.signal };
  const line = addOverlay(new PIXI.Graphics());
  let start: Point | undefined;
  let pixels: number | null = null;

  const onMove = (event: PointerEvent): void => {
    if (start) drawDimension(line.clear(), start, pointerAt(event), 1 / zoom());
  };
  const onPress = (event: PointerEvent): void => {
    if (event.button !== 0 || !isOnBoard(event)) return;
    swallow(event);
    const point = pointerAt(event);
    if (!start) start = point;
    else if (distance(start, point) * zoom() < SHORTEST) warn(t("Table.scale.tooShort"));
    else {
      pixels = distance(start, point);
      controller.abort();
    }
    if (pixels === null) onMove(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    swallow(event);
    controller.abort();
  };
  window.addEventListener("pointerdown", onPress, options);
  window.addEventListener("pointermove", onMove, options);
  window.addEventListener("keydown", onKey, options);
  const hook = Hooks.on("canvasTearDown", () => {
    controller.abort();
  });

  return new Promise((resolve) => {
    controller.signal.addEventListener("abort", () => {
      Hooks.off("canvasTearDown", hook);
      discard(line);
      resolve(pixels);
    });
  });
}

export async function markScale(): Promise<void> {
  const scene = viewedScene();
  if (!scene) throw new Refusal("table.noMap");
  ui.notifications.info("ULTENOR.Table.scale.prompt", { localize: true });
  const pixels = await markLength();
  if (pixels === null) return;
  const cmPerPixel = (values: Values): number => values.number("length") / pixels;
  const now = (pixels * convertedDistance(scene)) / scene.grid.size;
  await openForm({
    name: "scale",
    title: t("Tool.scale"),
    confirm: t("Table.scale.confirm"),
    fields: [{ name: "length", label: t("Table.scale.length"), value: now, decimal: true, min: 0.1, max: 10_000 }],
    preview: (values) => {
      const { width, height } = scene.dimensions.sceneRect;
      const inCm = (length: number): string => figure(Math.round(length * cmPerPixel(values) * 10) / 10);
      const size = t("Table.scale.size", { width: inCm(width), height: inCm(height) });
      return paragraphs(size, ...(isToScale(scene) ? [] : [t("Table.notice.rest")]));
    },
    submit: (values) => setScale(scene, scene.grid.size * cmPerPixel(values)),
  });
}
