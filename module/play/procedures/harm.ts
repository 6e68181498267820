import { Refusal } from "../../refusal.ts";
import type { Impact } from "../../rules/attack/damage.ts";
import { harm as harmRule, type Harm, protectionOf, type Victim } from "../../rules/attack/harm.ts";
import { DAMAGE_TYPES, type DamageType, type Location, LOCATIONS } from "../../rules/terms.ts";
import type { NewWound, Organ, WoundFact } from "../../rules/wounds/facts.ts";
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
  /** Whether it is Dano Contínuo. */
  ongoing?: boolean;
  /** Taken instead of the die, if the wound calls for an organ. */
  organ?: Organ;
  /** The id of the wound that this one replaces, when the GM edits it; otherwise "". */
  replaces: string;
}

export interface HarmInput {
  impact: Impact;
  victim: Victim;
}

/** An organ, or what pulling a weapon out did, follows from another wound and has no cell to edit. */
export const isEditable = ({ origin }: WoundFact): boolean => origin === "cell" || origin === "manual";

/** An edited wound keeps what has been done about it since, or a stabilised one would kill in the past. */
function withHistory(wound: NewWound, { fact, description }: Item.OfType<"wound">["system"]) {
  const { shifts, healedAt, stabilisedAt, revivedAt } = fact;
  const effects = wound.effects.map((effect) => {
    const same = fact.effects.find(({ kind, subject }) => kind === effect.kind && subject === effect.subject);
    return same ? { ...effect, endedAt: same.endedAt, checkedAt: same.checkedAt } : effect;
  });
  return { ...wound, effects, shifts, healedAt, stabilisedAt, revivedAt, description };
}

/** Damage that the GM deals by hand. */
export const harm: Procedure<HarmIntent, HarmInput, Harm> = {
  kind: "harm",
  gmOnly: true,

  prepare(cast, intent, moment) {
    const target = required(cast, "target");
    const { location, organ, ongoing, replaces } = intent;
    const [magical, armour] = [typedFlag("magical", intent.magical), typedFlag("armour", intent.armour)];
    const type = typedChoice("type", intent.type, DAMAGE_TYPES);
    const impact = {
      damage: [{ reason: "damage", amount: typedNumber(intent.amount) }],
      type,
      magical,
      potencia: 0,
      ...(armour ? protectionOf(target.modelAt(moment), magical) : { armour: [], toughness: [] }),
      ...(location !== null && { location: typedChoice("location", location, LOCATIONS) }),
      ...(organ && { organ }),
      ...(ongoing && { ongoing }),
    };
    const victim = victimOf(target, type, moment);
    if (!replaces) return { impact, victim: ongoing ? { ...victim, earlier: [] } : victim };
    // An edited wound keeps the time at which it was dealt, and adds to no other.
    const edited = target.body.wounds.find(({ id }) => id === replaces);
    if (!edited) throw new Refusal("gone.fact");
    if (!isEditable(edited)) throw new Refusal("followsFromWound");
    return { impact, victim: { ...victim, at: edited.at, earlier: [] } };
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
    const dealt = outcome.wounds.map((wound) => (old ? withHistory(wound, old) : wound));
    const blow = { type: intent.type, harm: { ...outcome, wounds: dealt }, victim: input.victim, weapon };
    const made = woundChanges({ id: played.id, moment }, target, blow);
    return { changes: [...made, ...deleteFacts(target, [intent.replaces, ...organs.map(({ id }) => id)])] };
  },
};
