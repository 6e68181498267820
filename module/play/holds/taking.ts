/** The cards that take a hold: one procedure for each entry of the table. */
import { Refusal } from "../../refusal.ts";
import { byKey } from "../../rules/by-key.ts";
import type { Test } from "../../rules/dice/test.ts";
import { SURPRISE } from "../../rules/fight/statuses.ts";
import { holdFacts } from "../../rules/holds/facts.ts";
import { seize, type Seized, type Seizure } from "../../rules/holds/seize.ts";
import { actionsFor, HOLD_KINDS, type HoldKind, HOLDS } from "../../rules/holds/table.ts";
import { statValue, testRating } from "../../rules/model/figures.ts";
import { type Part, theirs } from "../../rules/parts.ts";
import { type Played, type Procedure, required } from "../cards/procedure.ts";
import type { Change } from "../commit/changes.ts";
import { requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { type AttackInput, prepareBlow, surpriseChanges } from "../procedures/attack.ts";
import { createConditions, createWounds } from "../procedures/facts.ts";
import type { BlowContext } from "../procedures/modifiers.ts";
import { rollerOf } from "../procedures/test.ts";
import { typedChoice, typedFlag } from "../procedures/typed.ts";
import { type AttackIntent, contextOf, weaponOf } from "../procedures/wielding.ts";
import { spendShot } from "../supplies.ts";
import { endHold, gripsOf } from "./links.ts";

export interface HoldIntent extends AttackIntent {
  takeDown: boolean;
}

export type HoldInput = AttackInput & Seizure;

function check(kind: HoldKind, { actor, target, weapon, intent, moment }: BlowContext): void {
  const rule = HOLDS[kind];
  const name = actor.party;
  if (rule.gripped) typedChoice("mode", intent.mode, ["melee"]);
  if (intent.weapon === "") {
    const { left, right } = actor.modelAt(moment).state.can.hold;
    if (!rule.unarmed) forbid(moment, "holds.needsWeapon", { name });
    else if (!left && !right) forbid(moment, "holds.noHands", { name });
  } else if (!rule.weapon || weapon?.system[rule.weapon] === false) {
    forbid(moment, "holds.wrongWeapon", { weapon: intent.arms.weapon ?? "" });
  }
  // One grip may be changed for another on the same victim, as from Segurar to a choke.
  for (const grip of gripsOf(actor, moment)) {
    if (grip.other !== target.uuid || !rule.gripped) forbid(moment, "holds.handsFull", { name });
    else if (grip.kind === kind) forbid(moment, "holds.already", { name, victim: target.party });
  }
}

/** The helpless roll nothing, and are grappled against their passive defence. */
function reflexesOf({ target, moment }: BlowContext, { surprises }: AttackInput): { reflexes?: Part[] } {
  const model = target.modelAt(moment);
  const caught = surprises ? [{ reason: "surprised", amount: SURPRISE }] : [];
  return model.state.helpless ? {} : { reflexes: [...testRating(model, "reflexos").parts, ...caught] };
}

const chokeOf = ({ actor, target, moment }: BlowContext, count: number): Test => ({
  roller: rollerOf(actor, { stat: "forca" }, moment, requireAction(actor, moment, { count })),
  difficulty: theirs(statValue(target.modelAt(moment), "vigor").parts),
});

function takingChanges(kind: HoldKind, played: Played<HoldIntent, HoldInput, Seized>): Change[] {
  const { id, intent, outcome, moment } = played;
  const { at } = moment;
  if (!outcome.attack || !outcome.held) return [];
  const [actor, target] = [required(played, "actor"), required(played, "target")];
  const { victim, holder, suffocation } = holdFacts({
    ...{ kind, at, holder: actor.uuid, victim: target.uuid },
    ...{ roll: outcome.attack.roll.total, takeDown: intent.takeDown, timers: outcome.timers },
  });
  // A grip that was taken while this card waited on a defence gives way too.
  const former = holder ? gripsOf(actor, { at: game.time.worldTime, unseen: new Set([id]) }) : [];
  return [
    ...former.flatMap((grip) => endHold(grip, Math.max(at, grip.fact.at))),
    ...createConditions(id, target, [victim]),
    ...createConditions(id, actor, holder ? [holder] : []),
    ...createWounds(played, target, suffocation ? [suffocation] : []),
  ];
}

function holdProcedure(kind: HoldKind): Procedure<HoldIntent, HoldInput, Seized> {
  const { against, chokes, takesDown } = HOLDS[kind];
  return {
    kind,
    actions: () => actionsFor(kind),

    prepare(cast, intent, moment) {
      if (typedFlag("takeDown", intent.takeDown) && !takesDown) throw new Refusal("holds.noTakeDown");
      const context = contextOf(cast, intent, moment);
      check(kind, context);
      const blow = prepareBlow({ kind, passiveOnly: against !== "defence" }, cast, intent, moment);
      return {
        ...blow,
        ...(against === "reflexos" && reflexesOf(context, blow)),
        ...(chokes && { choke: chokeOf(context, actionsFor(kind)) }),
      };
    },

    attack: ({ mode }) => mode,
    rule: seize,
    rolls: ({ grip, attack, choke }) => [attack?.roll, choke?.roll, attack?.defence, grip?.roll],
    wounds: ({ timers }) => !!timers?.death,
    brief: ({ attack, held }) => ({ needed: attack?.needed.total ?? null, total: attack?.roll.total ?? null, held }),

    plan(played) {
      const { actor, target, intent, outcome } = played;
      const thrown = intent.mode === "melee" ? [] : spendShot(weaponOf(actor, intent));
      return {
        // A choke's second action is taken only once the first has hit.
        actions: [actor, outcome.choke && actor, outcome.attack?.defence ? target : null],
        changes: outcome.attack ? [...takingChanges(kind, played), ...thrown, ...surpriseChanges(played)] : [],
      };
    },
  };
}

export const HOLD_PROCEDURES = byKey(HOLD_KINDS, holdProcedure);
