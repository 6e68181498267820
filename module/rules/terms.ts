/** The game's closed lists. Their ids are stored in worlds and used by macros, so they never change. */

/** In the order of the location die's faces, 1 to 6. */
export const LOCATIONS = ["leftLeg", "rightLeg", "leftArm", "rightArm", "torso", "head"] as const;
export type Location = (typeof LOCATIONS)[number];

export const LOCATED_TYPES = ["slashing", "piercing", "bludgeoning"] as const;
export const WHOLE_BODY_TYPES = ["fire", "cold", "electric", "acid", "impact"] as const;
export const DAMAGE_TYPES = [...LOCATED_TYPES, ...WHOLE_BODY_TYPES] as const;
export type LocatedType = (typeof LOCATED_TYPES)[number];
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const isLocated = (type: DamageType): type is LocatedType => LOCATED_TYPES.some((located) => located === type);

/** From the mildest to the worst. */
export const LEVELS = [
  "none",
  "tonto",
  "atordoado",
  "injuriado",
  "ferido",
  "duplamenteFerido",
  "muitoFerido",
  "incapacitado",
  "morte",
] as const;
export type Level = (typeof LEVELS)[number];

export const ATTRIBUTES = ["agilidade", "forca", "intelecto", "porte", "percepcao"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const SECONDARIES = ["vigor", "reflexos", "coragem", "fibra"] as const;
export type Secondary = (typeof SECONDARIES)[number];

/** From the smallest to the largest. */
export const SIZES = [
  "minusculo",
  "minimo",
  "miudo",
  "pequeno",
  "medio",
  "grande",
  "enorme",
  "imenso",
  "colossal",
] as const;
export type Size = (typeof SIZES)[number];

/** A rank is its index here. */
export const RANKS = ["none", "verde", "amarela", "azul", "laranja", "vermelha"] as const;
export type Rank = 0 | 1 | 2 | 3 | 4 | 5;

export const SIDES = ["left", "right"] as const;
export type Side = (typeof SIDES)[number];

/** A bonus to skill rolls, and ranks of the palette. A trait may keep either to one skill. */
export const SKILL_TARGETS = ["skills", "ranks"] as const;

/** What a trait or a timed modifier can change. `rolls` is every skill roll and test. */
export const MODIFIER_TARGETS = [
  "rolls",
  "attack",
  "defence",
  "damage",
  "unarmed",
  "rd",
  "initiative",
  ...ATTRIBUTES,
  ...SECONDARIES,
  "taxa",
  "vision",
  "looks",
  ...SKILL_TARGETS,
] as const;
export type ModifierTarget = (typeof MODIFIER_TARGETS)[number];

/** Lengths of world time, in seconds. */
export const SECONDS = { round: 10, turno: 30, hour: 3600, day: 86_400 } as const;
