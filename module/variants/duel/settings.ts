import { SYSTEM_ID } from "../../system.ts";
import { isOn, type Variant } from "../variant.ts";
import { type Fumble, fumbleTable } from "./rules/fumbles.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "ultenor.duelFumbles": { rows: Fumble[] };
  }
}

export const DUELLIST = "duellist";

export const DUEL: Variant = { key: "duel", packs: ["duellists"], actorTypes: [DUELLIST] };

export const isDuelOn = (): boolean => isOn(DUEL);

/** It is edited from a duellist's sheet, so the list of settings has only the switch. */
export function registerFumbleTable(): void {
  game.settings.register(SYSTEM_ID, "duelFumbles", {
    scope: "world",
    config: false,
    // The typings have no constructor for a plain object.
    type: Object as never,
    default: { rows: [] },
  });
}

export const currentFumbles = (): Fumble[] => fumbleTable(game.settings.get(SYSTEM_ID, "duelFumbles").rows);

export async function saveFumbles(rows: Fumble[]): Promise<void> {
  await game.settings.set(SYSTEM_ID, "duelFumbles", { rows });
}
