import { OperatorTerm } from "./terms/operator-term.ts";
import type { RollTerm } from "./terms/roll-term.ts";

/** The value of evaluated terms, with * and / before + and -. */
export function totalOf(terms: readonly RollTerm[]): number {
  let sum = 0;
  let product = 0;
  let operator: string | undefined = "+";
  let sign = 1;
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      if (!operator) operator = term.operator;
      else if (term.operator === "-") sign = -sign;
      else if (term.operator !== "+") throw new SyntaxError(`"${term.operator}" has nothing on its left.`);
      continue;
    }
    if (!operator) throw new SyntaxError(`An operator is missing before "${term.formula}".`);
    const value = sign * Number(term.total);
    if (operator === "*") product *= value;
    else if (operator === "/") product /= value;
    else [sum, product] = [sum + product, operator === "-" ? -value : value];
    [operator, sign] = [undefined, 1];
  }
  if (operator && terms.length > 0) throw new SyntaxError(`"${operator}" has nothing on its right.`);
  return sum + product;
}
