import { join } from "node:path";
import { adventureWorld } from "../../sandbox/server/adventure-world.ts";
import { startSandbox } from "../../sandbox/server/server.ts";
import type { System } from "../../sandbox/server/system.ts";
import { seatPath, SEATS, USUAL_SEATS } from "../../sandbox/shared/seats.ts";
import type { Flags } from "./flags.ts";
import { openInBrowser } from "./open-browser.ts";

/** Runs a built system in the sandbox, and keeps its world in `worldFolder`. */
export async function serve(system: System, flags: Flags, worldFolder: string): Promise<void> {
  const { generation, port, reset, open } = flags;
  const file = join(worldFolder, `world-v${generation}.json`);
  const options = { system, generation, port, file, reset, world: adventureWorld };
  const { url } = await startSandbox(options).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new Error(`Port ${port} is in use. Stop what is using it, or choose another with --port <number>.`);
  });

  console.log(`\n${system.manifest.title} is running in the sandbox, as Foundry v${generation}.\n`);
  for (const seat of USUAL_SEATS) {
    console.log(`  ${SEATS[seat].name.padEnd(14)}${url}${seatPath(seat)}`);
  }
  console.log(`\nKeep a Gamemaster's tab open: blows are applied there. The world is saved in ${file}. Ctrl+C stops.`);
  // The player's tab opens last, to end up in front.
  if (open) for (const seat of ["gm", "player"] as const) await openInBrowser(url + seatPath(seat));
}
