/** The cards that begin and end a condition by hand, and that move a pool. */
import { findActor } from "../../../documents/find.ts";
import { noDice, type Procedure } from "../../../play/cards/procedure.ts";
import { forbid } from "../../../play/overrule.ts";
import { typedChoice, typedNumber } from "../../../play/procedures/typed.ts";
import { Refusal } from "../../../refusal.ts";
import { byKey } from "../../../rules/by-key.ts";
import { LOCATIONS } from "../../../rules/terms.ts";
import { type Pool, POOLS } from "../rules/entry.ts";
import { beginAll, end, find, onset, type Order } from "../rules/onset.ts";
import { canRecover, shiftPool } from "../rules/pools.ts";
import { activeAt, labelOf, useOf } from "../rules/sufferer.ts";
import { CONDITIONS, type Graded, KINDS, type Row, rowOf } from "../rules/table.ts";
import { fallInBehind } from "./control.ts";
import { altering, factsOf, requireSufferer, suffererOf } from "./state.ts";

export function requireRow(graded: Graded): Row {
  const kind = typedChoice("condition", graded.kind, KINDS);
  const row = rowOf({ kind, grade: typedNumber(graded.grade) });
  if (row) return row;
  const condition = { name: kind, slug: `cond-${kind}` };
  throw new Refusal("cond.noGrade", { condition, grade: graded.grade, most: CONDITIONS[kind].length });
}

function vetted(target: Actor.Implementation, { kind, grade, ...asked }: Order): Order {
  const { part } = requireRow({ kind, grade });
  const condition = labelOf({ kind, grade });
  const location = part ? typedChoice("location", asked.location, LOCATIONS) : null;
  if (part === "limb" && !useOf({ location })) throw new Refusal("cond.limbOnly", { condition });
  const other = kind === "controlled" ? findActor(asked.other)?.uuid : "";
  if (other === undefined || other === target.uuid) throw new Refusal("cond.noController", { name: target.party });
  const rounds = asked.rounds ? typedNumber(asked.rounds) : null;
  if (rounds !== null && rounds < 0) throw new Refusal("cond.rounds", { rounds });
  return { kind, grade, location, other, rounds };
}

export const inflict: Procedure<Order, { order: Order; again: boolean }, Order[]> = {
  kind: "conditionBegins",
  gmOnly: true,
  prepare(cast, intent, { at, unseen }) {
    const target = requireSufferer(cast, "target");
    const order = vetted(target, intent);
    return { order, again: !!find(suffererOf(target, unseen), order.kind, at, order.location) };
  },
  rule: ({ order, again }) => onset(order, again),
  plan(played) {
    const target = requireSufferer(played, "target");
    const begun = altering(played.id, target, (before, at) => beginAll(before, played.outcome, at));
    return { changes: [...begun, ...fallInBehind(target, played.input.order.other)] };
  },
};

/** `facts` are their ids. */
export const relieve: Procedure<{ facts: string[] }, object, null> = {
  kind: "conditionEnds",
  gmOnly: true,
  prepare(cast, { facts }, moment) {
    const target = requireSufferer(cast, "target");
    const held = activeAt(factsOf(target, moment.unseen), moment.at);
    if (!held.some(({ fact }) => facts.includes(fact.id))) throw new Refusal("gone.fact");
    return {};
  },
  rule: noDice,
  plan: (played) => ({
    changes: altering(played.id, requireSufferer(played, "target"), (before, at) =>
      end(before, ({ id }) => played.intent.facts.includes(id), at),
    ),
  }),
};

/** An owner spends or regains PV, CF or PM. */
export const movePool: Procedure<{ pool: Pool; by: number }, object, null> = {
  kind: "conditionPool",
  prepare(cast, { pool, by }, moment) {
    const actor = requireSufferer(cast, "actor");
    typedChoice("vital", pool, POOLS);
    if (typedNumber(by) > 0 && !canRecover(suffererOf(actor, moment.unseen), moment.at)) {
      forbid(moment, "cond.noRecovery", { name: actor.party });
    }
    return {};
  },
  actions: () => 0,
  rule: noDice,
  plan: ({ id, intent, ...cast }) => ({
    changes: altering(id, requireSufferer(cast, "actor"), (before, at) =>
      shiftPool(before, intent.pool, intent.by, at),
    ),
  }),
};

export const forgetCriticals: Procedure<object, object, null> = {
  kind: "conditionCriticals",
  gmOnly: true,
  prepare(cast) {
    requireSufferer(cast, "target");
    return {};
  },
  rule: noDice,
  plan(played) {
    const criticals = { ...byKey(LOCATIONS, () => ({ blunt: 0, edged: 0 })), fire: 0, headRun: 0 };
    const target = requireSufferer(played, "target");
    return {
      changes: altering(played.id, target, (before) => ({ ...before, vitals: { ...before.vitals, criticals } })),
    };
  },
};
