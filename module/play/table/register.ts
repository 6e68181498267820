import { forgetBasesOnChange } from "./bases.ts";
import { registerTableSettings } from "./settings.ts";
import { forgetWallsOnChange } from "./walls.ts";

/** Runs before anything else listens for changes, so that no listener reads a stale table. */
export function registerTable(onSettingChange: () => void): void {
  registerTableSettings(onSettingChange);
  forgetBasesOnChange();
  forgetWallsOnChange();
}
