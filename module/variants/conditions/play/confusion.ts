/** The die that picks a confused model's victim. */
import type { Laying } from "../../../play/areas/laying.ts";
import { modelsUnder } from "../../../play/areas/under.ts";
import type { Procedure } from "../../../play/cards/procedure.ts";
import { type Moment, requireAction } from "../../../play/moment.ts";
import { forbid } from "../../../play/overrule.ts";
import { briefOfHarm, dealsWounds, victimOf, woundChanges } from "../../../play/procedures/wounding.ts";
import { areEnemies, baseOf } from "../../../play/table/bases.ts";
import { neighboursOf, requireOwnToken } from "../../../play/table/neighbours.ts";
import { sceneOf, toCm } from "../../../play/table/scene.ts";
import { armsOf, heldBy, type Weapon } from "../../../play/weapons.ts";
import { Refusal } from "../../../refusal.ts";
import { damageOf } from "../../../rules/attack/arms.ts";
import { protectionOf } from "../../../rules/attack/harm.ts";
import { gap } from "../../../rules/table/measure.ts";
import { distanceToSegment } from "../../../rules/table/plane.ts";
import type { Party } from "../../../secrets.ts";
import { bewilder, type Bewildered, type Bewilderment, type Picked } from "../rules/confusion.ts";
import { altered, type Fact } from "../rules/sufferer.ts";
import { activeOn, altering, requireSufferer } from "./state.ts";

type TokenDoc = TokenDocument.Implementation;

export interface ConfusionInput extends Bewilderment {
  nearest: Partial<Record<Picked, Party>>;
}

export const confusionOf = (actor: Actor.Implementation, moment?: Moment): Fact | undefined =>
  activeOn(actor, moment).find(({ fact }) => fact.kind === "confusion")?.fact;

function relationOf(token: TokenDoc, other: TokenDoc): Picked {
  if (areEnemies(token, other)) return "foe";
  return Math.sign(token.disposition) === Math.sign(other.disposition) ? "ally" : "bystander";
}

/** House defaults: the nearest of each is the victim, an object is a wall, and near is within the model's Taxa. */
function surroundingsOf(token: TokenDoc, near: number): Pick<ConfusionInput, "nearest" | "present"> {
  const [own, scene] = [baseOf(token), sceneOf(token)];
  const others = neighboursOf(token, Infinity).sort((a, b) => gap(own, a.base) - gap(own, b.base));
  const nearest: ConfusionInput["nearest"] = {};
  for (const { token: other, base, actor } of others) {
    const relation = relationOf(token, other);
    if (!other.hidden && (relation !== "bystander" || gap(own, base) <= near)) nearest[relation] ??= actor.party;
  }
  const wall = scene.walls.some(({ c }) => {
    const segment = { a: toCm(scene, { x: c[0], y: c[1] }), b: toCm(scene, { x: c[2], y: c[3] }) };
    return distanceToSegment(own, segment) - own.diameter / 2 <= near;
  });
  const models = (["foe", "ally", "bystander"] as const).filter((pick) => nearest[pick]);
  return { nearest, present: [...models, ...(wall ? (["object"] as const) : [])] };
}

/** Its actor is its target too. Picking another model costs nothing, since the attack is still to come. */
export const confusion: Procedure<{ token: string }, ConfusionInput, Bewildered> = {
  kind: "conditionConfusion",

  prepare(cast, { token }, moment) {
    const actor = requireSufferer(cast, "actor");
    const [fact, name, model] = [confusionOf(actor, moment), actor.party, actor.modelAt(moment)];
    if (!fact || cast.target?.uuid !== actor.uuid) throw new Refusal("cond.notConfused", { name });
    requireAction(actor, moment);
    if (fact.pickedAt === moment.at) forbid(moment, "cond.picked", { name });
    const arms = armsOf(heldBy(actor, moment).find((item): item is Weapon => item.is("weapon")) ?? null);
    const { type, magical, potencia } = arms;
    return {
      ...surroundingsOf(requireOwnToken(actor, token), model.stats.taxa),
      impact: { damage: damageOf(model, arms).parts, type, magical, potencia, ...protectionOf(model, magical) },
      victim: victimOf(actor, type, moment),
    };
  },

  rule: bewilder,
  brief: ({ pick, harm }) => ({ pick, ...briefOfHarm(harm) }),
  wounds: dealsWounds,

  plan(played) {
    const { id, input, outcome, moment } = played;
    const actor = requireSufferer(played, "actor");
    const [{ harm }, other] = [outcome, input.nearest[outcome.pick]?.uuid];
    if (!other) {
      const blow = harm && { type: input.impact.type, harm, victim: input.victim };
      return { actions: [actor], changes: blow ? woundChanges(played, actor, blow) : [] };
    }
    const fact = confusionOf(actor, moment);
    const picked = { other, pickedAt: moment.at };
    return { changes: altering(id, actor, (before) => altered(before, (one) => one.id === fact?.id, picked)) };
  },
};

/** Refuses a confused model's attack on any but the victim that the die has picked for it. A template has no target. */
export function requirePicked(
  actor: Actor.Implementation,
  target: Actor.Implementation | undefined,
  moment: Moment,
): void {
  const fact = confusionOf(actor, moment);
  if (fact && fact.pickedAt !== moment.at) forbid(moment, "cond.unpicked", { name: actor.party });
  else if (fact && target && fact.other !== target.uuid) forbid(moment, "cond.otherVictim", { name: actor.party });
}

/** Refuses a confused model's template unless, where it is aimed, it covers the victim that the die has picked. */
export function requirePickedUnder(actor: Actor.Implementation, laying: Laying, moment: Pick<Moment, "waived">): void {
  const fact = confusionOf(actor);
  if (fact && !modelsUnder(laying).some((one) => one.actor.uuid === fact.other)) {
    forbid(moment, "cond.otherVictim", { name: actor.party });
  }
}
