import { byKey } from "../../../module/rules/by-key.ts";
import { run, scriptedDice } from "../../../module/rules/dice/sources.ts";
import { influenced } from "../../../module/rules/model/influenced.ts";
import { ATTRIBUTES, LOCATIONS, SECONDARIES } from "../../../module/rules/terms.ts";
import { bodyState } from "../../../module/rules/wounds/derive.ts";
import { bearingOn, influenceOf } from "../../../module/variants/conditions/rules/bearing.ts";
import { suffer } from "../../../module/variants/conditions/rules/hits.ts";
import { begin } from "../../../module/variants/conditions/rules/onset.ts";
import { pass } from "../../../module/variants/conditions/rules/passage.ts";
import { activeAt, leftIn } from "../../../module/variants/conditions/rules/sufferer.ts";
import { rowOf, slugOf } from "../../../module/variants/conditions/rules/table.ts";

export const NO_SENSES = { lowLight: false, night: false, scent: false, seeker: false };

export const fresh = (pv = 100, resistance = 3) => ({
  facts: [],
  vitals: {
    ...{ pv: { max: pv, lost: 0 }, cf: { max: 10, lost: 0 }, pm: { max: 10, lost: 0 }, resistance, senses: NO_SENSES },
    criticals: { ...byKey(LOCATIONS, () => ({ blunt: 0, edged: 0 })), fire: 0, headRun: 0 },
  },
});

/** From a name such as "poisoned-2". */
export function graded(name) {
  const [kind, grade = 1] = name.split("-");
  return { kind, grade: Number(grade) };
}

/** Begun in round 0; on the right arm, if it needs a part. */
export function having(name, order = {}, sufferer = fresh()) {
  const location = rowOf(graded(name)).part ? "rightArm" : null;
  return begin(sufferer, { ...graded(name), location, ...order }, 0);
}

export const active = (sufferer, round = 0) => activeAt(sufferer.facts, round * 10);

export const names = (sufferer, round = 0) => active(sufferer, round).map(({ fact }) => slugOf(fact).slice(5));

export const pv = ({ vitals }) => leftIn(vitals, "pv");

export const after = (sufferer, round, faces = []) => run(pass(sufferer, round * 10), scriptedDice(faces)).sufferer;

/** A critical for 1 damage, unless it says otherwise. */
export const hit = (sufferer, blow, dice = scriptedDice([])) =>
  run(suffer(sufferer, { damage: 1, critical: true, overwhelming: false, location: null, ...blow }, 0), dice);

export const hits = (count, blow, sufferer = fresh()) =>
  Array.from({ length: count }).reduce((so) => hit(so, blow), sufferer);

/** A model with 6 in everything and a Taxa of 10. */
export function modelOf(sufferer, round = 0) {
  const attributes = byKey(ATTRIBUTES, () => 6);
  const body = { attributes, absent: [], primaryHand: "right", fadiga: 0, wounds: [], conditions: [] };
  const own = { resistance: sufferer.vitals.resistance, taxa: 10 };
  const influences = active(sufferer, round).map((one) => influenceOf(one, own));
  const stats = { ...attributes, ...byKey(SECONDARIES, () => 6), taxa: 10, vision: 60 };
  const state = influenced(bodyState(body, round * 10), influences);
  return { stats, size: "medio", modifiers: [], armour: [], state, influences };
}

export const meeting = (changes) =>
  bearingOn({
    attacker: [],
    target: [],
    senses: NO_SENSES,
    melee: true,
    marks: [],
    hands: ["right"],
    damage: 9,
    ...changes,
  });
