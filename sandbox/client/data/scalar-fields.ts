import { isDocumentName } from "../../shared/document-kinds.ts";
import { isId } from "../../shared/ids.ts";
import { clamp } from "../core/utils.ts";
import { DataField, type FieldOptions } from "./field.ts";

type Choices = readonly unknown[] | Record<string, unknown>;

interface ChoiceOptions extends FieldOptions {
  choices?: Choices | (() => Choices);
}

function checkChoice(value: unknown, { choices }: ChoiceOptions): string | undefined {
  const list = typeof choices === "function" ? choices() : choices;
  if (!list) return undefined;
  const valid = Array.isArray(list) ? list.includes(value) : Object.hasOwn(list, String(value));
  return valid ? undefined : `${String(value)} is not a valid choice`;
}

interface NumberOptions extends ChoiceOptions {
  integer?: boolean;
  positive?: boolean;
  min?: number;
  max?: number;
  step?: number;
}

export class NumberField extends DataField<NumberOptions> {
  constructor(options?: NumberOptions) {
    super(options, { nullable: !options?.choices });
  }

  protected _cast(value: unknown): unknown {
    if (value === "" && this.nullable) return null;
    const { integer, min = -Infinity, max = Infinity, step = integer ? 1 : 0 } = this.options;
    const number = Number(value);
    return clamp(step ? Math.round(number / step) * step : number, min, max);
  }

  protected _check(value: unknown): string | undefined {
    if (typeof value !== "number" || !Number.isFinite(value)) return "must be a finite number";
    if (this.options.positive && value <= 0) return "must be a positive number";
    return checkChoice(value, this.options);
  }
}

export class BooleanField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { required: true, initial: false });
  }

  protected _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }

  protected _check(value: unknown): string | undefined {
    return typeof value === "boolean" ? undefined : "must be a boolean";
  }
}

interface StringOptions extends ChoiceOptions {
  blank?: boolean;
  trim?: boolean;
}

export class StringField<Options extends StringOptions = StringOptions> extends DataField<Options> {
  constructor(options?: Options, defaults?: StringOptions) {
    super(options, { blank: !options?.choices, trim: true, ...defaults } as Partial<Options>);
  }

  protected override _empty(): unknown {
    return this.options.blank ? "" : undefined;
  }

  protected _cast(value: unknown): unknown {
    if (typeof value === "number" || typeof value === "boolean") return String(value);
    if (typeof value !== "string") return value;
    const text = this.options.trim ? value.trim() : value;
    return text === "" && !this.options.blank && this.nullable ? null : text;
  }

  protected _check(value: unknown): string | undefined {
    if (typeof value !== "string") return "must be a string";
    if (value === "") return this.options.blank ? undefined : "may not be a blank string";
    return checkChoice(value, this.options) ?? this._checkText(value);
  }

  protected _checkText(_text: string): string | undefined {
    return undefined;
  }
}

export class HTMLField extends StringField {
  constructor(options?: StringOptions) {
    super(options, { required: true });
  }
}

const REFERENCE = { required: true, blank: false, nullable: true, initial: null };

export class DocumentIdField extends StringField {
  constructor(options?: StringOptions) {
    super(options, REFERENCE);
  }

  protected override _checkText(text: string): string | undefined {
    return isId(text) ? undefined : "must be a 16-character alphanumeric id";
  }
}

export class DocumentUUIDField extends StringField<StringOptions & { type?: string }> {
  constructor(options?: StringOptions & { type?: string }) {
    super(options, REFERENCE);
  }

  protected override _checkText(text: string): string | undefined {
    const [name, id] = text.split(".").slice(-2);
    if (!isDocumentName(name) || !isId(id)) return "must be a document's UUID";
    const { type = name } = this.options;
    return type === name ? undefined : `must be the UUID of a document of type ${type}`;
  }
}

export class FilePathField extends StringField<StringOptions & { categories: string[] }> {
  constructor(options: StringOptions & { categories: string[] }) {
    super(options, REFERENCE);
    if (options.categories.join() !== "IMAGE") throw new Error("The sandbox has only the IMAGE file category.");
  }

  protected override _checkText(text: string): string | undefined {
    return /\.(a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)(\?.*)?$/i.test(text) ? undefined : "must be an image's path";
  }
}
