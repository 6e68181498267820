/** The cards of every way to move. Whoever moves a token writes its place, as in Foundry; the card spends the actions. */
import type { Place } from "../../platform/movement.ts";
import { type Cause, Refusal } from "../../refusal.ts";
import { distance } from "../../rules/model/figures.ts";
import { LONGEST_STEP, STEP } from "../../rules/reactions/disengage.ts";
import { moveCost } from "../../rules/table/moves.ts";
import type { Point } from "../../rules/table/types.ts";
import { noDice, type Played, type Procedure, required } from "../cards/procedure.ts";
import type { Change } from "../commit/changes.ts";
import { entries } from "../commit/ledger.ts";
import { beginStatus } from "../fight/statuses.ts";
import { type Moment, requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { requireOwnToken } from "../table/neighbours.ts";
import { tableRules } from "../table/settings.ts";
import { requireAbleToWalk } from "../walking.ts";
import { samePoint } from "./ground.ts";

/** One drag or one press of a key. */
export interface Stride {
  from: Place;
  to: Place;
  cm: number;
  bent: boolean;
  /** The corners between its ends, in pixels. A tactical move's arc isn't kept. */
  via?: Point[];
}

export interface MoveIntent {
  token: string;
  stride: Stride;
  actions: number;
  /** The actions, and the moves among them, that the round had seen before. */
  used: number;
  movesMade: number;
  /** The cm that the move before had left. */
  spare: number;
  /** What the table had against it, which only a GM who overrules gets past. */
  objections?: Cause[];
  /** A charge whose token has not moved yet, since its target may shoot first. */
  awaits?: true;
  /** A Desengajar that found no room. */
  cornered?: true;
}

/** `allowed` is how many cm the card pays for. */
export type MoveProcedure = Procedure<MoveIntent, { allowed: number }, null>;

export type Deed = "move" | "run" | "charge" | "disengage" | "shift" | "obstacle";

/** The kinds that go by the Taxa: each shortens the next, and what is left of one can still be used. */
export const PACED: readonly string[] = ["move", "run"];

/** The actions of these kinds that the ledger had for an actor at a moment. */
export const movesApplied = (actor: Actor.Implementation, { round, seen }: Moment, kinds = PACED): number =>
  entries()
    .filter((entry) => kinds.includes(entry.kind) && entry.round === round)
    .filter((entry) => entry.state === "applied" && entry.seq <= seen)
    .flatMap((entry) => entry.actions)
    .filter((uuid) => uuid === actor.uuid).length;

/** Refuses what the model itself, its turn or its actions don't allow. */
export function requireFitFor(deed: Deed, actor: Actor.Implementation, moment: Moment, count = 1): void {
  const name = actor.party;
  if (!moment.round) throw new Refusal("moving.noFight", { name });
  requireAbleToWalk(actor, moment);
  requireAction(actor, moment, { count, fleeing: PACED.includes(deed) || deed === "disengage" });
  if (deed === "run" && movesApplied(actor, moment, ["move"]) > 0) forbid(moment, "moving.runAfterMove", { name });
}

/** Null for an intent that doesn't add up. */
type Allowance = (actor: Actor.Implementation, intent: MoveIntent, moment: Moment) => number | null;

function movement(kind: Deed, allowance: Allowance, more?: (played: Played<MoveIntent, unknown, null>) => Change[]) {
  const procedure: MoveProcedure = {
    kind,
    rule: noDice,
    actions: ({ actions }) => actions,
    prepare(cast, intent, moment) {
      const actor = required(cast, "actor");
      const { stride, actions, objections = [] } = intent;
      requireOwnToken(actor, intent.token);
      requireFitFor(kind, actor, moment, actions);
      for (const { key, data } of objections) forbid(moment, key, data);
      const own = allowance(actor, intent, moment);
      const allowed = objections.length > 0 ? Math.max(own ?? 0, stride.cm) : own;
      if (allowed === null || !(actions >= 1 && stride.cm <= allowed + 0.05)) throw new Refusal("stale");
      return { allowed };
    },
    plan(played) {
      const { token, stride, actions } = played.intent;
      const moved: Change[] = samePoint(stride.from, stride.to)
        ? []
        : [{ op: "moved", uuid: token, from: stride.from }];
      return {
        changes: [...moved, ...(more?.(played) ?? [])],
        actions: Array.from({ length: actions }, () => played.actor),
      };
    },
  };
  return procedure;
}

const taxaAt = (actor: Actor.Implementation, moment: Moment): number => distance(actor.modelAt(moment), "taxa").total;

const paced: Allowance = (actor, { stride, spare, movesMade, actions }, moment) => {
  const cost = moveCost(stride.cm - spare, { taxa: taxaAt(actor, moment), movesMade });
  return cost?.actions === actions && movesMade >= movesApplied(actor, moment) ? spare + cost.allowed : null;
};

export const move = movement("move", paced);

export const charge = movement("charge", (actor, _intent, moment) => taxaAt(actor, moment) * tableRules().chargeFactor);

export const MOVEMENTS: Readonly<Record<Deed, MoveProcedure>> = {
  move,
  charge,
  run: movement("run", paced),
  disengage: movement("disengage", () => LONGEST_STEP),
  shift: movement("shift", (_actor, { stride }) => stride.cm),
  obstacle: movement(
    "obstacle",
    () => STEP,
    (played) =>
      beginStatus(played, required(played, "actor"), "obstacle", { rounds: null, items: [played.intent.token] }),
  ),
};
