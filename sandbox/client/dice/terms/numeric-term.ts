import { RollTerm, type TermData } from "./roll-term.ts";

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];

  number: number;

  constructor({ number = NaN, options }: TermData = {}) {
    super({ options });
    if (!Number.isFinite(number)) throw new TypeError(`A NumericTerm needs a finite number, not ${number}.`);
    this.number = number;
  }

  override get expression(): string {
    return String(this.number);
  }

  override get total(): number {
    return this.number;
  }
}
