/** Joins what conditions do to the core's models, actions and blows. */
import { addInfluences } from "../../../documents/influences.ts";
import { addActionCheck } from "../../../play/action-checks.ts";
import { addSpotCheck, userOf } from "../../../play/areas/laying.ts";
import { forbid } from "../../../play/overrule.ts";
import {
  addBlowModifiers,
  addLaunchGates,
  addSpellDifficulty,
  addVictimGates,
  addTargetCheck,
  type BlowContext,
  type Extra,
} from "../../../play/procedures/modifiers.ts";
import { areEnemies, baseOf } from "../../../play/table/bases.ts";
import { addTableMarks } from "../../../play/table/marks.ts";
import { neighboursOf } from "../../../play/table/neighbours.ts";
import { tableFigures, tableRules } from "../../../play/table/settings.ts";
import { armsOf } from "../../../play/weapons.ts";
import { damageOf } from "../../../rules/attack/arms.ts";
import { theirs } from "../../../rules/parts.ts";
import {
  barredBy,
  bearingOn,
  camouflage,
  coverFromTemplate,
  gatesOf,
  influenceOf,
  shelterFrom,
} from "../rules/bearing.ts";
import { groundOf } from "../rules/ground.ts";
import { areConditionsOn } from "../settings.ts";
import { requirePicked, requirePickedUnder } from "./confusion.ts";
import { requireCommand } from "./control.ts";
import { fieldOf, handsOn, isAttackSpell, purposeOf } from "./deeds.ts";
import { activeOn, vitalsOf } from "./state.ts";

type TokenDoc = TokenDocument.Implementation;

function blowExtra({ actor, target, weapon, intent, moment }: BlowContext): Extra {
  if (!areConditionsOn()) return {};
  const arms = weapon || !intent.weapon ? armsOf(weapon ?? null) : intent.arms;
  const borne = activeOn(target, moment);
  const shelter = shelterFrom(borne, arms.magical);
  if (shelter) forbid(moment, "cond.sheltered", { name: target.party, condition: shelter.label });
  requirePicked(actor, target, moment);
  return bearingOn({
    attacker: activeOn(actor, moment),
    target: borne,
    senses: vitalsOf(actor).senses,
    melee: intent.mode === "melee",
    marks: intent.situation.reading?.marks ?? [],
    hands: handsOn(actor, weapon),
    damage: damageOf(actor.modelAt(moment), arms).total,
  });
}

function ground(attacker: TokenDoc, target: TokenDoc): string[] {
  if (!areConditionsOn()) return [];
  const { contact } = tableRules(target.parent);
  const allies = neighboursOf(target, contact).filter(
    ({ token, actor }) =>
      !token.hidden && !areEnemies(token, attacker) && areEnemies(token, target) && !actor.model.state.cannotAct,
  );
  const bases = allies.map(({ base }) => base);
  return groundOf(baseOf(attacker), baseOf(target), bases, contact);
}

export function bringConditionsToBear(): void {
  addInfluences((actor, at, unseen) =>
    activeOn(actor, { at, unseen }).map((active) =>
      influenceOf(active, { resistance: vitalsOf(actor).resistance, taxa: actor.system.taxa ?? tableFigures().taxa }),
    ),
  );
  addActionCheck((actor, moment, deed) => {
    const actives = activeOn(actor, moment);
    const purpose = deed && purposeOf(deed);
    // With no deed, only what leaves a model neither its attack nor its move is sure to bar it.
    const bar =
      barredBy(actives, purpose ?? "move") ?? (isAttackSpell(actor, deed?.intent) && barredBy(actives, "attack"));
    if (bar) forbid(moment, "cond.barred", { name: actor.party, condition: bar.label });
    if (purpose !== "breakFree") requireCommand(actor, game.user, moment);
  });
  addTargetCheck(({ target, moment }) => {
    // A spell asks too, and is magical. A blow is asked again, with its weapon.
    const shelter = shelterFrom(activeOn(target, moment), true);
    if (shelter) forbid(moment, "cond.sheltered", { name: target.party, condition: shelter.label });
  });
  addBlowModifiers(blowExtra);
  addLaunchGates(({ actor, target, melee = false, moment }) => {
    requirePicked(actor, target, moment);
    return gatesOf({ attacker: activeOn(actor, moment), target: target ? activeOn(target, moment) : [], melee });
  });
  addSpellDifficulty(({ actor, target, moment }) =>
    theirs(camouflage(activeOn(target, moment), vitalsOf(actor).senses)),
  );
  addVictimGates(({ target, moment }) => coverFromTemplate(activeOn(target, moment)));
  addSpotCheck((laying, moment) => {
    const actor = userOf(laying)?.actor;
    if (!actor?.isUltenor) return;
    const armed = fieldOf(laying, "weapon") ?? fieldOf(laying, "archers");
    if (armed || isAttackSpell(actor, laying)) requirePickedUnder(actor, laying, moment);
  });
  addTableMarks(ground);
}
