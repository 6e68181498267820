import { coverFor, hiddenShare } from "./cover.ts";
import { farGap, gap, inContact, inFieldOfView, isAdjacent, quadrant, reaches } from "./measure.ts";
import type { Base, Cover, Face, TableRules, Vision } from "./types.ts";
import type { Walls } from "./walls.ts";

/** All that the table says about one model as seen from another. */
export interface Sighting {
  gap: number;
  farGap: number;
  contact: boolean;
  adjacent: boolean;
  inFieldOfView: boolean;
  cover: Cover;
  /** In the field of view, and not in total cover. */
  inSight: boolean;
  /** The target's face that the viewer is on. */
  face: Face;
  /** Whether the viewer is in the target's Zona de Controle. */
  inControlZone: boolean;
}

export interface Outlook {
  vision: Vision;
  /** The walls that block sight. */
  walls: Walls;
  rules: Pick<TableRules, "contact" | "controlZone">;
}

export function sighting(viewer: Base, target: Base, { vision, walls, rules }: Outlook): Sighting {
  const inField = inFieldOfView(viewer, target, vision);
  const cover = coverFor(hiddenShare(viewer, target, walls));
  return {
    gap: gap(viewer, target),
    farGap: farGap(viewer, target),
    contact: inContact(viewer, target, rules.contact),
    adjacent: isAdjacent(viewer, target),
    inFieldOfView: inField,
    cover,
    inSight: inField && cover !== "total",
    face: quadrant(target, viewer),
    inControlZone: reaches(target, viewer, rules.controlZone),
  };
}
