import { type Data, isPlain } from "../../shared/objects.ts";
import { DataField, type FieldOptions } from "./field.ts";
import type { DataModel } from "./model.ts";

export type Schema = Record<string, DataField>;

/** A model given where its data is expected stands for that data. */
export function asData(value: unknown): unknown {
  return (value as Partial<DataModel> | null | undefined)?.toObject?.() ?? value;
}

function attach(field: DataField, parent: DataField, name: string): void {
  if (!(field instanceof DataField)) throw new Error(`The schema's "${name}" is not a DataField.`);
  if (field.parent) throw new Error(`The field "${name}" already belongs to another schema.`);
  Object.assign(field, { parent, name });
}

export class ObjectField extends DataField {
  constructor(options?: FieldOptions) {
    super(options, { required: true });
  }

  protected override _empty(): unknown {
    return {};
  }

  protected _cast(value: unknown, _source: Data): unknown {
    return asData(value);
  }

  protected _check(value: unknown, _path: string, _source: Data): string | undefined {
    return isPlain(value) ? undefined : "must be an object";
  }
}

export class SchemaField extends ObjectField {
  readonly fields: Schema;

  constructor(fields: Schema, options?: FieldOptions) {
    super(options);
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) attach(field, this, name);
  }

  getField(path: string | string[]): DataField | undefined {
    const [name = "", ...rest] = typeof path === "string" ? path.split(".") : path;
    const field = this.fields[name];
    if (!rest.length) return field;
    return field instanceof SchemaField ? field.getField(rest) : undefined;
  }

  protected override _cast(value: unknown): unknown {
    const data = asData(value);
    if (!isPlain(data)) return data;
    for (const [name, field] of Object.entries(this.fields)) data[name] = field.clean(data[name], data);
    for (const key of Object.keys(data)) {
      if (!Object.hasOwn(this.fields, key) || data[key] === undefined) Reflect.deleteProperty(data, key);
    }
    return data;
  }

  protected override _check(value: unknown, path: string): string | undefined {
    if (!isPlain(value)) return "must be an object";
    for (const [name, field] of Object.entries(this.fields)) field.assertValid(value[name], `${path}.${name}`, value);
    return undefined;
  }

  override initialize(value: unknown, model: DataModel): unknown {
    if (!isPlain(value)) return value;
    return Object.fromEntries(
      Object.entries(this.fields).map(([name, field]) => [name, field.initialize(value[name], model)]),
    );
  }
}

interface ArrayOptions extends FieldOptions {
  min?: number;
  max?: number;
}

export class ArrayField extends DataField<ArrayOptions> {
  readonly element: DataField;

  constructor(element: DataField, options?: ArrayOptions) {
    super(options, { required: true });
    this.element = element;
    attach(element, this, "element");
  }

  protected override _empty(): unknown {
    return [];
  }

  protected _cast(value: unknown): unknown[] {
    return listOf(value).map((entry) => this.element.clean(entry));
  }

  protected _check(value: unknown, path: string): string | undefined {
    const { min = 0, max = Infinity } = this.options;
    if (!Array.isArray(value)) return "must be an array";
    if (value.length < min || value.length > max) return `must have from ${min} to ${max} elements`;
    value.forEach((entry, index) => {
      this.element.assertValid(entry, `${path}.${index}`);
    });
    return undefined;
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }
}

/** A form submits an array as an object keyed by index. That replaces the whole array, as it does in Foundry. */
function listOf(value: unknown): unknown[] {
  if (Array.isArray(value) || value instanceof Set) return [...(value as Iterable<unknown>)];
  if (!isPlain(value)) return [value];
  return Array.from(Object.assign([] as unknown[], value));
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    const entries = super.initialize(value, model);
    return Array.isArray(entries) ? new Set(entries) : entries;
  }
}
