/** Esconjurar. */
import { passed, type TestResult } from "../../rules/dice/test.ts";
import { statValue, testRating } from "../../rules/model/figures.ts";
import { ADJACENT } from "../../rules/table/types.ts";
import { turn, type Turning } from "../../rules/undead/turning.ts";
import { defineSettings } from "../../settings.ts";
import { type Procedure, required } from "../cards/procedure.ts";
import { beginStatus } from "../fight/statuses.ts";
import { requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { sightingOf } from "../table/bases.ts";
import { type Neighbour, neighboursOf, requireOwnToken } from "../table/neighbours.ts";
import { flightChanges, TURN_UNDEAD } from "./flight.ts";

type TokenDoc = TokenDocument.Implementation;

const undeadSetting = defineSettings({ switches: { undeadFlee: true } });

const HOLY_SYMBOL = "simbolo-sagrado";

/** More skill rolls than this would take a card past its size, so a crowd's dice are on the card alone. */
const MOST_ROLLS = 3;

export interface TurnInput extends Turning {
  /** `token` is an id on the cleric's scene. */
  undead: (Turning["undead"][number] & { token: string })[];
}

export const canTurnUndead = (actor: Actor.Implementation): boolean =>
  actor.itemsOf("trait").some(({ system }) => system.grants === "esconjurar");

/** Those that a wall wholly hides the symbol from are spared. */
const undeadAround = (cleric: TokenDoc): Neighbour[] =>
  neighboursOf(cleric, ADJACENT)
    .filter(({ token, actor }) => actor.system.undead !== null && sightingOf(token, cleric).cover !== "total")
    .sort((a, b) => (a.token.uuid < b.token.uuid ? -1 : 1));

export const turnUndead: Procedure<{ token: string }, TurnInput, TestResult[]> = {
  kind: TURN_UNDEAD,

  prepare(cast, intent, moment) {
    const actor = required(cast, "actor");
    const name = actor.party;
    requireAction(actor, moment);
    if (!canTurnUndead(actor)) forbid(moment, "undead.noTrait", { name });
    if (!actor.itemsOf("gear").some(({ system }) => system.slug === HOLY_SYMBOL && system.quantity > 0))
      forbid(moment, "undead.noSymbol", { name });
    const near = undeadAround(requireOwnToken(actor, intent.token));
    // A button that came on for a hidden token would give it away.
    if (near.every(({ token }) => token.hidden)) forbid(moment, "undead.none", { name, cm: ADJACENT });
    return {
      intelecto: statValue(actor.modelAt(moment), "intelecto").total,
      undead: near.map(({ token, actor: undead }) => ({
        token: token.id ?? "",
        level: undead.system.undead ?? 0,
        coragem: testRating(undead.modelAt(moment), "coragem").parts,
      })),
    };
  },

  rule: turn,
  rolls: (results) => (results.length > MOST_ROLLS ? [] : results.map(({ roll }) => roll)),
  brief: (results) => ({ routed: results.filter((result) => !passed(result)).length }),

  plan(played) {
    const { intent, input, outcome, moment } = played;
    const actor = required(played, "actor");
    const cleric = requireOwnToken(actor, intent.token);
    const failed = outcome.flatMap((result, index) => (passed(result) ? [] : [input.undead[index]?.token]));
    const everyone = neighboursOf(cleric, Infinity);
    const routed = everyone.filter(({ token }) => failed.includes(token.id ?? ""));
    return {
      actions: [actor],
      changes: [
        ...routed.flatMap((one) => beginStatus(played, one.actor, "routed", { rounds: 1 })),
        ...(undeadSetting("undeadFlee") ? flightChanges(cleric, routed, everyone, moment) : []),
      ],
    };
  },
};
