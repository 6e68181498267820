/** Walls are read from their documents, since Foundry's own tests work only on the scene that is in view. */
import { isOnLevel, levelOf } from "../../platform/levels.ts";
import { Walls } from "../../rules/table/walls.ts";
import { pixelsPerCm, sceneOf, toCm } from "./scene.ts";

export type WallKind = "sight" | "move";

// Stored values, and not constants, whose names differ between the versions.
const OPEN = 1;
/** Limited and normal. A wall that stops sight only from some distances is a window. */
const STOPPING = [10, 20];

const filed = new WeakMap<Scene.Implementation, Map<string, Walls>>();

function stops({ _source: wall }: WallDocument.Implementation, kind: WallKind): boolean {
  return STOPPING.includes(wall[kind] ?? 0) && !(wall.door && wall.ds === OPEN);
}

/** The walls that stop sight or movement: those on a token's level, or all of a scene's. Kept until a wall changes. */
export function wallsOf(where: TokenDocument.Implementation | Scene.Implementation, kind: WallKind): Walls {
  const [scene, level] = where instanceof TokenDocument ? [sceneOf(where), levelOf(where)] : [where, null];
  const key = [kind, level, pixelsPerCm(scene)].join();
  const known = filed.get(scene) ?? new Map<string, Walls>();
  let walls = known.get(key);
  if (!walls) {
    const standing = scene.walls.filter((wall) => stops(wall, kind) && isOnLevel(wall, level));
    walls = new Walls(
      standing.map(({ c }) => ({ a: toCm(scene, { x: c[0], y: c[1] }), b: toCm(scene, { x: c[2], y: c[3] }) })),
    );
    filed.set(scene, known.set(key, walls));
  }
  return walls;
}

export function forgetWallsOnChange(): void {
  for (const hook of ["createWall", "updateWall", "deleteWall"] as const) {
    Hooks.on(hook, ({ parent }: WallDocument.Implementation) => {
      if (parent) filed.delete(parent);
    });
  }
  // Resizing a scene, or importing into it, can move its walls.
  Hooks.on("updateScene", (scene) => {
    filed.delete(scene);
  });
}
