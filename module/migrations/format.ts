/** The format that the world is stored in. */
import { SYSTEM_ID } from "../system.ts";
import { FIRST_FORMAT, latestFormat } from "./list.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "ultenor.formatVersion": number;
  }
}

export const UNRECORDED = 0;

/** `onChange` runs on every client. */
export function registerFormat(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "formatVersion", {
    scope: "world",
    config: false,
    type: Number,
    default: UNRECORDED,
    onChange,
  });
}

export const recordedFormat = (): number => game.settings.get(SYSTEM_ID, "formatVersion");

export const recordFormat = (version: number): Promise<unknown> =>
  game.settings.set(SYSTEM_ID, "formatVersion", version);

/** With none recorded, an empty world is a new one. Any other is taken for the oldest, since a step can be repeated. */
export function worldFormat(): number {
  const recorded = recordedFormat();
  if (recorded) return recorded;
  return game.actors.size + game.items.size + game.messages.size > 0 ? FIRST_FORMAT : latestFormat();
}

/** Whether a later release saved this world. */
export const isWorldTooNew = (): boolean => recordedFormat() > latestFormat();

export const isWorldTooOld = (): boolean => worldFormat() < latestFormat();
