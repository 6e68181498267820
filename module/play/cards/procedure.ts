import { Refusal } from "../../refusal.ts";
import type { Mode } from "../../rules/attack/situation.ts";
import type { SkillRoll } from "../../rules/dice/palette.ts";
import type { Rule } from "../../rules/dice/request.ts";
import type { Change } from "../commit/changes.ts";
import type { Moment } from "../moment.ts";

/** Who takes part. A procedure says, through `required`, which of them it can't do without. */
export interface Cast {
  actor: Actor.Implementation | null;
  target: Actor.Implementation | null;
}

/** An actor of any type, for a procedure that has actors of its own. */
export function present(cast: Cast, role: keyof Cast): Actor.Implementation {
  const actor = cast[role];
  if (!actor) throw new Refusal(`gone.${role}`);
  return actor;
}

export function required(cast: Cast, role: keyof Cast): Actor.Implementation {
  const actor = present(cast, role);
  if (!actor.isUltenor) throw new Refusal("foreignActor", { name: actor.name });
  return actor;
}

export interface Plan {
  changes: Change[];
  /** Whoever spends an action, once for each. */
  actions?: (Actor.Implementation | null)[];
  /** The round whose actions it spends, if not the card's own. */
  round?: string;
  /** What the GM's client rolled by itself, as plain JSON. It is kept in the ledger, and shown only to GMs. */
  aside?: object;
  /** Set on a spell that does no harm, which the ledger must know once the card and the spell are gone. */
  harmless?: true;
}

/**
 * One kind of card. Its life:
 * 1. The author's client calls `prepare`, runs `rule` as far as it can, and posts the card.
 * 2. Whoever the rule waits on answers, until the tape is complete.
 * 3. The active GM's client calls `prepare` again, for the card's moment, and compares; replays `rule`; calls `plan`;
 *    makes the changes; and records them in the ledger.
 * Intent, input and outcome are plain JSON. Only step 3 changes anything.
 */
export interface Procedure<Intent = unknown, Input = unknown, Outcome = unknown> {
  kind: string;
  gmOnly?: boolean;
  /** Whether a player may begin it with no actor. What it would change then waits for a GM's click, actor or not. */
  freehand?: boolean;
  /** Those who act besides the card's actor. Its author must own them too. */
  helpers?(intent: Intent): Actor.Implementation[];
  /** How many actions its actor is counted as having taken while it waits, if not one. */
  actions?(intent: Intent): number;
  /** How it attacks, if it does. Modules hear of an attack, and a wound in melee calls for Coragem. */
  attack?(intent: Intent, cast: Cast): Mode | "area" | "spell" | null;
  /** Reads the world into the rule's input, or throws a `Refusal`. Call it through `prepareCard`. */
  prepare(cast: Cast, intent: Intent, moment: Moment): Input;
  rule(input: Input): Rule<Outcome>;
  /** The few figures that the card stores as its `outcome`. */
  brief?(outcome: Outcome): object;
  /** The skill rolls, for the message's `rolls`. */
  rolls?(outcome: Outcome): (SkillRoll | null | undefined)[];
  /** Without this, a card changes nothing and needs no GM. */
  plan?(played: Played<Intent, Input, Outcome>): Plan | Promise<Plan>;
  /** Whether this card changes nothing, though others of its kind do. */
  idle?(input: Input): boolean;
  /** Whether it deals a wound or a poison, which a setting makes the GM confirm. */
  wounds?(outcome: Outcome, intent: Intent, cast: Cast): boolean;
}

export interface Played<Intent, Input, Outcome> extends Cast {
  /** The card's id. */
  id: string;
  moment: Moment;
  intent: Intent;
  input: Input;
  outcome: Outcome;
}

/** Whether a card is one that a GM's client applies. */
export const isBinding = (procedure: Procedure | undefined, input: () => unknown): boolean =>
  procedure?.plan !== undefined && !procedure.idle?.(input());

const procedures = new Map<string, Procedure>();

export function registerProcedures(...added: Procedure[]): void {
  for (const procedure of added) procedures.set(procedure.kind, procedure);
}

export const procedureFor = (kind: string): Procedure | undefined => procedures.get(kind);

/** The rule of a card that rolls nothing. */
// eslint-disable-next-line require-yield -- it asks for nothing
export function* noDice(): Rule<null> {
  return null;
}
