import type { Page } from "@playwright/test";
import { randomID } from "../../../sandbox/shared/ids.ts";
import type { Table } from "./table.ts";

// Positions are in cm from the map's top left corner; the demo's map is 50 by 35. A token's is its centre.

interface Spot {
  x: number;
  y: number;
}

export interface Placed extends Spot {
  /** The slug of one of the demo's actors: anfalor, anphar, orc or goblin. */
  actor: string;
  name?: string;
  /** 0 looks down the screen, 90 left, 180 up and 270 right. */
  facing?: number;
  elevation?: number;
  /** Changes to the actor's data. They stay with this token, unless it is linked. */
  system?: Record<string, unknown>;
  /** Any other field of the token, such as `hidden` or `disposition`. */
  token?: Record<string, unknown>;
}

/** Its ends as x, y, x, y, and any fields of the Wall, such as `{ door: 1, ds: 1 }` for an open door. */
export type PlacedWall = [number, number, number, number, Record<string, unknown>?];

export interface Layout {
  tokens?: Placed[];
  walls?: PlacedWall[];
  /** The scene's resolution: pixels to a unit of 2.5 cm. The map keeps its size in cm. */
  gridSize?: number;
}

export const demoScene = (table: Table) => table.world.scenes[0];

export const demoActor = (table: Table, slug: string) => table.world.actors.find(({ system }) => system.slug === slug);

const scaleOf = ({ grid }) => grid.size / grid.distance;

/** Adds a token to the demo scene, before anyone joins, and returns its stored data. */
export function placeToken(table: Table, { actor: slug, x, y, facing = 0, elevation = 0, ...rest }: Placed) {
  const scene = demoScene(table);
  const actor = demoActor(table, slug);
  const token = { ...structuredClone(actor.prototypeToken), _id: randomID(), actorId: actor._id, ...rest.token };
  if (token.actorLink) Object.assign(actor.system, rest.system);
  const corner = (centre: number, units: number) => Math.round(centre * scaleOf(scene) - (units * scene.grid.size) / 2);
  Object.assign(token, {
    ...{ x: corner(x, token.width), y: corner(y, token.height), rotation: facing, elevation, shape: 0 },
    name: rest.name ?? token.name,
    delta: rest.system && !token.actorLink ? { system: structuredClone(rest.system) } : {},
  });
  scene.tokens.push(token);
  return token;
}

/** Adds a wall that stops sight and movement, before anyone joins, and returns its stored data. */
export function placeWall(table: Table, [x0, y0, x1, y1, fields]: PlacedWall) {
  const scene = demoScene(table);
  const c = [x0, y0, x1, y1].map((cm) => Math.round(cm * scaleOf(scene)));
  const wall = { _id: randomID(), c, move: 20, sight: 20, door: 0, ds: 0, ...fields };
  scene.walls.push(wall);
  return wall;
}

/** Clears the demo scene and lays it out anew, before anyone joins. Returns the tokens' stored data. */
export function layOut(table: Table, { tokens = [], walls = [], gridSize = 100 }: Layout) {
  const scene = demoScene(table);
  const zoom = gridSize / scene.grid.size;
  Object.assign(scene, { tokens: [], walls: [], width: scene.width * zoom, height: scene.height * zoom });
  scene.grid.size = gridSize;
  for (const wall of walls) placeWall(table, wall);
  return tokens.map((token) => placeToken(table, token));
}

/** Where a point of the table is in the window. */
export const screenPoint = (page: Page, spot: Spot): Promise<Spot> =>
  page.evaluate(({ x, y }) => {
    const scale = canvas.dimensions.distancePixels;
    return canvas.clientCoordinatesFromCanvas({ x: x * scale, y: y * scale });
  }, spot);

/** A token's centre in cm and its facing, as the server has them. */
export function storedPlace(table: Table, id: string) {
  const scene = demoScene(table);
  const { x, y, width, height, rotation } = scene.tokens.find(({ _id }) => _id === id);
  const centre = (corner: number, units: number) => (corner + (units * scene.grid.size) / 2) / scaleOf(scene);
  return { x: centre(x, width), y: centre(y, height), facing: rotation };
}
