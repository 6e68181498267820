import { type DocumentName, KINDS, OWNERSHIP_LEVELS } from "../../shared/document-kinds.ts";
import { ObjectField, type Schema, SchemaField } from "../data/container-fields.ts";
import { TypeDataField } from "../data/model-fields.ts";
import * as fields from "../data/scalar-fields.ts";
import { game } from "../game/game.ts";

export const text = (initial = "") => new fields.StringField({ required: true, initial });
export const name = () => new fields.StringField({ required: true, blank: false });
export const flag = (initial = false) => new fields.BooleanField({ initial });
export const reference = () => new fields.DocumentIdField();
export const ownership = () => new ObjectField({ initial: { default: OWNERSHIP_LEVELS.NONE } });
export const image = (initial: unknown = null) => new fields.FilePathField({ categories: ["IMAGE"], initial });
export const nullableNumber = () => new fields.NumberField({ required: true });

export const number = (initial: number, options: ConstructorParameters<typeof fields.NumberField>[0] = {}) =>
  new fields.NumberField({ required: true, nullable: false, initial, ...options });

export const integer = (initial = 0) => number(initial, { integer: true });

export const author = () => new fields.DocumentIdField({ initial: () => game.userId });

export const identity = (): Schema => ({
  _id: reference(),
  flags: new ObjectField(),
  _stats: new SchemaField({
    createdTime: nullableNumber(),
    modifiedTime: nullableNumber(),
    lastModifiedBy: reference(),
    compendiumSource: new fields.DocumentUUIDField(),
  }),
});

export function subtypesOf(documentName: DocumentName): string[] {
  return [...(KINDS[documentName].coreTypes ?? []), ...Object.keys(game.system.documentTypes?.[documentName] ?? {})];
}

export const subtype = (documentName: DocumentName): Schema => ({
  type: new fields.StringField({
    required: true,
    initial: KINDS[documentName].coreTypes?.[0],
    choices: () => subtypesOf(documentName),
  }),
  system: new TypeDataField(documentName),
});
