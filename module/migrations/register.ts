/** What each client does about a world whose format isn't the latest. */
import { claimWriting, isWriter, onTakeOver } from "../play/commit/tab.ts";
import { migrateArrivals } from "./arrivals.ts";
import { isWorldTooNew, isWorldTooOld, recordedFormat, registerFormat } from "./format.ts";
import { guardWorld } from "./guard.ts";
import { latestFormat } from "./list.ts";
import { notify } from "./notices.ts";
import { migrateWorld } from "./runner.ts";

let open: () => void;

/** Resolves once the game is ready and the world is in the latest format. For a newer world it never does. */
export const worldIsCurrent = new Promise<void>((resolve) => (open = resolve));

let ready = false;
let wasOld = false;
let waiting: ReturnType<typeof notify> | null = null;
/** A run that failed isn't tried again until a reload. */
let mayRun = true;

function lookAtWorld(): void {
  if (!ready || isWorldTooNew()) return;
  const [old, mine] = [isWorldTooOld(), isWriter()];
  if (old && !mine) waiting ??= notify("warn", "waiting");
  else if (waiting) {
    ui.notifications.remove(waiting);
    waiting = null;
  }
  if (wasOld && !old) notify("info", "done", { version: latestFormat() });
  wasOld = old;
  if (!old) open();
  if (!mine || !mayRun || recordedFormat() === latestFormat()) return;
  mayRun = false;
  void migrateWorld().then((result) => {
    mayRun = result === "interrupted";
    // The GM who took over may have left again.
    lookAtWorld();
  });
}

export function registerMigrations(): void {
  registerFormat(lookAtWorld);
  guardWorld();
  migrateArrivals(worldIsCurrent);
  onTakeOver(lookAtWorld);
  Hooks.once("ready", () => {
    if (isWorldTooNew()) notify("error", "tooNew", { recorded: recordedFormat(), latest: latestFormat() });
    void claimWriting().then(() => {
      ready = true;
      lookAtWorld();
    });
  });
}
