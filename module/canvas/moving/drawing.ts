/** One token's ruler: its path, the base where it will stand, and a label. */
import { element } from "../../dom.ts";
import type { MovePlan } from "../../play/moving/plan.ts";
import { PACED } from "../../play/moving/procedures.ts";
import { along, heading } from "../../rules/table/measure.ts";
import { between, distance } from "../../rules/table/plane.ts";
import type { Point } from "../../rules/table/types.ts";
import { placeReadout } from "../measure/readout.ts";
import { stroke } from "../pen.ts";
import { addOverlay, discard, onScreen, zoom } from "../view.ts";
import { type Caption, captionOf, type Tone, toneOf } from "./caption.ts";

/** The cm at which each stretch of the path ends, with its colour: one stretch for each action. */
function stretchesOf({ deed, price, refusal }: MovePlan, tone: Tone): { until: number; tone: Tone }[] {
  if (!price || !PACED.includes(deed)) return [{ until: Infinity, tone }];
  let until = 0;
  const paid = [price.spare, ...price.allowances].map((cm, actions) => ({
    until: (until += cm),
    tone: toneOf(actions),
  }));
  const kept = refusal && price.actions > 0 ? paid.slice(0, price.actions) : paid;
  return [...kept, { until: Infinity, tone }];
}

function labelOf({ tone, title, lines }: Caption): HTMLElement {
  const parts = [element("strong", "", title), ...lines.map((line) => element("p", "", line))];
  const label = Object.assign(element("div", "ultenor ultenor-ruler", ...parts), { role: "status" });
  label.dataset.tone = tone;
  return document.body.appendChild(label);
}

/** Draws a plan, on a scene of `scale` pixels to a cm, and returns what erases it. */
export function drawRuler(plan: MovePlan, scale: number): () => void {
  const { start, route } = plan;
  const caption = captionOf(plan);
  const graphics = addOverlay(new PIXI.Graphics());
  const unit = 1 / zoom();
  const inPixels = ({ x, y }: Point): Point => ({ x: x * scale, y: y * scale });
  const pen = (tone: Tone, width: number) => ({ colour: `move-${tone}`, width: width * unit, edge: unit });
  const line = (a: Point, b: Point, tone: Tone, width: number): void => {
    stroke(graphics, pen(tone, width), () =>
      graphics.moveTo(a.x * scale, a.y * scale).lineTo(b.x * scale, b.y * scale),
    );
  };

  const stretches = stretchesOf(plan, caption.tone);
  let [end, travelled]: [Point, number] = [start, 0];
  for (const next of route.points) {
    const cm = distance(end, next);
    let done = 0;
    for (const { until, tone } of stretches) {
      const reached = Math.min(cm, until - travelled);
      if (reached <= done) continue;
      const mark = between(end, next, reached / cm);
      line(between(end, next, done / cm), mark, tone, 4);
      const [across, tick] = [heading(end, next) + 90, (9 * unit) / scale];
      if (reached < cm) line(along(mark, across, tick), along(mark, across, -tick), tone, 3);
      done = reached;
    }
    [end, travelled] = [next, travelled + cm];
  }
  const [centre, radius] = [inPixels(end), (start.diameter / 2) * scale];
  stroke(graphics, pen(caption.tone, 3), () => graphics.drawCircle(centre.x, centre.y, radius));

  const label = labelOf(caption);
  placeReadout(label, { ...onScreen(centre), radius: radius * zoom() }, onScreen(inPixels(start)));
  return () => {
    discard(graphics);
    label.remove();
  };
}
