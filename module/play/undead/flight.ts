/** Moving the undead that Esconjurar has routed. */
import { findToken } from "../../documents/find.ts";
import { placeOf } from "../../platform/movement.ts";
import { distance } from "../../rules/model/figures.ts";
import { heading } from "../../rules/table/measure.ts";
import { flights } from "../../rules/undead/turning.ts";
import type { Card } from "../cards/card.ts";
import type { Change } from "../commit/changes.ts";
import { entryFor } from "../commit/ledger.ts";
import { hasStatus } from "../fight/statuses.ts";
import type { Moment } from "../moment.ts";
import { push } from "../procedures/aftermath.ts";
import { offerOpportunities } from "../reactions/offering.ts";
import { baseOf } from "../table/bases.ts";
import type { Neighbour } from "../table/neighbours.ts";
import { sceneOf } from "../table/scene.ts";
import { tableRules } from "../table/settings.ts";
import { wallsOf } from "../table/walls.ts";

type TokenDoc = TokenDocument.Implementation;

export const TURN_UNDEAD = "turnUndead";

function taxaOf(actor: Actor.Implementation, moment: Moment): number {
  const model = actor.modelAt(moment);
  const stuck = model.state.cannotAct !== null || model.state.prone || hasStatus(actor, "held", moment);
  return stuck ? 0 : distance(model, "taxa").total;
}

export function flightChanges(
  cleric: TokenDoc,
  routed: readonly Neighbour[],
  everyone: Neighbour[],
  moment: Moment,
): Change[] {
  const from = baseOf(cleric);
  const others = everyone.flatMap((one) => (routed.includes(one) || one.token.hidden ? [] : [one.base]));
  const runners = routed.map((one) => ({ ...one, taxa: taxaOf(one.actor, moment) }));
  const ground = { others, walls: wallsOf(cleric, "move"), tolerance: tableRules(sceneOf(cleric)).contact };
  return flights(from, runners, ground).flatMap(({ token, actor, base, distance: cm }) => {
    const { x, y } = token._source;
    const line = { token: token.uuid, x, y, heading: heading(from, base, from.facing), room: cm };
    // These are measured now, and not taken from the card, so planning them again would not give the same.
    return push(line, actor, cm).map((change) => ({ ...change, fixed: false }));
  });
}

/** The ledger says where each token stood before it fled. */
export async function offerAfterFlight({ id, procedure }: Card): Promise<void> {
  for (const change of procedure.kind === TURN_UNDEAD ? (entryFor(id)?.changes ?? []) : []) {
    if (change.op !== "set") continue;
    const token = findToken(change.uuid);
    if (!token) continue;
    const before = Object.fromEntries(change.fields.map(({ path, from }) => [path, from]));
    await offerOpportunities(id, token, { ...placeOf(token), ...before });
  }
}
