/**
 * One card on which many models test, and those who fail take a status for a round. The card holds the first few. The
 * rest, and the hidden, are rolled as it is applied and kept in the ledger, so it stays small whatever their number.
 */
import { audienceOf } from "../../platform/visibility.ts";
import { drive } from "../../rolls/driver.ts";
import { byProxy, type Rule } from "../../rules/dice/request.ts";
import { replay } from "../../rules/dice/tape.ts";
import { passed, test, type Test, type TestResult } from "../../rules/dice/test.ts";
import type { Status } from "../../rules/wounds/facts.ts";
import type { Party } from "../../secrets.ts";
import type { Card } from "../cards/card.ts";
import { pack, type Packed, unpack } from "../cards/packing.ts";
import { post } from "../cards/post.ts";
import type { Procedure } from "../cards/procedure.ts";
import { isHidden } from "../clock/news.ts";
import { entryFor } from "../commit/ledger.ts";
import { beginStatus } from "../fight/statuses.ts";
import { type Moment, now } from "../moment.ts";

/** In characters of JSON: what a card has for its intent and its models, and about what a model takes. */
const ROOM = 2400;
const EACH = 280;

export interface Member {
  combatant: Combatant.Implementation;
  actor: Actor.Implementation;
  /** Null for one that fails with no roll. */
  test: Test | null;
  /** The time of the round in which a failure counts. */
  at: number;
}

interface Tested {
  party: Party;
  test: Test | null;
  hidden?: true;
}

interface Group {
  tested: Tested[];
}

type Results = (TestResult | null)[];

export type GroupCard<Intent = unknown> = Card<Intent, Group, Results>;

export interface GroupProcedure<Intent> extends Procedure<Intent, Group, Results> {
  members(intent: Intent, moment: Moment): Member[];
}

function* testEach({ tested }: Group): Rule<Results> {
  const results: Results = [];
  for (const one of tested) results.push(one.test && (yield* byProxy(test(one.test))));
  return results;
}

const fails = (result: TestResult | null | undefined): boolean => !result || !passed(result);

const isUnseen = ({ combatant, actor }: Member): boolean =>
  (combatant.hidden && !actor.hasPlayerOwner) || isHidden(actor);

const groupOf = (members: readonly Member[]): Group => ({
  tested: members.map((one) => ({ party: one.actor.party, test: one.test, ...(isUnseen(one) && { hidden: true }) })),
});

/** Those on the card, player characters first, and the rest. */
function split(members: readonly Member[], intent: unknown): [Member[], Member[]] {
  const room = Math.max(0, Math.floor((ROOM - JSON.stringify(intent).length) / EACH));
  const sorted = members.toSorted((a, b) => Number(b.actor.hasPlayerOwner) - Number(a.actor.hasPlayerOwner));
  const named = sorted.filter((member) => !isUnseen(member)).slice(0, room);
  return [named, sorted.filter((member) => !named.includes(member))];
}

export function groupProcedure<Intent>(
  kind: string,
  status: Status,
  members: GroupProcedure<Intent>["members"],
): GroupProcedure<Intent> {
  return {
    kind,
    gmOnly: true,
    members,
    prepare: (_cast, intent, moment) => groupOf(split(members(intent, moment), intent)[0]),
    rule: testEach,
    brief: (results) => ({ failed: results.map(fails) }),

    async plan({ id, intent, input, moment, outcome }) {
      // Matched by uuid, since a GM may overrule a card whose models have changed since it was rolled.
      const rolled = new Map(input.tested.map(({ party }, index) => [party.uuid, outcome[index]]));
      const all = split(members(intent, moment), intent).flat();
      const rest = groupOf(all.filter(({ actor }) => !rolled.has(actor.uuid)));
      const { step, tape } = await drive(testEach(rest), [], { mine: () => true, interactive: false });
      for (const [index, { party }] of rest.tested.entries())
        rolled.set(party.uuid, step.done ? step.value[index] : null);
      const changes = all
        .filter(({ actor }) => fails(rolled.get(actor.uuid)))
        .flatMap(({ actor, at }) => beginStatus({ id, moment: { at } }, actor, status, { rounds: 0 }));
      return { changes, ...(rest.tested.length > 0 && { aside: { ...pack(rest), tape } }) };
    },
  };
}

/** Posts nothing when there is nobody to test. A card with only hidden models is for the GMs alone. */
export async function postGroup<Intent extends object>(
  procedure: GroupProcedure<Intent>,
  intent: Intent,
  id?: string,
): Promise<void> {
  const members = procedure.members(intent, now(null));
  if (members.length === 0) return;
  const audience = audienceOf(members.every(isUnseen));
  await post(procedure, {}, intent, { ...(id && { id }), audience, unattended: true });
}

export interface Fate extends Tested {
  result: TestResult | null;
  failed: boolean;
}

const fates = ({ tested }: Group, results: Results): Fate[] =>
  tested.map((one, index) => ({ ...one, result: results[index] ?? null, failed: fails(results[index]) }));

/** How everyone fared, as far as this user may know. */
export function fatesOf({ id, input, step }: GroupCard): Fate[] {
  // Only `plan`, above, writes the aside of such a card.
  const aside = entryFor(id)?.aside as (Packed & { tape: number[] }) | undefined;
  const rest = aside ? (unpack(aside) as Group) : { tested: [] };
  const rolled = replay(testEach(rest), aside?.tape ?? []);
  const all = [...(step.done ? fates(input, step.value) : []), ...(rolled.done ? fates(rest, rolled.value) : [])];
  return all.filter(({ hidden }) => !hidden || game.user.isGM);
}

/** One for each actor, though it may have several tokens in the fight. */
export function fighters(combatants: readonly Combatant.Implementation[]): Pick<Member, "combatant" | "actor">[] {
  const ours = combatants.flatMap((combatant) =>
    combatant.actor?.isUltenor ? [{ combatant, actor: combatant.actor }] : [],
  );
  return [...new Map(ours.map((one) => [one.actor.uuid, one])).values()];
}
