/** What the action bar offers. Each topic adds its own actions, and the bar knows none of them. */
import { prepareCard } from "../../play/action-checks.ts";
import { post, requireAuthority } from "../../play/cards/post.ts";
import type { Cast, Procedure } from "../../play/cards/procedure.ts";
import type { Moment } from "../../play/moment.ts";
import { singleTarget, type Target } from "../selection.ts";

export const GROUPS = ["attack", "hold", "move", "guard", "magic", "other"] as const;
export type Group = (typeof GROUPS)[number];

/** The selected model. */
export interface Selected {
  actor: Actor.Implementation;
  token: TokenDocument.Implementation;
  /** The user's one target. It refuses when there is none, so call it only inside an action's own functions. */
  target: () => Target;
}

export interface Action {
  /** It is named by `ULTENOR.Action.<id>.name` and `.hint`, unless it has a `label` and a `hint`. */
  id: string;
  group: Group;
  /** A Font Awesome name. */
  icon: string;
  /** A picture, in place of the icon. */
  img?: string | null | undefined;
  label?: string;
  hint?: string;
  /** In actions. */
  cost: number;
  /** Any other price, in words. */
  price?: string;
  /** Throws a `Refusal` if it can't be done now. Gives its chance of success, or null if it has none to show. */
  look(moment: Moment): number | null;
  /** Whom it is at, who may be someone that the user no longer targets, as with an aimed shot. */
  target?(): Actor.Implementation | null | undefined;
  /** `dialog` is whether a modifier key is held. */
  run(options: { dialog: boolean }): unknown;
}

type Source = (selected: Selected) => Action[];

const sources: { source: Source; takes: (actor: Actor.Implementation) => boolean }[] = [];

/** `takes` says whose actions they are: by default, those of characters and creatures. */
export function addActions(source: Source, takes = (actor: Actor.Implementation): boolean => actor.isUltenor): void {
  sources.push({ source, takes });
}

export const hasActions = (actor: Actor.Implementation): boolean => sources.some(({ takes }) => takes(actor));

export const actionsFor = (actor: Actor.Implementation, token: TokenDocument.Implementation): Action[] =>
  sources.flatMap(({ source, takes }) => (takes(actor) ? source({ actor, token, target: singleTarget }) : []));

interface CardAction<Intent, Input, Outcome> extends Omit<Action, "cost" | "look" | "target" | "run"> {
  procedure: Procedure<Intent, Input, Outcome>;
  /** One, unless it is given. */
  cost?: number;
  cast: () => Partial<Cast>;
  intent: () => Intent;
  odds?: (input: Input) => number | null;
  /** What a click with a modifier key opens, in place of posting the card. */
  dialog?: () => unknown;
}

/** An action that posts one card. It is off for the same reasons that its card would be refused. */
export function cardAction<Intent extends object, Input extends object, Outcome>({
  procedure,
  cost = 1,
  cast,
  intent,
  odds,
  dialog,
  ...named
}: CardAction<Intent, Input, Outcome>): Action {
  return {
    ...named,
    cost,
    look(moment) {
      const [all, wanted] = [{ actor: null, target: null, ...cast() }, intent()];
      requireAuthority(game.user, procedure, all, wanted);
      const input = prepareCard(procedure, all, wanted, moment);
      return odds?.(input) ?? null;
    },
    target: () => cast().target,
    run: (options) => (options.dialog && dialog ? dialog() : post(procedure, cast(), intent())),
  };
}
