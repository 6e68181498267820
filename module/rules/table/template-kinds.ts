/** The templates and markers, and their sizes. */
import { reject } from "../arguments.ts";
import { cloud, crescent, disc, sector, type Shape, teardrop } from "./shapes.ts";
import { DEFAULT_TABLE_RULES, type Point } from "./types.ts";

/** A gabarito issues from the edge of its user's base. */
export const GABARITOS = ["gota", "gotaGigante", "cone", "leque", "nuvem", "meiaLua"] as const;
/** A marker is laid by its centre. */
export const MARKERS = ["small", "large", "tempestade"] as const;
export const TEMPLATE_KINDS = [...GABARITOS, ...MARKERS] as const;
export type TemplateKind = (typeof TEMPLATE_KINDS)[number];

export const REACHES = [1, 2, 3] as const;
export type Reach = (typeof REACHES)[number];

/** How many large markers make a Tempestade. */
export const STORM_MARKERS = 5;

/** House defaults, in cm; the angles are in degrees. The nuvem and the markers are measured across. */
export const DEFAULT_TEMPLATE_SIZES = {
  gotaLength: 21,
  gotaWidth: 7,
  gotaGiganteLength: 42,
  gotaGiganteWidth: 14,
  coneLength: 30,
  coneAngle: 30,
  lequeAngle: 90,
  leque1: 10,
  leque2: 20,
  leque3: 30,
  nuvem: 12,
  meiaLua1: 10,
  meiaLua2: 20,
  meiaLua3: 30,
  small: 7.5,
  large: 12.5,
};
export type TemplateSizes = Readonly<typeof DEFAULT_TEMPLATE_SIZES>;

/** A template on the table. `x` and `y` are where a gabarito meets its user's base, or a marker's centre. */
export interface Placement extends Point {
  kind: TemplateKind;
  /** Only the leque and the meia-lua have more than one. */
  reach: Reach;
  heading: number;
  /** The diameter of the base that a gabarito sits on, which a meia-lua wraps. Unset, that of a Médio. */
  userDiameter?: number;
  /** The centres of a Tempestade's markers, the first included: five, or fewer while it is being laid. */
  centres?: Point[];
}

export const userDiameter = (placement: Placement): number =>
  placement.userDiameter ?? DEFAULT_TABLE_RULES.diameters.medio;

interface Template {
  /** Whether it comes in three reaches. */
  reaches: boolean;
  shape(size: (name: keyof TemplateSizes) => number, placement: Placement): Shape;
}

export const TEMPLATES: Readonly<Record<TemplateKind, Template>> = {
  gota: { reaches: false, shape: (size) => teardrop(size("gotaLength"), size("gotaWidth")) },
  gotaGigante: { reaches: false, shape: (size) => teardrop(size("gotaGiganteLength"), size("gotaGiganteWidth")) },
  cone: { reaches: false, shape: (size) => sector(size("coneLength"), size("coneAngle")) },
  leque: { reaches: true, shape: (size, { reach }) => sector(size(`leque${reach}`), size("lequeAngle")) },
  nuvem: { reaches: false, shape: (size) => cloud(size("nuvem")) },
  meiaLua: { reaches: true, shape: (size, placed) => crescent(size(`meiaLua${placed.reach}`), userDiameter(placed)) },
  small: { reaches: false, shape: (size) => disc(size("small")) },
  large: { reaches: false, shape: (size) => disc(size("large")) },
  tempestade: { reaches: false, shape: (size) => disc(size("large")) },
};

export const isGabarito = (kind: TemplateKind): boolean => GABARITOS.some((gabarito) => gabarito === kind);

export const shapeOf = (placement: Placement, sizes: TemplateSizes): Shape =>
  TEMPLATES[placement.kind].shape((name) => {
    const size = sizes[name];
    return size > 0 && size < Infinity ? size : reject(`The template size ${name}`, "a number above 0", size);
  }, placement);
