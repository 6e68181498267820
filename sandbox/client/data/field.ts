import { type Data, deepClone } from "../../shared/objects.ts";
import type { DataModel } from "./model.ts";

export class DataModelValidationError extends Error {}

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  /** A value, or a function from the source data to one. */
  initial?: unknown;
  validate?: (value: never) => unknown;
  validationError?: string;
  label?: string;
  hint?: string;
}

export abstract class DataField<Options extends FieldOptions = FieldOptions> {
  name = "";
  parent: DataField | null = null;
  declare required: boolean;
  declare nullable: boolean;
  declare label: string;
  declare hint: string;
  declare initial: unknown;
  readonly options: Options;

  constructor(options?: Options, defaults: Partial<Options> = {}) {
    this.options = { required: false, nullable: false, label: "", hint: "", ...defaults, ...options } as Options;
    // As in Foundry, a field's options are also its properties; `validate` would hide the method.
    const { validate: _validate, ...properties } = this.options;
    Object.assign(this, properties);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source: Data = {}): unknown {
    const { initial } = this;
    if (typeof initial === "function") return Reflect.apply(initial, this, [source]);
    if (initial !== undefined) return deepClone(initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._empty();
  }

  /** Coerces a value toward the field's type, in place where it can. `source` is the object that holds it. */
  clean(value: unknown, source: Data = {}): unknown {
    const given = value === undefined || (value === null && !this.nullable) ? this.getInitialValue(source) : value;
    return given === undefined || given === null ? given : this._cast(given, source);
  }

  /** Throws, naming the path, unless the cleaned value may be stored. */
  assertValid(value: unknown, path: string, source: Data = {}): void {
    const problem = this.#problemWith(value, path, source);
    if (problem) throw new DataModelValidationError(`${path}: ${problem}`);
  }

  #problemWith(value: unknown, path: string, source: Data): string | undefined {
    if (value === undefined) return this.required ? "may not be undefined" : undefined;
    if (value === null) return this.nullable ? undefined : "may not be null";
    const { validate, validationError = "is not a valid value" } = this.options;
    return this._check(value, path, source) ?? (validate?.(value as never) === false ? validationError : undefined);
  }

  /** The prepared value that a model exposes for a stored one. */
  initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }

  /** The value of a required field that has no initial one. */
  protected _empty(): unknown {
    return undefined;
  }

  protected abstract _cast(value: unknown, source: Data): unknown;

  /** What is wrong with a value, if anything. */
  protected abstract _check(value: unknown, path: string, source: Data): string | undefined;
}
