/** How a rule keeps a model from some actions, and leaves it others. */
import type { Cast, Procedure } from "./cards/procedure.ts";
import type { Moment } from "./moment.ts";

/** The card that an action is for. */
export interface Deed {
  kind: string;
  intent: unknown;
}

type Check = (actor: Actor.Implementation, moment: Moment, deed: Deed | undefined) => void;

const checks: Check[] = [];

/** `check` calls `forbid`. It is given no deed where a dialog only asks whether the model can act at all. */
export function addActionCheck(check: Check): void {
  checks.push(check);
}

export function checkAction(actor: Actor.Implementation, moment: Moment): void {
  for (const check of checks) check(actor, moment, moment.deed);
}

/** The same moment, at which the checks of each action know what it is for. */
export const momentFor = (deed: Deed, moment: Moment): Moment => ({ ...moment, deed });

export function prepareCard<Intent, Input>(
  procedure: Pick<Procedure<Intent, Input>, "kind" | "prepare">,
  cast: Cast,
  intent: Intent,
  moment: Moment,
): Input {
  return procedure.prepare(cast, intent, momentFor({ kind: procedure.kind, intent }, moment));
}
