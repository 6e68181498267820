import { RollTerm, type TermData } from "./roll-term.ts";

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];

  operator: string;

  constructor({ operator = "", options }: TermData = {}) {
    super({ options });
    if (!/^[-+*/]$/.test(operator)) throw new TypeError(`An OperatorTerm needs one of + - * /, not "${operator}".`);
    this.operator = operator;
    this._evaluated = true;
  }

  override get expression(): string {
    return ` ${this.operator} `;
  }

  override get total(): string {
    return this.expression;
  }
}
