import { ITEM_TYPES } from "../../documents/item.ts";
import { SYSTEM_ID } from "../../system.ts";
import { UltenorCharacterSheet, UltenorCreatureSheet } from "./actor-sheet.ts";
import { UltenorItemSheet } from "./item-sheet.ts";

export function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const options = (name: string, types: string[]) => ({
    types,
    makeDefault: true,
    label: `ULTENOR.Sheet.title.${name}`,
  });
  Actors.registerSheet(SYSTEM_ID, UltenorCharacterSheet, options("character", ["character"]));
  Actors.registerSheet(SYSTEM_ID, UltenorCreatureSheet, options("creature", ["creature"]));
  Items.registerSheet(SYSTEM_ID, UltenorItemSheet, options("item", [...ITEM_TYPES]));
}
