import type { Rule } from "../../../rules/dice/request.ts";
import { type Part, type Sum, sum } from "../../../rules/parts.ts";

export interface Entrant {
  /** House default: equal bases go in the order of their ids, as in Foundry's tracker. */
  id: string;
  /** The base INI first, then what lowers it. */
  parts: Part[];
}

export interface Placing<Who extends Entrant> {
  who: Who;
  face: number;
  initiative: Sum;
}

export const baseOf = ({ parts }: Entrant): number => parts[0]?.amount ?? 0;

/** One d6 each, in the order given. The result is in the order of striking: a tie goes to the higher base INI. */
export function* rollOrder<Who extends Entrant>(entrants: readonly Who[]): Rule<Placing<Who>[]> {
  const faces = yield { kind: "dice", count: entrants.length, purpose: "initiative" };
  return entrants
    .map((who, index) => {
      const face = faces[index] ?? 0;
      return { who, face, initiative: sum(...who.parts, { reason: "duel.die", amount: face }) };
    })
    .sort(
      (a, b) =>
        b.initiative.total - a.initiative.total || baseOf(b.who) - baseOf(a.who) || (a.who.id > b.who.id ? 1 : -1),
    );
}
