/** Templates that weapons lay: a blast or a breath, and a volley. */
import { handsFor } from "../../documents/snapshot.ts";
import { Refusal } from "../../refusal.ts";
import { type Arms, attackRating, damageOf } from "../../rules/attack/arms.ts";
import type { Launch, Payload } from "../../rules/attack/blast.ts";
import type { Difficulty, Test } from "../../rules/dice/test.ts";
import { statValue } from "../../rules/model/figures.ts";
import type { Part } from "../../rules/parts.ts";
import { woundOptions } from "../../settings.ts";
import { type Plan, required } from "../cards/procedure.ts";
import { type Moment, requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { gripTest } from "../procedures/checks.ts";
import { launchGates } from "../procedures/modifiers.ts";
import { difficultyParts } from "../procedures/test.ts";
import { typedModifier } from "../procedures/typed.ts";
import { wielded } from "../procedures/wielding.ts";
import { strainDamage } from "../resources/strain.ts";
import { spendShot } from "../supplies.ts";
import { skillOf, type Weapon, whyUnusable } from "../weapons.ts";
import { sceneFor, type Stance } from "./laying.ts";
import { type AreaOutcome, areaProcedure } from "./procedure.ts";
import { requireShape } from "./shape.ts";
import { strike } from "./strike.ts";

/** A token and one of its actor's weapons, by their ids. */
export interface Wielder {
  token: string;
  weapon: string;
}

interface Typed {
  bonus: number;
  damageBonus: number;
}

function find(stance: Stance, wielder: Wielder) {
  const token = sceneFor(stance).tokens.get(wielder.token);
  const actor = token?.actor?.isUltenor ? token.actor : null;
  return { token, actor, weapon: actor?.itemsOf("weapon").find(({ id }) => id === wielder.weapon) };
}

/** Refuses unless this one can use that weapon now. */
function ready(stance: Stance, wielder: Wielder, moment: Moment) {
  const { token, actor, weapon } = find(stance, wielder);
  if (!token || !actor) throw new Refusal("gone.actor");
  if (!weapon) throw new Refusal("gone.item");
  const effort = requireAction(actor, moment);
  const unusable = whyUnusable(weapon, moment);
  if (unusable) forbid(moment, unusable);
  const model = actor.modelAt(moment);
  const skill = skillOf(actor, weapon.system.skill, model);
  return {
    ...{ actor, weapon, skill },
    range: { token, cm: weapon.system.range },
    grip: gripTest(model, handsFor(weapon, actor.system.primaryHand)),
    agilidade: { reason: "agilidade", amount: statValue(model, "agilidade").total },
    test: (difficulty: Difficulty | number, bonus: number): Test => ({
      roller: { rank: skill.rank, parts: [...attackRating(model, skill).parts, ...effort, ...typedModifier(bonus)] },
      difficulty: difficultyParts(difficulty),
    }),
    payload: (arms: Arms, bonus: number, halves: boolean): Payload => ({
      damage: [...damageOf(model, arms).parts, ...strainDamage(actor, weapon, moment), ...typedModifier(bonus)],
      ...{ type: arms.type, magical: arms.magical, potencia: arms.potencia },
      ...{ halves, at: moment.at, options: woundOptions() },
    }),
  };
}

/** Each spends an action, and a shot unless the grip failed. */
function withCosts(plan: Plan, stance: Stance, wielders: readonly Wielder[], { drift, gates }: AreaOutcome): Plan {
  const found = wielders.map((wielder) => find(stance, wielder));
  const shots = drift || gates ? found.flatMap(({ weapon }) => spendShot(weapon)) : [];
  return { ...plan, changes: [...plan.changes, ...shots], actions: found.map(({ actor }) => actor) };
}

export type BlastOrder = Wielder & Typed;

/** A weapon with an area. A gabarito or a centred marker needs no roll; any other marker is tested and may scatter. */
export const blast = areaProcedure<BlastOrder>({
  kind: "blast",
  attack: () => "area",

  arm(cast, order, moment) {
    const { actor, weapon, skill, range, grip, agilidade, test, payload } = ready(order, order, moment);
    const { area, thrown } = weapon.system;
    if (actor !== required(cast, "actor")) throw new Refusal("stale");
    const { aimed, halves } = requireShape(area, order);
    if (aimed && range.cm === 0) throw new Refusal("area.noRange", { weapon: weapon.label });
    const steadiness: Part = thrown ? agilidade : { reason: "ranks", amount: skill.rank };
    const launch: Launch = aimed
      ? { grip, test: test(area.difficulty, order.bonus), steadiness }
      : { grip, test: null, steadiness: null };
    const ranges = aimed ? [range] : [];
    const dealt = payload(wielded(weapon).arms, order.damageBonus, halves);
    return { weapon: weapon.label, launch, payload: dealt, ranges, ...launchGates({ actor, moment }) };
  },

  plan: async (played) => withCosts(await strike(played), played.intent, [played.intent], played.outcome),
});

export interface VolleyOrder extends Typed {
  /** The first one rolls. */
  archers: Wielder[];
  difficulty: Difficulty | number;
}

export const firesIndirectly = ({ system }: Weapon): boolean => system.indirectDamage !== null && system.range > 0;

/** House default: each model under a volley takes one hit, from the bow of the archer who rolls. */
export const volley = areaProcedure<VolleyOrder>({
  kind: "volley",
  attack: () => "area",
  helpers: (intent) => intent.archers.flatMap((archer) => find(intent, archer).actor ?? []),

  arm(cast, order, moment) {
    const archers = order.archers.map((archer) => ready(order, archer, moment));
    const [best, ...others] = archers;
    if (!best || others.length === 0) throw new Refusal("area.fewArchers");
    const distinct = new Set(archers.map(({ actor }) => actor)).size === archers.length;
    const fits = order.kind === "small" && !order.centred && archers.every(({ weapon }) => firesIndirectly(weapon));
    const led = order.token === best.range.token.id;
    if (!distinct || !fits || !led || best.actor !== required(cast, "actor")) throw new Refusal("stale");
    return {
      others: others.map(
        ({
          actor: {
            party: { uuid: _uuid, ...named },
          },
        }) => named,
      ),
      launch: { grip: best.grip, test: best.test(order.difficulty, order.bonus), steadiness: best.agilidade },
      payload: best.payload(wielded(best.weapon, "indirect").arms, order.damageBonus, false),
      ranges: archers.map(({ range }) => range),
      ...launchGates({ actor: best.actor, moment }),
    };
  },

  plan: async (played) => withCosts(await strike(played), played.intent, played.intent.archers, played.outcome),
});
