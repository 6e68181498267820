/** The GM's side of a template that deals damage. */
import { drive } from "../../rolls/driver.ts";
import { asVictim, burst, type Payload } from "../../rules/attack/blast.ts";
import type { Harm } from "../../rules/attack/harm.ts";
import type { Tape } from "../../rules/dice/tape.ts";
import { distance } from "../../rules/table/plane.ts";
import type { Plan, Played } from "../cards/procedure.ts";
import type { Change } from "../commit/changes.ts";
import type { Moment } from "../moment.ts";
import { push, wear } from "../procedures/aftermath.ts";
import { woundChanges } from "../procedures/wounding.ts";
import { lineFrom } from "../situation.ts";
import { baseOf } from "../table/bases.ts";
import { centresOf, landed, type Laying, sceneFor } from "./laying.ts";
import type { AreaInput, AreaIntent, AreaOutcome } from "./procedure.ts";
import { type Covered, figuresOf, modelsUnder, openAndCovert, type Struck } from "./under.ts";

type AreaPlayed = Played<AreaIntent, AreaInput, AreaOutcome>;

/** Victims by their tokens' ids, with their figures. */
interface Hit {
  struck: string[];
  victims: Struck[];
}

/** What befell those that only a GM may know of. It is the ledger entry's `aside`. */
export interface Covert extends Hit {
  tape: Tape;
}

function changesFor(
  played: AreaPlayed,
  down: Laying,
  payload: Payload,
  { struck, victims }: Hit,
  harms: Harm[],
): Change[] {
  return struck.flatMap((id, index) => {
    const [token, exposed, harm] = [sceneFor(down).tokens.get(id), victims[index], harms[index]];
    // A GM may apply a card whose victims are no longer all there.
    if (!token?.actor?.isUltenor || !exposed || !harm) return [];
    const { actor } = token;
    const pushed = (): Change[] => {
      const base = baseOf(token);
      const from = centresOf(down.placement).reduce((a, b) => (distance(b, base) < distance(a, base) ? b : a));
      return push(lineFrom(from, token), actor, harm.push);
    };
    return [
      ...woundChanges(played, actor, { type: payload.type, harm, victim: asVictim(payload, exposed) }),
      ...wear(undefined, actor, harm, payload.magical),
      ...(harm.push > 0 ? pushed() : []),
    ];
  });
}

function unnamedUnder({ struck, unseen }: AreaIntent, down: Laying, moment: Moment): Covered[] {
  const [, covert] = openAndCovert(modelsUnder(down, moment), unseen);
  return covert.filter(({ id }) => !struck.includes(id));
}

/** Every model that it came down on: those that the card names, and then those that only a GM may know of. */
export function everyoneUnder({ intent, outcome: { drift }, moment }: AreaPlayed): Covered[] {
  if (!drift) return [];
  const named = intent.struck.flatMap((id): Covered[] => {
    const token = sceneFor(intent).tokens.get(id);
    return token?.actor?.isUltenor ? [{ id, token, base: baseOf(token), actor: token.actor }] : [];
  });
  return [...named, ...unnamedUnder(intent, landed(intent, drift), moment)];
}

/** Wounds those on the card, and rolls here for those who aren't, so that no message and no dice tell of them. */
export async function strike(played: AreaPlayed): Promise<Plan> {
  const { intent, input, outcome, moment } = played;
  const { payload, drift } = outcome;
  if (!payload || !drift) return { changes: [] };
  const down = landed(intent, drift);
  const changes = changesFor(played, down, payload, { ...intent, ...input }, outcome.harms);

  const unnamed = unnamedUnder(intent, down, moment);
  if (unnamed.length === 0) return { changes };
  const hit = { struck: unnamed.map(({ id }) => id), victims: figuresOf(unnamed, down, payload, moment) };
  const { step, tape } = await drive(burst(payload, hit.victims), [], { mine: () => true, interactive: false });
  const aside: Covert = { ...hit, tape };
  return { changes: [...changes, ...changesFor(played, down, payload, hit, step.done ? step.value : [])], aside };
}
