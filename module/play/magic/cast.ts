/** A spell cast at one model. */
import { figure } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import { protectionOf } from "../../rules/attack/harm.ts";
import type { Reading } from "../../rules/attack/situation.ts";
import { cast as castRule, type Casting, type CastResult, takesEffect } from "../../rules/magic/spell.ts";
import { type Procedure, required } from "../cards/procedure.ts";
import type { Moment } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { type Line, push, wear } from "../procedures/aftermath.ts";
import { launchGates, requireTargetable, spellDifficulty } from "../procedures/modifiers.ts";
import { briefOfTest } from "../procedures/test.ts";
import { briefOfHarm, dealsWounds, victimOf, woundChanges } from "../procedures/wounding.ts";
import { survey } from "../situation.ts";
import { needsMagic } from "../healing/magic.ts";
import {
  bestow,
  carriesPoison,
  damageOf,
  envenom,
  invoke,
  isHostile,
  orderOf,
  type Spell,
  spellAttack,
  type SpellOrder,
  type Spoken,
  withPrice,
} from "./spells.ts";

type TokenDoc = TokenDocument.Implementation;

export interface CastIntent extends SpellOrder {
  /** What the table said, as for an attack. Null where nothing was measured. */
  reading: Reading | null;
  line: Line | null;
  /** The id of the offer that a Tiro de Reação answers. Any other casting has none. */
  offer?: string;
}

export type CastInput = Casting & Spoken;

/** The casting that one click makes. */
export function plainCast(spell: Spell, caster: TokenDoc | undefined, target: TokenDoc | undefined): CastIntent {
  const measured = caster === target ? { reading: null, line: null } : survey(caster, target, spell.system.range);
  return { ...orderOf(spell), ...measured };
}

function requireReach(spell: Spell, target: Actor.Implementation, reading: Reading, moment: Moment): void {
  const { range } = spell.system;
  const data = { name: target.party, spell: spell.label, distance: figure(reading.distance), range: figure(range) };
  if (range === 0 && !reading.contact) forbid(moment, "spell.touch", data);
  if (range > 0 && !reading.range) forbid(moment, "spell.range", data);
  if (range > 0 && (!reading.sight || reading.cover === "total")) forbid(moment, "spell.sight", data);
}

/** A Tiro de Reação is one action, with a spell that attacks one model at a range. */
export function isShot(spell: Spell): boolean {
  const { does, range, area } = spell.system;
  return does === "damage" && range > 0 && area.template === "none" && orderOf(spell).actions === 1;
}

export const cast: Procedure<CastIntent, CastInput, CastResult> = {
  kind: "cast",
  actions: ({ actions }) => actions,
  attack: spellAttack,
  rule: castRule,
  rolls: ({ test }) => [test.roll],
  wounds: (outcome, intent, parties) =>
    dealsWounds(outcome) || (takesEffect(outcome) && carriesPoison(intent, parties)),
  brief: ({ test, harm }) => ({ ...briefOfTest(test), ...briefOfHarm(harm) }),

  prepare(parties, intent, moment) {
    const [actor, target] = [required(parties, "actor"), required(parties, "target")];
    const reaction = typeof intent.offer === "string";
    const { spell, test: plain, spoken } = invoke(actor, intent, moment, reaction);
    if (spell.system.area.template !== "none" || (reaction && !isShot(spell))) throw new Refusal("stale");
    const [model, name] = [target.modelAt(moment), target.party];
    const dealt = damageOf(spell, intent.damageBonus);
    if (model.state.dead) forbid(moment, "cannotAct.dead", { name });
    if (actor.uuid !== target.uuid) requireTargetable(actor, target, moment);
    else if (dealt) throw new Refusal("selfTarget", { name });
    if (intent.reading) requireReach(spell, target, intent.reading, moment);
    const { heals, modifier } = spoken.boon;
    if (heals > 0 && !modifier && !needsMagic(target, moment, heals)) forbid(moment, "spell.nothingToHeal", { name });
    const attacks = isHostile(spell) && actor.uuid !== target.uuid;
    const veiled = attacks ? spellDifficulty({ actor, target, moment }) : [];
    const test = { ...plain, difficulty: [...(plain.difficulty ?? []), ...veiled] };
    const gated = attacks && launchGates({ actor, target, melee: spell.system.range === 0, moment });
    if (!dealt) return { ...spoken, ...gated, test, blow: null };

    const victim = victimOf(target, dealt.type, moment);
    const impact = { ...dealt, ...protectionOf(model, true) };
    // Dano Contínuo has a table of its own, so it adds to no earlier hit.
    return { ...spoken, ...gated, test, blow: { impact, victim: dealt.ongoing ? { ...victim, earlier: [] } : victim } };
  },

  async plan(played) {
    const { intent, input, outcome } = played;
    const target = required(played, "target");
    const [{ blow }, { harm }] = [input, outcome];
    const changes = takesEffect(outcome) ? bestow(played, target) : [];
    if (blow && harm) {
      changes.push(
        ...woundChanges(played, target, { type: blow.impact.type, harm, victim: blow.victim }),
        ...wear(undefined, target, harm, true),
        ...push(intent.line, target, harm.push),
      );
    }
    if (takesEffect(outcome)) changes.push(...(await envenom(played, [target])));
    return withPrice(played, { changes });
  },
};
