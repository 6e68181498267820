import type { FieldGroup, FieldViewer } from "../sheets/views/common.ts";

export const hazardGroups = (_hazard: Item.OfType<"poison" | "disease">, _field: FieldViewer): FieldGroup[] => [];

export const gearFields = (_gear: Item.OfType<"gear">, _field: FieldViewer): FieldGroup["fields"] => [];

export const coatingFields = (_weapon: Item.OfType<"weapon">, _field: FieldViewer): Promise<FieldGroup["fields"]> =>
  Promise.resolve([]);
