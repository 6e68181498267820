import { run, scriptedDice, seededDice } from "../../../module/rules/dice/sources.ts";
import { LOCATED_TYPES, WHOLE_BODY_TYPES } from "../../../module/rules/terms.ts";
import { bodyState, DEFAULT_WOUND_OPTIONS, inflict } from "./rules.ts";
import { readLanguage } from "../../../tools/build/system.ts";

const ZONES = { head: "head", torso: "torso", arm: "leftArm", leg: "rightLeg" };
const ROWS = Array.from({ length: 20 }, (_, index) => index + 1);

/** Every cell, named as "arm slashing 13" or "fire 8". Arms are struck on the left and legs on the right. */
export const CELLS = [
  ...Object.keys(ZONES).flatMap((zone) => LOCATED_TYPES.map((type) => `${zone} ${type}`)),
  ...WHOLE_BODY_TYPES,
].flatMap((column) => ROWS.map((row) => `${column} ${row}`));

export function parse(cell) {
  const [damage, type, zone] = cell.split(" ").reverse();
  return [type, ZONES[zone] ?? null, Number(damage)];
}

export function blowOn(cell, extra = {}) {
  const [type, location, damage] = parse(cell);
  return { type, location, damage, magical: false, at: 0, primaryHand: "right", ...extra };
}

let blows = 0;

/** The stored wounds of one blow. Given `faces`, it must use exactly those. */
export function hit(cell, { faces = undefined, seed = 1, options = {}, ...extra } = {}) {
  const dice = faces ? scriptedDice(faces) : seededDice(seed);
  let rolled = 0;
  const counted = { d6: () => (rolled++, dice.d6()) };
  const { wounds } = run(inflict(blowOn(cell, extra), { ...DEFAULT_WOUND_OPTIONS, ...options }), counted);
  if (faces && rolled !== faces.length) throw new Error(`${cell} rolled ${rolled} of ${faces.length} dice.`);
  const blow = `blow${++blows}`;
  return wounds.map((wound, index) => ({ ...wound, id: `${blow}w${index}`, blow }));
}

export const stored = (condition) => ({ ...condition, id: `condition${++blows}` });

/** Sturdy enough that the zero-attribute rule stays out of the way. */
export const bodyOf = (wounds = [], extra = {}) => ({
  attributes: { agilidade: 20, forca: 20, intelecto: 20, porte: 20, percepcao: 20 },
  absent: [],
  primaryHand: "right",
  fadiga: 0,
  wounds,
  conditions: [],
  deathNeedsConfirmation: false,
  ...extra,
});

export const stateOf = (wounds, now = 0, extra = {}) => bodyState(bodyOf(wounds, extra), now);

export const statuses = (state) => state.conditions.map(({ status }) => status);

export function stamped(body, stamps, created = []) {
  const apply = (facts, list) => facts.map((fact) => ({ ...fact, ...list.find(({ id }) => id === fact.id)?.changes }));
  const conditions = [...apply(body.conditions, stamps.conditions), ...created.map(stored)];
  return { ...body, wounds: apply(body.wounds, stamps.wounds), conditions };
}

/** As strict as it can be: an unknown key or an unfilled placeholder throws. */
export async function translator(language) {
  const strings = await readLanguage(language);
  const missing = (what) => {
    throw new Error(`${language} lacks ${what}.`);
  };
  return (key, data = {}) =>
    (strings[key] ?? missing(key)).replace(/{(\w+)}/g, (_, name) => data[name] ?? missing(`${name} for ${key}`));
}
