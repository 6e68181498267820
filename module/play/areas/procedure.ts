/** What every card with a template has in common. */
import { canonical } from "../../json.ts";
import { Refusal } from "../../refusal.ts";
import { burst, type Drift, type Flight, fly, type Launch, type Payload } from "../../rules/attack/blast.ts";
import type { Harm } from "../../rules/attack/harm.ts";
import type { Rule } from "../../rules/dice/request.ts";
import { BadTape } from "../../rules/dice/tape.ts";
import type { Label } from "../../rules/parts.ts";
import type { Placement } from "../../rules/table/templates.ts";
import type { Party } from "../../secrets.ts";
import type { Card } from "../cards/card.ts";
import type { Cast, Procedure } from "../cards/procedure.ts";
import type { Moment } from "../moment.ts";
import { briefOfTest } from "../procedures/test.ts";
import { landed, type Laying, type Range, requireSpot, requireWellFormed, type Stance } from "./laying.ts";
import { figuresOf, modelsUnder, openAndCovert, type Struck } from "./under.ts";

/** What is asked for before the template is laid. */
export type Order = Stance & Pick<Placement, "kind" | "reach">;

/** Who is hit depends on the scatter, so that is rolled first, and the intent tells what came of it. */
export interface AreaIntent extends Order, Laying {
  drift: Drift | null;
  /** The ids of the tokens that the card names. */
  struck: string[];
  /** The ids of those under it that its author couldn't see, though they aren't hidden. */
  unseen: string[];
}

export interface Armed {
  weapon?: Label;
  /** A volley's archers, besides the one who rolls. */
  others?: Omit<Party, "uuid">[];
  launch: Launch;
  /** Null for a template that only marks. */
  payload: Payload | null;
  ranges: Range[];
}

export interface AreaInput extends Omit<Armed, "ranges"> {
  drift: Drift | null;
  /** One for each of the intent's `struck`. */
  victims: Struck[];
}

export interface AreaOutcome extends Flight {
  harms: Harm[];
}

export type AreaCard = Card<AreaIntent, AreaInput, AreaOutcome>;

export interface AreaProcedure<Own = object> extends Procedure<AreaIntent & Own, AreaInput, AreaOutcome> {
  /** Reads all that doesn't depend on where the template is laid, or throws a `Refusal`. */
  arm(cast: Cast, order: Order & Own, moment: Moment): Armed;
}

export const AREA_KINDS = ["blast", "volley", "area", "mark"] as const;

function* rule({ launch, drift, payload, victims }: AreaInput): Rule<AreaOutcome> {
  const flight = yield* fly(launch);
  if (canonical(flight.drift) !== canonical(drift)) throw new BadTape("The marker did not land where its dice say.");
  return { ...flight, harms: payload ? yield* burst(payload, victims) : [] };
}

export function areaProcedure<Own>(
  own: Omit<AreaProcedure<Own>, "prepare" | "rule"> & { kind: (typeof AREA_KINDS)[number] },
): AreaProcedure<Own> {
  return {
    ...own,

    prepare(cast, intent, moment) {
      const { placement, drift, struck, unseen } = intent;
      requireWellFormed(placement);
      if (placement.kind !== intent.kind || placement.reach !== intent.reach) throw new Refusal("unreadable");
      const { ranges, ...armed } = own.arm(cast, intent, moment);
      requireSpot(intent, ranges);
      const down = drift && landed(intent, drift);
      const [open] = openAndCovert(down ? modelsUnder(down, moment) : [], unseen);
      if (open.map(({ id }) => id).join() !== struck.join()) throw new Refusal("area.otherVictims");
      return { ...armed, drift, victims: down ? figuresOf(open, down, armed.payload, moment) : [] };
    },

    rule,
    rolls: ({ grip, test }) => [test?.roll, grip?.roll],
    // Whoever is hidden under it may be wounded, and waiting only then would give them away.
    wounds: ({ drift }) => drift !== null,
    brief: ({ test, harms }) => ({ ...briefOfTest(test), damage: harms.map(({ damage }) => damage) }),
  };
}
