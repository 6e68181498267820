import { getProperty } from "../../shared/objects.ts";
import { totalOf } from "./arithmetic.ts";
import { defaultRollClass, diceConfig } from "./config.ts";
import { withManualDice } from "./manual.ts";
import { postRoll, type PostOptions } from "./message.ts";
import { parseFormula } from "./parser.ts";
import { PrintableRoll } from "./printable-roll.ts";
import { DiceTerm } from "./terms/dice-term.ts";
import { OperatorTerm } from "./terms/operator-term.ts";
import { ParentheticalTerm } from "./terms/parenthetical-term.ts";
import { RollTerm, type EvaluationOptions, type TermData, type TermOptions } from "./terms/roll-term.ts";

/** A roll as it is stored. Its `data` is not part of that. */
export interface RollData {
  class?: string;
  options?: TermOptions;
  dice?: TermData[];
  formula: string;
  terms: TermData[];
  total?: number;
  evaluated?: boolean;
}

export class Roll extends PrintableRoll {
  data: object;
  options: TermOptions;
  terms: RollTerm[];
  _formula: string;
  _evaluated = false;
  _total: number | undefined;

  constructor(formula: unknown = "", data: object = {}, options: TermOptions = {}) {
    super();
    if (typeof formula !== "string") throw new TypeError(`A roll's formula must be a string, not a ${typeof formula}.`);
    this.data = data;
    this.options = options;
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }));
    this._formula = this.formula;
  }

  get formula(): string {
    return Roll.getFormula(this.terms);
  }

  get total(): number | undefined {
    return this._total;
  }

  get dice(): DiceTerm[] {
    return this.terms.flatMap((term) => {
      if (term instanceof ParentheticalTerm) return term.roll.dice;
      return term instanceof DiceTerm ? [term] : [];
    });
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  async evaluate(options: EvaluationOptions = {}): Promise<this> {
    this.#begin();
    const pending = this.terms.filter((term) => !term._evaluated);
    await withManualDice(this, options, async () => {
      for (const term of pending) await term.evaluate(options);
    });
    return this.#finish();
  }

  evaluateSync(options: EvaluationOptions = {}): this {
    this.#begin();
    for (const term of this.terms) if (!term._evaluated) term._evaluateNow(options);
    return this.#finish();
  }

  #begin(): void {
    if (this._evaluated) throw new Error(`The roll "${this.formula}" has been evaluated and cannot change.`);
    this._evaluated = true;
  }

  #finish(): this {
    const total = totalOf(this.terms);
    if (!Number.isFinite(total)) throw new RangeError(`The formula "${this.formula}" does not give a finite number.`);
    this._total = total;
    return this;
  }

  toMessage(messageData: Record<string, unknown> = {}, options: PostOptions = {}) {
    return postRoll(this, messageData, options);
  }

  toJSON(): RollData {
    return {
      class: this.constructor.name,
      options: this.options,
      dice: [],
      formula: this._formula,
      terms: this.terms.map((term) => term.toJSON()),
      total: this._total,
      evaluated: this._evaluated,
    };
  }

  static create(formula: string, data?: object, options?: TermOptions): Roll {
    return new (defaultRollClass())(formula, data, options);
  }

  /** Takes the stored total on trust and works nothing out again, so data that lacks one gives a roll without one. */
  static fromData(data: RollData): Roll {
    if (data.class && data.class !== this.name) {
      const rollClass = diceConfig.rolls.find(({ name }) => name === data.class);
      if (!rollClass) throw new Error(`No roll class named "${data.class}" is in CONFIG.Dice.rolls.`);
      return rollClass.fromData(data);
    }
    const roll = new this(data.formula, {}, data.options);
    roll.terms = data.terms.map((term) => RollTerm.fromData(term));
    roll._evaluated = data.evaluated ?? true;
    if (roll._evaluated) roll._total = data.total;
    return roll;
  }

  static fromJSON(json: string): Roll {
    // The text is a stored roll; `fromData` throws on one that is not.
    return this.fromData(JSON.parse(json) as RollData);
  }

  static fromTerms(terms: RollTerm[], options: TermOptions = {}): Roll {
    if (!terms.every((term) => term instanceof RollTerm)) throw new TypeError("fromTerms takes only RollTerms.");
    const operands = terms.filter((term) => !(term instanceof OperatorTerm));
    const evaluated = operands.filter((term) => term._evaluated).length;
    if (evaluated > 0 && evaluated < operands.length) {
      throw new Error("fromTerms takes terms that are all evaluated, or none of them.");
    }
    const roll = new this(this.getFormula(terms), {}, options);
    roll.terms = terms;
    roll._formula = roll.formula;
    return evaluated > 0 ? Roll.prototype.evaluateSync.call(roll) : roll;
  }

  static getFormula(terms: readonly RollTerm[]): string {
    const formulas = terms.map((term) => term.formula);
    return formulas.join("").replace(/ +/g, " ").trim();
  }

  static replaceFormulaData(formula: string, data: object, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (reference, path: string) => {
      const value = getProperty(data, path);
      if (value === undefined || value === null) return missing ?? reference;
      if (typeof value === "number" || typeof value === "string") return String(value).trim();
      throw new TypeError(`${reference} in "${formula}" is neither a number nor a formula.`);
    });
  }

  static validate(formula: string): boolean {
    try {
      for (const die of new this(formula.replace(/@[\w.-]+/g, "1")).dice) die._checkLimit();
      return true;
    } catch {
      return false;
    }
  }
}
