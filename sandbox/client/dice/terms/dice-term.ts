import { diceConfig } from "../config.ts";
import { RollTerm, type EvaluationOptions, type TermData } from "./roll-term.ts";

export interface DieResult {
  result: number;
  active?: boolean;
  /** Counts toward the total in place of the face. */
  count?: number;
  success?: boolean;
  failure?: boolean;
  discarded?: boolean;
  rerolled?: boolean;
  exploded?: boolean;
}

const MOST_DICE = 999;
const MARKS = ["success", "failure", "rerolled", "exploded", "discarded"] as const;

export class DiceTerm extends RollTerm {
  static DENOMINATION = "";
  /** From a modifier's letters to the name of the method that applies it. */
  static MODIFIERS: Record<string, string> = {};
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];
  /** Set while the user rolls by hand: asks them for the face of one more die. */
  _askForFace: (() => Promise<number | undefined>) | undefined;

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options }: TermData = {}) {
    super({ options });
    if (!Number.isInteger(number) || number < 0) throw new RangeError(`Cannot roll ${number} dice.`);
    if (!Number.isInteger(faces) || faces < 1) throw new RangeError(`A die cannot have ${faces} faces.`);
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
    this.results = results;
    this._evaluated = results.length > 0;
  }

  get denomination(): string {
    return `d${this.faces}`;
  }

  override get expression(): string {
    return `${this.number}${this.denomination}${this.modifiers.join("")}`;
  }

  override get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return this.results.reduce((sum, { active, count, result }) => sum + (active ? (count ?? result) : 0), 0);
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  override get isDeterministic(): boolean {
    return false;
  }

  /** Rolls one more die and adds it to the results. */
  async roll(options: EvaluationOptions = {}): Promise<DieResult> {
    const result = this.#fixedFace(options) ?? (await this._askForFace?.()) ?? this.randomFace();
    const rolled = { result, active: true };
    this.results.push(rolled);
    return rolled;
  }

  randomFace(): number {
    return Math.ceil(diceConfig.randomUniform() * this.faces);
  }

  #fixedFace({ minimize, maximize }: EvaluationOptions): number | undefined {
    if (minimize) return 1;
    return maximize ? this.faces : undefined;
  }

  _checkLimit(): void {
    if (this.number > MOST_DICE) throw new RangeError(`One term rolls at most ${MOST_DICE} dice, not ${this.number}.`);
  }

  protected override async _evaluateAsync(options: EvaluationOptions): Promise<unknown> {
    this._checkLimit();
    for (let rolled = this.results.length; rolled < this.number; rolled++) await this.roll(options);
    await this._evaluateModifiers();
    return this;
  }

  protected override _evaluateSync(options: EvaluationOptions): void {
    const result = this.#fixedFace(options);
    if (result === undefined || this.modifiers.length > 0) {
      throw new Error(`${this.formula} cannot be evaluated synchronously; await evaluate() instead.`);
    }
    this._checkLimit();
    this.results = Array.from({ length: this.number }, () => ({ result, active: true }));
  }

  /** A modifier joins `modifiers` again only once it has run, and not if its method answers false. */
  protected async _evaluateModifiers(): Promise<void> {
    const { MODIFIERS, name } = this.constructor as typeof DiceTerm;
    const requested = this.modifiers;
    this.modifiers = [];
    for (const modifier of requested) {
      const methodName = MODIFIERS[modifier.replace(/[^a-z].*/i, "").toLowerCase()];
      const method: unknown = methodName && Reflect.get(this, methodName);
      if (typeof method !== "function") throw new Error(`${name} has no modifier "${modifier}".`);
      if ((await method.call(this, modifier)) !== false) this.modifiers.push(modifier.toLowerCase());
    }
  }

  getResultLabel(result: DieResult): string {
    return String(result.result);
  }

  /** Has gaps, as Foundry's list does. Its first entry is the class's own name, so a subclass loses "die". */
  getResultCSS(result: DieResult): (string | null)[] {
    const judged = result.success !== undefined || result.failure !== undefined;
    return [
      this.constructor.name.toLowerCase(),
      this.denomination,
      ...MARKS.map((mark) => (result[mark] ? mark : null)),
      !judged && result.result === 1 ? "min" : null,
      !judged && result.result === this.faces ? "max" : null,
    ];
  }

  getTooltipData() {
    const rolls = this.results.map((result) => ({
      result: this.getResultLabel(result),
      classes: this.getResultCSS(result).filter(Boolean).join(" "),
    }));
    return { formula: this.expression, total: this.total, faces: this.faces, flavor: this.flavor, rolls };
  }
}
