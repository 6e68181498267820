import type { RenderFlag } from "./render-flags.ts";

const TRANSFORM = ["refreshPosition", "refreshRotation", "refreshSize"];
const LAID_OUT_BY_SIZE = ["refreshPosition", "refreshShape", "refreshEffects", "refreshNameplate", "refreshTarget"];

export const TOKEN_FLAGS: Record<string, RenderFlag> = {
  redraw: { propagate: ["refresh"] },
  redrawEffects: {},
  refresh: { alias: true, propagate: ["refreshState", "refreshTransform", "refreshMesh", "refreshElevation"] },
  refreshState: { propagate: ["refreshVisibility", "refreshTarget"] },
  refreshVisibility: {},
  refreshTransform: { alias: true, propagate: TRANSFORM },
  refreshPosition: {},
  refreshRotation: {},
  refreshSize: { propagate: [...LAID_OUT_BY_SIZE, "refreshBars"] },
  refreshElevation: {},
  refreshMesh: {},
  refreshShape: { propagate: ["refreshVisibility", "refreshBorder"] },
  refreshBorder: {},
  refreshBars: {},
  refreshRuler: {},
  refreshEffects: {},
  refreshNameplate: {},
  refreshTarget: {},
};

/** The flag that a change to each of a token document's fields sets. */
export const FLAG_OF_FIELD: Record<string, string> = {
  x: "refreshPosition",
  y: "refreshPosition",
  rotation: "refreshRotation",
  lockRotation: "refreshRotation",
  elevation: "refreshElevation",
  width: "refreshSize",
  height: "refreshSize",
  shape: "refreshSize",
  name: "refreshNameplate",
  displayName: "refreshState",
  disposition: "refreshState",
  hidden: "refreshState",
  alpha: "refreshState",
  delta: "redrawEffects",
  texture: "refreshMesh",
  actorId: "redraw",
  actorLink: "redraw",
};
