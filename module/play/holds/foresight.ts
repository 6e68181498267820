import type { Stretch } from "../../rules/healing/chronicle.ts";
import { type Patient, withBody } from "../../rules/healing/patient.ts";
import { firstUnable } from "../../rules/holds/course.ts";
import { released } from "../../rules/holds/facts.ts";
import type { Effect } from "../../rules/wounds/facts.ts";
import { woundOptions } from "../../settings.ts";
import { holdsOf, otherSide } from "./links.ts";
import { holdSetting } from "./settings.ts";

/**
 * A victim as it will be once the holds that lapsed in a stretch of time have had their cards. Those come after the
 * stretch's news and are backdated, so the news would otherwise tell of a faint or a death that never comes.
 */
export function onceReleased(
  victim: Actor.Implementation,
  { from, to }: Stretch,
  patientFor: (actor: Actor.Implementation) => Patient,
): Patient {
  let patient = patientFor(victim);
  const when = { at: to, unseen: new Set<string>() };
  for (const hold of holdsOf(victim, when)) {
    const holder = hold.side === "held" && holdSetting("holdsLapse") && otherSide(hold, when)?.actor;
    const at = holder ? firstUnable(patientFor(holder).body, Math.max(from, hold.fact.at), to, woundOptions()) : null;
    if (at === null) continue;
    const freed = <Fact extends { effects: Effect[] }>(fact: Fact) => ({
      ...fact,
      effects: released(fact.effects, at),
    });
    patient = withBody(patient, {
      wounds: patient.body.wounds.map((wound) => (wound.blow === hold.card ? freed(wound) : wound)),
      conditions: patient.body.conditions.map((fact) => (fact.id === hold.fact.id ? freed(fact) : fact)),
    });
  }
  return patient;
}
