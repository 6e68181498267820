import { defaultRollClass } from "../config.ts";
import type { Roll } from "../roll.ts";
import { RollTerm, type EvaluationOptions, type TermData } from "./roll-term.ts";

/** A formula in parentheses, kept as a roll of its own. */
export class ParentheticalTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["term"];

  term: string;
  roll: Roll;

  constructor({ term = "", roll, options }: TermData = {}) {
    super({ options });
    this.roll = roll ? defaultRollClass().fromData(roll) : defaultRollClass().create(term);
    this.term = this.roll.formula;
  }

  override get expression(): string {
    return `(${this.term})`;
  }

  override get total(): number | undefined {
    return this.roll.total;
  }

  override get isDeterministic(): boolean {
    return this.roll.isDeterministic;
  }

  protected override _evaluateAsync(options: EvaluationOptions): Promise<unknown> {
    // The outer roll has already asked for every die, these included.
    return this.roll.evaluate({ ...options, allowInteractive: false });
  }

  protected override _evaluateSync(options: EvaluationOptions): void {
    this.roll.evaluateSync(options);
  }

  override toJSON(): TermData {
    return { ...super.toJSON(), roll: this.roll.toJSON() };
  }
}
