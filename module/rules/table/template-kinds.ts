/** The templates and markers, and their sizes. */
import { reject } from "../arguments.ts";
import { cloud, crescent, disc, sector, type Shape, teardrop } from "./shapes.ts";
import { DEFAULT_TABLE_RULES, type Point } from "./types.ts";

/** A gabarito issues from the edge of its user's base. */
export const GABARITOS = ["gota", "gotaGigante", "cone", "leque", "nuvem", "meiaLua"] as const;
/** A marker is laid by its centre. */
const MARKERS = ["small", "large", "tempestade"] as const;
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

type SizeName = keyof TemplateSizes;

function size(sizes: TemplateSizes, name: SizeName): number {
  const value = sizes[name];
  return value > 0 && value < Infinity ? value : reject(`The template size ${name}`, "a number above 0", value);
}

interface Template {
  /** Whether it comes in three reaches. */
  reaches: boolean;
  /** The setting for its length: one for each reach. */
  lengths: readonly [SizeName, ...SizeName[]];
  /** The setting for its width or angle. A template without one is given its user's diameter. */
  spread?: SizeName;
  shape: (length: number, spread: number) => Shape;
}

export const TEMPLATES: Readonly<Record<TemplateKind, Template>> = {
  gota: { reaches: false, shape: teardrop, lengths: ["gotaLength"], spread: "gotaWidth" },
  gotaGigante: { reaches: false, shape: teardrop, lengths: ["gotaGiganteLength"], spread: "gotaGiganteWidth" },
  cone: { reaches: false, shape: sector, lengths: ["coneLength"], spread: "coneAngle" },
  leque: { reaches: true, shape: sector, lengths: ["leque1", "leque2", "leque3"], spread: "lequeAngle" },
  nuvem: { reaches: false, shape: cloud, lengths: ["nuvem"] },
  meiaLua: { reaches: true, shape: crescent, lengths: ["meiaLua1", "meiaLua2", "meiaLua3"] },
  small: { reaches: false, shape: disc, lengths: ["small"] },
  large: { reaches: false, shape: disc, lengths: ["large"] },
  tempestade: { reaches: false, shape: disc, lengths: ["large"] },
};

export const isGabarito = (kind: TemplateKind): boolean => (GABARITOS as readonly TemplateKind[]).includes(kind);

/** Aiming asks for the same shape at every move of the pointer, so each kind's last one is kept. */
const built = new Map<TemplateKind, { length: number; spread: number; shape: Shape }>();

export function shapeOf(placement: Placement, sizes: TemplateSizes): Shape {
  const template = TEMPLATES[placement.kind];
  const length = size(sizes, template.lengths[placement.reach - 1] ?? template.lengths[0]);
  const spread = template.spread ? size(sizes, template.spread) : userDiameter(placement);
  const last = built.get(placement.kind);
  if (last?.length === length && last.spread === spread) return last.shape;
  const shape = template.shape(length, spread);
  built.set(placement.kind, { length, spread, shape });
  return shape;
}
