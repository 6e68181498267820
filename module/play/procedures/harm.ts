import { Refusal } from "../../refusal.ts";
import type { Impact } from "../../rules/attack/damage.ts";
import { harm as harmRule, type Harm, protectionOf, type Victim } from "../../rules/attack/harm.ts";
import { DAMAGE_TYPES, type DamageType, type Location, LOCATIONS } from "../../rules/terms.ts";
import { type Procedure, required } from "../cards/procedure.ts";
import { deleteFacts } from "./facts.ts";
import { typedChoice, typedFlag, typedNumber } from "./typed.ts";
import { briefOfHarm, victimOf, woundChanges } from "./wounding.ts";

export interface HarmIntent {
  type: DamageType;
  /** Null rolls for it. */
  location: Location | null;
  amount: number;
  magical: boolean;
  /** Whether RD is taken off. */
  armour: boolean;
  /** The id of the wound that this one replaces, when the GM edits it; otherwise "". */
  replaces: string;
}

export interface HarmInput {
  impact: Impact;
  victim: Victim;
}

/** Damage that the GM deals by hand. */
export const harm: Procedure<HarmIntent, HarmInput, Harm> = {
  kind: "harm",
  gmOnly: true,

  prepare(cast, intent, moment) {
    const target = required(cast, "target");
    const { location, replaces } = intent;
    const [magical, armour] = [typedFlag("magical", intent.magical), typedFlag("armour", intent.armour)];
    const type = typedChoice("type", intent.type, DAMAGE_TYPES);
    const impact = {
      damage: [{ reason: "damage", amount: typedNumber(intent.amount) }],
      type,
      magical,
      potencia: 0,
      ...(armour ? protectionOf(target.modelAt(moment), magical) : { armour: [], toughness: [] }),
      ...(location !== null && { location: typedChoice("location", location, LOCATIONS) }),
    };
    const victim = victimOf(target, type, moment);
    if (!replaces) return { impact, victim };
    // An edited wound keeps the time at which it was dealt, and adds to no other.
    const at = target.body.wounds.find(({ id }) => id === replaces)?.at;
    if (at === undefined) throw new Refusal("gone.fact");
    return { impact, victim: { ...victim, at, earlier: [] } };
  },

  rule: ({ impact, victim }) => harmRule(impact, victim),
  brief: briefOfHarm,

  plan(played) {
    const { intent, input, outcome } = played;
    const target = required(played, "target");
    const { wounds } = target.body;
    const edited = wounds.find(({ id, origin }) => id === intent.replaces && origin === "cell");
    const organs = wounds.filter(({ blow, origin }) => origin === "organ" && blow === edited?.blow);
    const old = target.itemsOf("wound").find(({ id }) => id === intent.replaces)?.system;
    // What the old wound knocked from a hand, or held stuck, the new one can too.
    const moment = { ...played.moment, unseen: new Set([...played.moment.unseen, ...(old?.card ? [old.card] : [])]) };
    const weapon = old?.fact.effects.find(({ kind }) => kind === "lodged")?.items[0];
    const blow = { type: intent.type, harm: outcome, victim: input.victim, weapon };
    const made = woundChanges({ id: played.id, moment }, target, blow);
    return { changes: [...made, ...deleteFacts(target, [intent.replaces, ...organs.map(({ id }) => id)])] };
  },
};
