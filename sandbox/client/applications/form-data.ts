import { ProseMirrorElement } from "./prose-mirror.ts";

const FIELD_CLASSES = [HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement, ProseMirrorElement];
type Field = InstanceType<(typeof FIELD_CLASSES)[number]>;

const isField = (element: Element): element is Field => FIELD_CLASSES.some((kind) => element instanceof kind);
const isInput = (field: Field, ...types: string[]): field is HTMLInputElement =>
  field instanceof HTMLInputElement && types.includes(field.type);

function cast(field: Field, value: string): unknown {
  const type = field.dataset.dtype ?? (isInput(field, "number", "range") ? "Number" : "String");
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function read(field: Field): unknown {
  if (field instanceof HTMLSelectElement && field.multiple) {
    return [...field.selectedOptions].map((option) => cast(field, option.value));
  }
  if (!isInput(field, "checkbox", "radio")) return cast(field, field.value);
  if (field.type === "checkbox" && !field.hasAttribute("value")) return field.checked;
  return field.checked ? cast(field, field.value) : null;
}

/** A form's values, typed, under their dotted names. Fields that share a name give an array. */
export class FormDataExtended extends FormData {
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const fields = [...form.elements]
      .filter(isField)
      .filter((field) => field.name && (disabled || !field.matches(":disabled")))
      .filter((field) => readonly || !field.hasAttribute("readonly"));
    for (const [name, group] of Map.groupBy(fields, (field) => field.name)) {
      const values = group.map(read);
      const single = values.length === 1 || group.every((field) => isInput(field, "radio"));
      this.object[name] = single ? (values.find((value) => value !== null) ?? null) : values;
      this.set(name, String(this.object[name]));
    }
  }
}
