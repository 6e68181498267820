import { diceConfig } from "./config.ts";
import { NumericTerm } from "./terms/numeric-term.ts";
import { OperatorTerm } from "./terms/operator-term.ts";
import { ParentheticalTerm } from "./terms/parenthetical-term.ts";
import type { RollTerm, TermOptions } from "./terms/roll-term.ts";

const DICE = /^(\d*)d(\d+)([a-z][a-z\d<>=]*)?/i;
const MODIFIER = /[a-z]+[^a-z]*/gi;
const NUMBER = /^\d*\.?\d+/;
const FLAVOR = /^\[([^[\]]*)\]/;

/** Splits a formula, with its @data already replaced, into terms. Throws on anything that it cannot read. */
export function parseFormula(formula: string): RollTerm[] {
  const terms: RollTerm[] = [];
  let rest = formula.trim();

  const fail = (expected: string): never => {
    const place = rest ? `at "${rest}"` : "at its end";
    throw new SyntaxError(`Cannot read the formula "${formula}": expected ${expected} ${place}.`);
  };
  const take = (pattern: RegExp) => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match;
  };
  const flavor = (): TermOptions => {
    const text = take(FLAVOR)?.[1];
    return text ? { flavor: text } : {};
  };
  const group = (): RollTerm => {
    const end = closingParenthesis(rest) ?? fail("a closing parenthesis");
    const term = rest.slice(1, end).trim() || fail("something inside the parentheses");
    rest = rest.slice(end + 1).trimStart();
    return new ParentheticalTerm({ term, options: flavor() });
  };
  const operand = (negative: boolean): RollTerm[] => {
    const sign = negative ? [new OperatorTerm({ operator: "-" })] : [];
    if (rest.startsWith("(")) return [...sign, group()];
    const dice = take(DICE);
    if (dice) return [...sign, diceTerm(dice, flavor())];
    const digits = take(NUMBER)?.[0] ?? fail("dice, a number or a parenthesis");
    return [new NumericTerm({ number: Number(negative ? `-${digits}` : digits), options: flavor() })];
  };

  while (rest) {
    const operator = terms.length ? (take(/^[-+*/]/)?.[0] ?? fail("an operator")) : undefined;
    const signs = take(/^[-+\s]+/)?.[0] ?? "";
    const negative = signs.split("-").length % 2 === 0;
    if (operator === "+" || operator === "-") {
      terms.push(new OperatorTerm({ operator: (operator === "-") === negative ? "+" : "-" }), ...operand(false));
    } else {
      if (operator) terms.push(new OperatorTerm({ operator }));
      terms.push(...operand(negative));
    }
  }
  return terms;
}

function diceTerm([, number, faces, modifiers = ""]: RegExpExecArray, options: TermOptions): RollTerm {
  const dieClass = diceConfig.terms.d;
  if (!dieClass) throw new Error("CONFIG.Dice.terms.d is missing, so no die can be rolled.");
  return new dieClass({
    number: number ? Number(number) : 1,
    faces: Number(faces),
    modifiers: [...(modifiers.match(MODIFIER) ?? [])],
    options,
  });
}

/** Where the parenthesis that opens the text closes. Parentheses inside flavour text don't count. */
function closingParenthesis(text: string): number | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/\[[^\]]*\]|[()]/g)) {
    if (token === "(") depth++;
    else if (token === ")" && --depth === 0) return index;
  }
  return undefined;
}
