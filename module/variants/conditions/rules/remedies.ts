/** What an action can do about a condition. The tests, and that each takes one action, are house defaults. */
import type { Difficulty } from "../../../rules/dice/test.ts";
import type { Stat } from "../../../rules/model/figures.ts";
import { SECONDS } from "../../../rules/terms.ts";
import { begin, end } from "./onset.ts";
import { ageOf, altered, type Fact, holdsAt, type Sufferer } from "./sufferer.ts";
import { type Kind, rowOf } from "./table.ts";

export interface Remedy {
  treats: readonly Kind[];
  /** Whether nobody else can do it for the sufferer. */
  own?: true;
  test?: readonly [Stat | "firstAid", Difficulty];
  supply?: "antidote" | "potion";
  /** Whether it can't be done in a fight. */
  calm?: true;
  /** `rank` is the healer's, in Primeiros Socorros. */
  suits?(fact: Fact, at: number, rank: number): boolean;
  /** Without this, it ends every condition that it suits. */
  apply?(sufferer: Sufferer, fact: Fact, at: number): Sufferer;
}

/** House default: the rank from which a healer is a specialist. */
const SPECIALIST = 3;

const WEEK = 7 * SECONDS.day;

const HAEMORRHAGES: readonly Kind[] = ["haemorrhage", "internal"];

/** House default: a dressing halves the rounds that are left. A first-degree burn is simply over. */
function dress(sufferer: Sufferer, fact: Fact, at: number): Sufferer {
  const rounds = Math.ceil(((fact.end ?? at) - at) / SECONDS.round / 2);
  const changes = fact.grade === 1 || rounds === 0 ? { endedAt: at } : { end: at + rounds * SECONDS.round };
  return altered(sufferer, (one) => one === fact, changes);
}

const table = {
  standUp: { treats: ["prone"], own: true },
  escape: { treats: ["immobilised"], own: true, test: ["forca", "moderado"] },
  breakFree: { treats: ["controlled"], own: true, test: ["fibra", "moderado"] },
  resistIce: { treats: ["freezing"], own: true, test: ["vigor", "moderado"], suits: ({ grade }) => grade === 2 },
  renew: { treats: ["camouflage"], own: true, apply: (sufferer, fact, at) => begin(sufferer, fact, at) },
  extinguish: { treats: ["fire"], test: ["agilidade", "moderado"] },
  staunch: { treats: ["bleeding"] },
  tourniquet: {
    treats: ["haemorrhage"],
    suits: ({ grade }) => grade > 1,
    apply: (sufferer, { kind }, at) => begin(sufferer, { kind, grade: 1 }, at),
  },
  surgery: { treats: HAEMORRHAGES, test: ["firstAid", "dificil"] },
  potion: { treats: HAEMORRHAGES, supply: "potion" },
  antidote: { treats: ["poisoned"], supply: "antidote" },
  dress: {
    treats: ["burn"],
    test: ["firstAid", "facil"],
    suits: (fact, at, rank) => (fact.grade === 1 ? ageOf(fact, at) <= 1 : fact.grade === 2 || rank >= SPECIALIST),
    apply: dress,
  },
  splint: {
    treats: ["fracture", "mutilation"],
    test: ["firstAid", "moderado"],
    calm: true,
    suits: (fact) => fact.end === null && !rowOf(fact)?.permanent,
    apply: (sufferer, fact, at) => altered(sufferer, (one) => one === fact, { end: at + WEEK }),
  },
} satisfies Record<string, Remedy>;

export type RemedyId = keyof typeof table;
export const REMEDIES: Readonly<Record<RemedyId, Remedy>> = table;
// `Object.keys` forgets which keys they are.
export const REMEDY_IDS = Object.keys(table) as RemedyId[];

export const suitedBy = ({ facts }: Sufferer, id: RemedyId, at: number, rank: number): Fact[] =>
  facts.filter(
    (fact) =>
      holdsAt(fact, at) && REMEDIES[id].treats.includes(fact.kind) && REMEDIES[id].suits?.(fact, at, rank) !== false,
  );

export function treat(sufferer: Sufferer, id: RemedyId, at: number, rank: number): Sufferer {
  const suited = suitedBy(sufferer, id, at, rank);
  const [first] = suited;
  return (first && REMEDIES[id].apply?.(sufferer, first, at)) ?? end(sufferer, (fact) => suited.includes(fact), at);
}

/** An end that is less than a week from the injury is one that the GM gave it. */
const isSplinted = ({ kind, at, end: due }: Fact): boolean =>
  REMEDIES.splint.treats.includes(kind) && due !== null && due - at >= WEEK;

/** A limb mends only at rest, so fighting or moving in a fight undoes its splint. */
export const unsplinted = (sufferer: Sufferer, at: number): Sufferer =>
  altered(sufferer, (fact) => isSplinted(fact) && holdsAt(fact, at), { end: null });
