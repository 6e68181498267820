import { type Data, flattenObject } from "../../shared/objects.ts";
import { seat } from "../core/seat.ts";
import { ArrayField, SchemaField } from "../data/container-fields.ts";
import type { DataField } from "../data/field.ts";
import type { DataModel } from "../data/model.ts";
import { game } from "./game.ts";

export class Localization {
  readonly lang: string = seat.lang;
  readonly #strings = new Map<string, string>();

  /** Takes nested or dotted keys. */
  add(translations: object): void {
    for (const [key, text] of Object.entries(flattenObject(translations))) this.#strings.set(key, String(text));
  }

  has(key: string): boolean {
    return this.#strings.has(key);
  }

  /** Other text comes back as it is. A key of the system's own that its language lacks throws, as all do in `init`. */
  localize(key: string): string {
    const text = this.#strings.get(key);
    if (text === undefined && key.startsWith(`${game.system.id.toUpperCase()}.`)) {
      throw new Error(`The ${this.lang} strings loaded so far have no ${key}.`);
    }
    return text ?? key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/\{([^}]+)\}/g, (_, name: string) => {
      const text = String(data[name]);
      if (data[name] === undefined) throw new Error(`${key} needs a value for {${name}}.`);
      return text;
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  /** Gives a model's fields their labels and hints, from `<prefix>.FIELDS.<path>`. */
  static localizeDataModel(model: typeof DataModel): void {
    const visit = (field: DataField): void => {
      for (const part of ["label", "hint"] as const) {
        const keys = model.LOCALIZATION_PREFIXES.map((prefix) => `${prefix}.FIELDS.${field.fieldPath}.${part}`);
        const key = keys.findLast((candidate) => game.i18n.has(candidate));
        if (key) field[part] = game.i18n.localize(key);
      }
      if (field instanceof SchemaField) Object.values(field.fields).forEach(visit);
      if (field instanceof ArrayField) visit(field.element);
    };
    visit(model.schema);
  }
}
