import { t } from "../../i18n.ts";

export type SheetDocument = Actor.Implementation | Item.Implementation;

/**
 * What sheets read from a schema field, of whichever class.
 * @foundry DataField
 */
interface Field {
  nullable: boolean;
  fields?: Record<string, Field>;
  element?: Field;
  choices?: string[];
  integer?: boolean;
  min?: number;
  max?: number;
}

export interface StoredField {
  field: Field;
  numeric: boolean;
  /** As stored, never as prepared. */
  value: unknown;
  label: string;
  hint: string;
}

// The typings give `any` for the data of a document of unknown type.
export const storedSystem = (document: SheetDocument): object => document._source.system as object;

export const isIndex = (step: string): boolean => /^\d+$/.test(step);

/** The field at a path under `system`. A number in the path is a place in a list. */
export function storedField(document: SheetDocument, path: string): StoredField {
  const steps = path.split(".");
  // The typings give each type its own schema, with no way to walk one by a path.
  const root = (document.system as unknown as { schema: Field }).schema;
  const field = steps.reduce<Field | undefined>((at, step) => (isIndex(step) ? at?.element : at?.fields?.[step]), root);
  if (!field) throw new Error(`${document.uuid} has no field ${path}.`);
  const key = [document.documentName, "FIELDS", ...steps.map((step) => (isIndex(step) ? "element" : step))].join(".");
  return {
    field,
    numeric: field instanceof foundry.data.fields.NumberField,
    value: foundry.utils.getProperty(storedSystem(document), path),
    label: t(`${key}.label`),
    hint: game.i18n.has(`ULTENOR.${key}.hint`) ? t(`${key}.hint`) : "",
  };
}
