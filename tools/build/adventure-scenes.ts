/** Turns a scene's plan, in centimetres, into a document as v13 saves it, which v14 migrates. */
import { actorId, adventureId, sceneId, type SCENES } from "../../module/compendia/adventure-ids.ts";
import { DEFAULT_TABLE_RULES } from "../../module/rules/table/types.ts";
import type { Size } from "../../module/rules/terms.ts";
import { SYSTEM_ID, systemPath } from "../../module/system.ts";
import manifest from "../../system.json" with { type: "json" };
import type { Data } from "./packs-schemas.ts";

type Slug = (typeof SCENES)[number];

/** Foundry's stored values. */
const [NONE, LIMITED, NORMAL] = [0, 10, 20];
const [ELLIPSE, NEUTRAL, ON_HOVER] = [0, 0, 30];
const GRID_SIZE = 100;

const wall = (senses: number, door = 0, ds = 0) => ({
  ...{ move: NORMAL, sight: senses, light: senses, sound: senses },
  ...{ dir: 0, door, ds },
});

const WALLS: Partial<Record<string, Data>> = {
  solid: wall(NORMAL),
  door: wall(NORMAL, 1),
  openDoor: wall(NORMAL, 1, 1),
  // Foundry shows what is behind one limited wall, so players see the boulder itself. The rules count it as cover.
  cover: wall(LIMITED),
  low: wall(NONE),
};

interface Spot {
  actor: string;
  /** The centre of its base. */
  at: [number, number];
  facing: number;
  neutral?: boolean;
  hidden?: boolean;
}

export interface Plan {
  name: string;
  size: [number, number];
  colour: string;
  /** By kind; each is a run of points, written as in an SVG polyline. */
  walls: Record<string, string[]>;
  tokens: Spot[];
}

const pixels = (cm: number): number => Math.round((cm * GRID_SIZE) / manifest.grid.distance);

export const mapPath = (slug: Slug): string => systemPath(`assets/maps/${slug}.svg`);

function wallsOf(slug: Slug, { walls }: Plan): Data[] {
  return Object.entries(walls).flatMap(([kind, runs]) =>
    runs.flatMap((run) => {
      const fields = WALLS[kind];
      if (!fields) throw new Error(`walls has no kind "${kind}"; it has ${Object.keys(WALLS).join(", ")}`);
      if (!/^[\d.]+,[\d.]+( [\d.]+,[\d.]+)+$/.test(run)) throw new Error(`the wall "${run}" must be like "1,2 3.5,2"`);
      const points = run.split(" ").map((point) => point.split(",").map((cm) => pixels(Number(cm))));
      return points.slice(1).map((end, index) => {
        const c = [...(points[index] ?? []), ...end];
        return { _id: adventureId("wall", slug, ...c), c, ...fields };
      });
    }),
  );
}

function tokenAt({ actor: slug, at: [x, y], facing, neutral, hidden = false }: Spot, actor: Data): Data {
  // The actor has been checked against its data model.
  const { size, diameter } = actor.system as { size: Size; diameter: number | null };
  const across = diameter ?? DEFAULT_TABLE_RULES.diameters[size];
  const width = across / manifest.grid.distance;
  return {
    ...(actor.prototypeToken as Data),
    ...{ actorId: actorId(slug), delta: {}, x: pixels(x - across / 2), y: pixels(y - across / 2) },
    ...{ width, height: width, shape: ELLIPSE, rotation: facing, lockRotation: true, displayName: ON_HOVER, hidden },
    ...(neutral && { disposition: NEUTRAL }),
  };
}

export function sceneDocument(slug: Slug, plan: Plan, actorFor: (slug: string) => Data): Data {
  const [width, height] = plan.size.map(pixels);
  const tokens = plan.tokens.map((spot, index) => {
    const twins = plan.tokens.slice(0, index).filter(({ actor }) => actor === spot.actor).length;
    const token = tokenAt(spot, actorFor(spot.actor));
    // Twins are numbered, as Foundry does, so that cards and the tracker tell them apart.
    const isTwin = plan.tokens.some((other) => other !== spot && other.actor === spot.actor);
    const name = isTwin ? `${String(token.name)} (${twins + 1})` : token.name;
    return { _id: adventureId("token", slug, spot.actor, twins), ...token, name };
  });
  return {
    ...{ _id: sceneId(slug), name: plan.name, active: false, navigation: true, ownership: { default: 0 } },
    // Foundry counts positions from the corner of the padding.
    ...{ width, height, padding: 0, grid: { ...manifest.grid, size: GRID_SIZE } },
    ...{ background: { src: mapPath(slug) }, backgroundColor: plan.colour },
    // For `keepMapsOnImport`: v14 drops both keys from a scene that it has not migrated.
    flags: { [SYSTEM_ID]: { map: { src: mapPath(slug), color: plan.colour } } },
    ...{ tokenVision: true, environment: { globalLight: { enabled: true } } },
    ...{ tokens, walls: wallsOf(slug, plan) },
    // v14's migration is known to work only on scenes that have all that v13 would have saved.
    ...{ drawings: [], lights: [], notes: [], regions: [], sounds: [], templates: [], tiles: [] },
    ...{ foreground: null, foregroundElevation: null, fog: { exploration: true, overlay: null, colors: {} } },
  };
}
