/** What every card with a template has in common. */
import { canonical } from "../../json.ts";
import { Refusal } from "../../refusal.ts";
import { type Area, fall, type Impacts, loose } from "../../rules/attack/area.ts";
import type { Drift, Flight } from "../../rules/attack/blast.ts";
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

export interface Armed extends Area {
  /** The item that lays it, after which its card is named. */
  weapon?: Label;
  /** A volley's archers, besides the one who rolls. */
  others?: Omit<Party, "uuid">[];
  ranges: Range[];
}

export interface AreaInput extends Omit<Armed, "ranges"> {
  drift: Drift | null;
  /** One for each of the intent's `struck`. */
  victims: Struck[];
}

export type AreaOutcome = Flight & Impacts;

export type AreaCard<Own = object, Extra = object> = Card<AreaIntent & Own, AreaInput & Extra, AreaOutcome>;

/** `Own` is what its kind adds to the intent, and `Extra` what it adds to the input. */
export interface AreaProcedure<Own = object, Extra = object> extends Procedure<
  AreaIntent & Own,
  AreaInput & Extra,
  AreaOutcome
> {
  /** Reads all that doesn't depend on where the template is laid, or throws a `Refusal`. */
  arm(cast: Cast, order: Order & Own, moment: Moment): Armed & Extra;
}

const kinds = new Set<string>();

/** Whether cards of this kind have a template. */
export const isAreaKind = (kind: string): boolean => kinds.has(kind);

function* rule(input: AreaInput): Rule<AreaOutcome> {
  const flight = yield* loose(input);
  if (canonical(flight.drift) !== canonical(input.drift))
    throw new BadTape("The marker did not land where its dice say.");
  return { ...flight, ...(flight.drift ? yield* fall(input, input.victims) : { payload: null, harms: [] }) };
}

/** Makes a kind of card that lays a template. */
export function areaProcedure<Own, Extra = object>(
  own: Omit<AreaProcedure<Own, Extra>, "prepare" | "rule">,
): AreaProcedure<Own, Extra> {
  kinds.add(own.kind);
  return {
    // Whoever is hidden under it may be wounded, and waiting only then would give them away.
    wounds: ({ drift }) => drift !== null,
    ...own,

    prepare(cast, intent, moment) {
      const { placement, drift, struck, unseen } = intent;
      requireWellFormed(placement);
      if (placement.kind !== intent.kind || placement.reach !== intent.reach) throw new Refusal("unreadable");
      const { ranges, ...armed } = own.arm(cast, intent, moment);
      requireSpot(intent, ranges, moment);
      const down = drift && landed(intent, drift);
      const [open] = openAndCovert(down ? modelsUnder(down, moment) : [], unseen);
      if (open.map(({ id }) => id).join() !== struck.join()) throw new Refusal("area.otherVictims");
      const victims = down ? figuresOf(open, down, armed.payload, moment) : [];
      // The compiler can't tell that leaving `ranges` out keeps all of `Extra`.
      return { ...armed, drift, victims } as AreaInput & Extra;
    },

    rule,
    rolls: ({ grip, test }) => [test?.roll, grip?.roll],
    brief: ({ test, harms }) => ({ ...briefOfTest(test), damage: harms.map(({ damage }) => damage) }),
  };
}
