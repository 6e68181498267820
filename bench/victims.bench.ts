/** Finding a template's victims among 200 bases, against the same job in a general geometry library. */
import Flatten from "@flatten-js/core";
import type { Edge } from "../module/rules/table/edges.ts";
import { along } from "../module/rules/table/measure.ts";
import {
  aim,
  DEFAULT_TEMPLATE_SIZES as SIZES,
  isGabarito,
  nextStormMarker,
  type Placement,
  REACHES,
  shapeOf,
  STORM_MARKERS,
  TEMPLATE_KINDS,
  type TemplateKind,
  victims,
} from "../module/rules/table/templates.ts";
import type { Base, Point } from "../module/rules/table/types.ts";
import type { Goal } from "./run.ts";
import { battlefield } from "./support/battlefield.ts";
import { fastest, mean } from "./support/fastest.ts";

const TIMES_AS_FAST = 75;
const PLACEMENTS = 24;

const { bases, random } = battlefield(200, 0);

function lay(kind: TemplateKind, user: Base, index: number): Placement {
  const toward = along(user, random() * 360, 20);
  const placement = aim(kind, REACHES[index % REACHES.length] ?? 1, user, toward);
  if (kind !== "tempestade") return placement;
  const centres = [toward];
  for (let last = toward; centres.length < STORM_MARKERS; centres.push(last)) {
    last = nextStormMarker(last, along(last, placement.heading + random() * 180 - 90, 1), SIZES);
  }
  return { ...placement, centres };
}

/** The template as a few true arcs and segments, which the library tests faster than a drawn outline's many sides. */
function polygon(placement: Placement, origin: Point): Flatten.Polygon {
  const angle = ((placement.heading + 90) * Math.PI) / 180;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const place = ({ x, y }: Point, side: number) =>
    Flatten.point(origin.x + x * cos - side * y * sin, origin.y + x * sin + side * y * cos);
  const piece = (edge: Edge, side: number) => {
    if (!("centre" in edge)) return Flatten.segment(place(edge.a, side), place(edge.b, side));
    const [from, to] = [angle + side * edge.from, angle + side * edge.to];
    return Flatten.arc(place(edge.centre, side), edge.radius, from, to, to > from);
  };
  const { edges } = shapeOf(placement, SIZES);
  const mirrored = edges.map((edge) => piece(edge, -1).reverse()).reverse();
  return new Flatten.Polygon([...edges.map((edge) => piece(edge, 1)), ...mirrored]);
}

const toCircles = () =>
  bases.map(({ x, y, diameter }) => {
    const circle = Flatten.circle(Flatten.point(x, y), diameter / 2);
    return { circle, box: circle.box };
  });

/**
 * The goal is set on the same job: plain bases in, indexes out. The table also shows the library with a head start,
 * its circles and their boxes made beforehand, as a program that kept them up to date would have them.
 */
const READY_MADE = toCircles();

function libraryVictims(placement: Placement, user: number, circles: typeof READY_MADE): number[] {
  const areas = (placement.centres ?? [placement]).map((origin) => {
    const area = polygon(placement, origin);
    return { area, bounds: area.box };
  });
  const spared = isGabarito(placement.kind) ? user : -1;
  const found: number[] = [];
  circles.forEach(({ circle, box }, index) => {
    if (index === spared) return;
    for (const { area, bounds } of areas) {
      if (!bounds.intersect(box) || !(area.contains(circle.pc) || area.intersect(circle).length > 0)) continue;
      found.push(index);
      return;
    }
  });
  return found;
}

export default function templateVictims(): Goal[] {
  const rows = TEMPLATE_KINDS.map((kind) => {
    const cases = bases.slice(0, PLACEMENTS).map((base, user) => {
      const placement = lay(kind, base, user);
      const ours = () => victims(placement, SIZES, bases, { user });
      const library = () => libraryVictims(placement, user, toCircles());
      const headStart = () => libraryVictims(placement, user, READY_MADE);
      if (ours().join() !== library().join()) throw new Error(`The two disagree on ${JSON.stringify(placement)}.`);
      return { ours, library, headStart };
    });
    const jobs = cases.flatMap(({ library, headStart, ours }) => [
      { calls: 2, run: library },
      { calls: 2, run: headStart },
      { calls: 200, run: ours },
    ]);
    const times = fastest(jobs);
    const side = (offset: number) => mean(times.filter((_, index) => index % 3 === offset));
    const caught = mean(cases.map(({ ours }) => ours().length));
    return { kind, victims: caught, library: side(0), headStart: side(1), ours: side(2) };
  });
  console.table(
    rows.map(({ kind, victims: caught, library, headStart, ours }) => ({
      kind,
      "mean victims": Number(caught.toFixed(1)),
      "library µs": Math.round(library),
      "with a head start µs": Math.round(headStart),
      "ours µs": Number(ours.toFixed(2)),
      times: Math.floor(library / ours),
    })),
  );
  const ratio = (rival: "library" | "headStart") =>
    Math.floor(mean(rows.map((row) => row[rival])) / mean(rows.map(({ ours }) => ours)));
  const wanted = `finding victims among 200 bases is at least ${TIMES_AS_FAST} times as fast as @flatten-js/core`;
  const measured = `${ratio("library")} times over all shapes (${ratio("headStart")} if its circles are ready-made)`;
  return [{ wanted, measured, met: ratio("library") >= TIMES_AS_FAST }];
}
