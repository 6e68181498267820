import { diceConfig } from "../config.ts";
import type { RollData } from "../roll.ts";
import type { DieResult } from "./dice-term.ts";

export interface EvaluationOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
}

export interface TermOptions {
  flavor?: string | null;
  [key: string]: unknown;
}

/** A term as it is stored. Each class reads its own keys. */
export interface TermData {
  class?: string;
  evaluated?: boolean;
  options?: TermOptions;
  number?: number;
  faces?: number;
  modifiers?: string[];
  results?: DieResult[];
  operator?: string;
  term?: string;
  roll?: RollData;
}

/** One piece of a formula: dice, a number, an operator or a group in parentheses. */
export class RollTerm {
  static SERIALIZE_ATTRIBUTES: string[] = [];

  options: TermOptions;
  _evaluated = false;

  constructor({ options = {} }: TermData = {}) {
    this.options = options;
  }

  get expression(): string {
    throw new Error(`${this.constructor.name} must define its expression.`);
  }

  get total(): number | string | undefined {
    throw new Error(`${this.constructor.name} must define its total.`);
  }

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic(): boolean {
    return true;
  }

  async evaluate(options: EvaluationOptions = {}): Promise<this> {
    this.#begin();
    await this._evaluateAsync(options);
    return this;
  }

  /** The sandbox's own entry for `Roll#evaluateSync`. */
  _evaluateNow(options: EvaluationOptions): void {
    this.#begin();
    this._evaluateSync(options);
  }

  protected _evaluateAsync(options: EvaluationOptions): Promise<unknown> {
    this._evaluateSync(options);
    return Promise.resolve();
  }

  protected _evaluateSync(_options: EvaluationOptions): void {
    // Numbers and operators already have their value.
  }

  #begin(): void {
    if (this._evaluated) throw new Error(`This ${this.constructor.name} has been evaluated and cannot change.`);
    this._evaluated = true;
  }

  toJSON(): TermData {
    const attributes = (this.constructor as typeof RollTerm).SERIALIZE_ATTRIBUTES;
    const own = Object.fromEntries<unknown>(attributes.map((key) => [key, Reflect.get(this, key)]));
    return { class: this.constructor.name, options: this.options, evaluated: this._evaluated, ...own };
  }

  /** Core's names win, so data stored as "Die" comes back as a plain Die even when a system has replaced it. */
  static fromData(data: TermData): RollTerm {
    const name = data.class ?? "";
    const termClass = diceConfig.termTypes[name] ?? Object.values(diceConfig.terms).find((kind) => kind.name === name);
    if (!termClass) throw new Error(`No roll term named "${name}" is in CONFIG.Dice.termTypes or CONFIG.Dice.terms.`);
    return termClass._fromData(data);
  }

  static _fromData(data: TermData): RollTerm {
    const term = new this(data);
    term._evaluated = data.evaluated ?? true;
    return term;
  }
}
