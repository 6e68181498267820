import { isWorldTooNew, isWorldTooOld } from "../../migrations/format.ts";
import { enqueue } from "../../play/commit/queue.ts";
import { orWarn, Refusal } from "../../refusal.ts";
import { SYSTEM_ID } from "../../system.ts";
import { removeScratch } from "./leftovers.ts";
import type { Report } from "./run.ts";
import { showSelfTest } from "./window.ts";

/** Opens the self-test's window and runs it. Resolves to its report, or to null with a warning if it is refused. */
export const checkInstallation = (): Promise<Report | null> =>
  orWarn(() => {
    if (!game.user.isGM) throw new Refusal("gmOnly");
    if (isWorldTooNew()) throw new Refusal("selfTest.tooNew");
    if (isWorldTooOld()) throw new Refusal("selfTest.tooOld");
    return showSelfTest();
  });

/** A settings menu must be an application. This one only starts the check, which may be refused before its window opens. */
class SelfTestMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await checkInstallation();
    return this;
  }
}

export function registerSelfTest(): void {
  game.settings.registerMenu(SYSTEM_ID, "selfTest", {
    name: "ULTENOR.SelfTest.menu.name",
    label: "ULTENOR.SelfTest.title",
    hint: "ULTENOR.SelfTest.menu.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfTestMenu,
    restricted: true,
  });
  // A reload in the middle of a check leaves them behind.
  Hooks.once("ready", () => void enqueue(removeScratch));
}
