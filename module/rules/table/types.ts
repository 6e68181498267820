/**
 * The table, in centimetres: x grows to the right and y down. A heading is in degrees, clockwise on the screen, as a
 * token's rotation is: 0 looks down the screen and 90 looks left.
 */
import type { Size } from "../terms.ts";

export interface Point {
  x: number;
  y: number;
}

/** A round base. `x` and `y` are its centre. */
export interface Base extends Point {
  diameter: number;
  elevation?: number;
  facing?: number;
}

export interface Segment {
  a: Point;
  b: Point;
}

/** A field of view: its whole angle in degrees, and its range from the base's edge. */
export interface Vision {
  angle: number;
  range: number;
}

export type Face = "front" | "right" | "rear" | "left";

export const COVERS = ["none", "light", "medium", "heavy", "total"] as const;
export type Cover = (typeof COVERS)[number];

/** The figures of the table that are world settings. All but `wholeBase…` are house defaults. */
export interface TableRules {
  diameters: Record<Size, number>;
  /** Bases this close are in contact. */
  contact: number;
  /** How far the Zona de Controle reaches from a base. */
  controlZone: number;
  /** How many times the Taxa a charge may cover. */
  chargeFactor: number;
  /** Whether the whole base must be in range (dentro de), and not just its nearest edge (até). */
  wholeBaseInRange: boolean;
  /** Whether the whole base must be under a template, and not just touched by it. */
  wholeBaseUnderTemplate: boolean;
}

export const DEFAULT_TABLE_RULES: Readonly<TableRules> = {
  diameters: {
    minusculo: 1,
    minimo: 1.5,
    miudo: 2,
    pequeno: 2.5,
    medio: 2.5,
    grande: 5,
    enorme: 7.5,
    imenso: 10,
    colossal: 15,
  },
  contact: 0.1,
  controlZone: 5,
  chargeFactor: 2,
  wholeBaseInRange: false,
  wholeBaseUnderTemplate: false,
};

/** Up to this far apart, edge to edge, two models are adjacent. */
export const ADJACENT = 5;
