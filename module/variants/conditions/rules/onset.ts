/** How conditions begin and end. */
import { die, type Rule } from "../../../rules/dice/request.ts";
import type { Location } from "../../../rules/terms.ts";
import { endAfter } from "../../../rules/wounds/time.ts";
import { NOT_RED } from "./entry.ts";
import { altered, type Fact, holdsAt, stopOf, type Sufferer } from "./sufferer.ts";
import { type Graded, type Kind, rowOf } from "./table.ts";

export interface Order extends Graded {
  location?: Location | null;
  other?: string;
  /** In place of the table's. */
  rounds?: number | null;
  /** Whether a higher grade that the model has already stays. */
  atLeast?: boolean;
}

/** The start of the id of a fact that isn't stored yet. */
export const NEW = "new-";

/** House default: the haemorrhage of a mutilation, until the GM sets another. */
const MUTILATION_BLEEDS = 2;

export const find = ({ facts }: Sufferer, kind: Kind, at: number, location: Location | null = null): Fact | undefined =>
  facts.find((fact) => fact.kind === kind && fact.location === location && holdsAt(fact, at));

export const end = (sufferer: Sufferer, which: (fact: Fact) => boolean, at: number): Sufferer =>
  altered(sufferer, (fact) => holdsAt(fact, at) && which(fact), { endedAt: at });

/** After a rewind, the same condition may be due to begin again. It takes this one's place then. */
function replacedAt({ facts }: Sufferer, fact: Fact): number | null {
  const due = facts
    .filter(({ kind, location }) => kind === fact.kind && location === fact.location)
    .filter((other) => fact.at < other.at && other.at < Math.min(stopOf(fact), stopOf(other)));
  return due.length > 0 && !rowOf(fact)?.permanent ? Math.min(...due.map(({ at }) => at)) : null;
}

/** Different conditions stack. The same one, on the same part, takes the place of the first. */
export function begin(sufferer: Sufferer, order: Order, at: number): Sufferer {
  const { kind, grade, location = null, other = "" } = order;
  const row = rowOf(order);
  if (kind === "fit") return end(sufferer, (fact) => !rowOf(fact)?.permanent, at);
  const former = find(sufferer, kind, at, location);
  if (!row || (former && (rowOf(former)?.permanent || (order.atLeast && former.grade >= grade)))) return sufferer;
  const lost = (fact: Fact): boolean => kind === "amputation" && fact.location === location;
  const { facts } = end(sufferer, (fact) => fact === former || lost(fact), at);
  const rounds = row.permanent ? null : (order.rounds ?? row.rounds);
  const fact = {
    ...{ id: `${NEW}${facts.filter(({ id }) => id.startsWith(NEW)).length}`, kind, grade, location, other },
    ...{ at, end: typeof rounds === "number" ? endAfter(at, rounds) : null },
    ...{ endedAt: null, pickedAt: null, playedTo: at },
  };
  const after = { ...sufferer, facts: [...facts, { ...fact, endedAt: replacedAt(sufferer, fact) }] };
  return row.brings ? begin(after, { kind: row.brings, grade: 1, atLeast: true }, at) : after;
}

export const beginAll = (sufferer: Sufferer, orders: readonly Order[], at: number): Sufferer =>
  orders.reduce((so, order) => begin(so, order, at), sufferer);

export const haemorrhage = (grade: number): Order => ({ kind: "haemorrhage", grade, atLeast: true });

/** House default: a d2 chooses between levels 3 and 4. */
function* amputation(location: Order["location"]): Rule<Order[]> {
  return [{ kind: "amputation", grade: 1, location }, haemorrhage(2 + (yield* die(2, "haemorrhage")))];
}

/** Rolls what a condition's beginning calls for, and gives all that begins. `again` is whether the part has it. */
export function* onset(order: Order, again: boolean): Rule<Order[]> {
  if (order.kind === "amputation") return yield* amputation(order.location);
  if (order.kind === "mutilation") {
    if (again && (yield* die(6, "condition")) < NOT_RED) return yield* amputation(order.location);
    return [order, haemorrhage(MUTILATION_BLEEDS)];
  }
  if (rowOf(order)?.rounds !== "1d3" || order.rounds) return [order];
  return [{ ...order, rounds: yield* die(3, "duration") }];
}
