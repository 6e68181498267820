/** The cards of moves and charges. Whoever moves a token writes its place, as in Foundry; the card spends the actions. */
import { findDocument } from "../../documents/find.ts";
import type { Place } from "../../platform/movement.ts";
import { Refusal } from "../../refusal.ts";
import { distance } from "../../rules/model/figures.ts";
import { moveCost } from "../../rules/table/moves.ts";
import { setting } from "../../settings.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import { entries } from "../commit/ledger.ts";
import { actionsUsed, type Moment, requireAction } from "../moment.ts";
import { tableRules } from "../table/settings.ts";

/** One drag or one press of a key. */
export interface Stride {
  from: Place;
  to: Place;
  cm: number;
  bent: boolean;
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
}

/** `allowed` is how many cm the card pays for. */
export type MoveProcedure = Procedure<MoveIntent, { allowed: number }, null>;

/** The move actions that the ledger had for an actor at a moment. */
export const movesApplied = (actor: Actor.Implementation, { round, seen }: Moment): number =>
  entries()
    .filter((entry) => entry.kind === "move" && entry.round === round && entry.state === "applied" && entry.seq <= seen)
    .flatMap((entry) => entry.actions)
    .filter((uuid) => uuid === actor.uuid).length;

export function requireActions(actor: Actor.Implementation, moment: Moment, actions: number): void {
  requireAction(actor, moment);
  const left = setting("mostActions") - actionsUsed(actor, moment);
  if (actions > left) throw new Refusal("moving.actions", { name: actor.party, actions, left });
}

function movement(
  kind: string,
  allowance: (actor: Actor.Implementation, intent: MoveIntent, moment: Moment) => number,
) {
  const procedure: MoveProcedure = {
    kind,
    rule: noDice,
    actions: ({ actions }) => actions,
    prepare(cast, intent, moment) {
      const actor = required(cast, "actor");
      const token = findDocument(intent.token);
      if (!(token instanceof TokenDocument) || token.actor?.uuid !== actor.uuid) throw new Refusal("gone.actor");
      requireActions(actor, moment, intent.actions);
      const allowed = allowance(actor, intent, moment);
      if (!(intent.actions >= 1 && intent.stride.cm <= allowed + 0.05)) throw new Refusal("stale");
      return { allowed };
    },
    plan: ({ actor, intent: { token, stride, actions } }) => ({
      changes: [{ op: "moved", uuid: token, from: stride.from }],
      actions: Array.from({ length: actions }, () => actor),
    }),
  };
  return procedure;
}

const taxaAt = (actor: Actor.Implementation, moment: Moment): number => distance(actor.modelAt(moment), "taxa").total;

export const move = movement("move", (actor, { stride, spare, movesMade, actions }, moment) => {
  const taxa = taxaAt(actor, moment);
  const cost = moveCost(stride.cm - spare, { taxa, movesMade });
  if (cost?.actions !== actions || movesMade < movesApplied(actor, moment)) throw new Refusal("stale");
  return spare + cost.allowed;
});

export const charge = movement("charge", (actor, _intent, moment) => taxaAt(actor, moment) * tableRules().chargeFactor);
