import type { FieldGroup, FieldViewer } from "../sheets/views/common.ts";

export const spellGroups = (_spell: Item.OfType<"spell">, _field: FieldViewer): Promise<FieldGroup[]> =>
  Promise.resolve([]);

/** What a spell's row on an actor's sheet says under its name, and why it can't be cast. */
export const spellRow = (_spell: Item.OfType<"spell">): { detail: string; problem?: string } => ({ detail: "" });
