import { run, scriptedDice } from "../../../module/rules/dice/sources.ts";
import { DIFFICULTIES } from "../../../module/rules/dice/test.ts";
import { expose } from "../../../module/rules/hazards/exposure.ts";
import { HARMLESS_HAZARD } from "../../../module/rules/hazards/generator.ts";
import { lengthOf } from "../../../module/rules/hazards/lengths.ts";
import { passTime } from "../../../module/rules/healing/events.ts";
import { withExposure } from "../../../module/rules/healing/patient.ts";
import { bodyState, DEFAULT_WOUND_OPTIONS } from "../wounds/rules.ts";
import { bodyOf } from "../wounds/fixtures.ts";

export const [HOUR, DAY] = [3600, 86_400];

export const RULES = {
  wounds: DEFAULT_WOUND_OPTIONS,
  difficulties: DIFFICULTIES,
  limbLostAfter: 4,
  weakAfterParalysis: true,
  paralysisDays: 7,
};

/** Runs a rule on exactly these faces. */
export function rolling(rule, ...faces) {
  const dice = scriptedDice(faces);
  let rolled = 0;
  const result = run(rule, { d6: () => (rolled++, dice.d6()) });
  if (rolled !== faces.length) throw new Error(`The rule rolled ${rolled} of ${faces.length} dice.`);
  return result;
}

export const patient = (wounds = [], { vigor = 3, id = "patient", ...body } = {}) => ({
  id,
  body: bodyOf(wounds, body),
  exposures: [],
  traits: { stats: { vigor }, size: "medio", modifiers: [], armour: [] },
});

export const poison = (fields = {}) => ({
  ...HARMLESS_HAZARD,
  kind: "poison",
  delivery: "wound",
  interval: lengthOf(3),
  ...fields,
});

export const disease = (fields = {}) => poison({ kind: "disease", delivery: null, symptom: "fever", ...fields });

export function* exposing(victim, hazard, { atContact = false, ...contact } = {}) {
  const id = `exposure${victim.exposures.length}`;
  const plain = { at: 0, secret: true, location: null, wound: `${id}wound`, source: id, lingering: false };
  const progress = yield* expose(hazard, { ...plain, ...contact }, atContact);
  return withExposure(victim, { ...progress, id, name: id, hazard });
}

/** The patient once the clock has run from `from` to `to` on exactly these faces. */
export const after = (one, from, to, ...faces) => rolling(passTime([one], { from, to }, RULES), ...faces).patients[0];

/** A patient whom a hazard with no incubation has struck at 0. `faces` are those of its onset. */
export const struck = (hazard, { faces = [], victim = patient(), ...contact } = {}) =>
  after(rolling(exposing(victim, hazard, contact)), 0, 0, 1, 1, ...faces);

export const stateAt = ({ body }, now) => bodyState(body, now);

export const levelsAt = (one, ...times) => times.map((now) => stateAt(one, now).level);

export const has = (one, now, status) => stateAt(one, now).conditions.some((condition) => condition.status === status);
