import { bundleClient } from "../sandbox/server/bundle.ts";
import { startSandbox } from "../sandbox/server/server.ts";
import { readSystem } from "../sandbox/server/system.ts";
import { isSeat, seatPath, SEATS } from "../sandbox/shared/seats.ts";
import { SYSTEM_DIR } from "./build/system.ts";
import { type Flags, parseFlags, USAGE } from "./start/flags.ts";
import { openInBrowser } from "./start/open-browser.ts";

async function start({ generation, port, reset, open }: Flags): Promise<void> {
  await import("./build.ts");
  await bundleClient();
  const system = await readSystem(SYSTEM_DIR);
  const file = `.sandbox/world-v${generation}.json`;
  const { url } = await startSandbox({ system, generation, port, file, reset }).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new Error(`Port ${port} is in use. Stop what is using it, or choose another: npm start -- --port <number>`);
  });

  console.log(`\n${system.manifest.title} is running in the sandbox, as Foundry v${generation}.\n`);
  for (const seat of Object.keys(SEATS).filter(isSeat)) {
    console.log(`  ${SEATS[seat].name.padEnd(14)}${url}${seatPath(seat)}`);
  }
  console.log(`\nKeep a Gamemaster's tab open: blows are applied there. The world is saved in ${file}. Ctrl+C stops.`);
  // The player's tab opens last, to end up in front.
  if (open) for (const seat of ["gm", "player"] as const) await openInBrowser(url + seatPath(seat));
}

let flags: Flags | undefined;
try {
  flags = parseFlags(process.argv.slice(2));
  if (flags.help) console.log(USAGE);
  else await start(flags);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  if (!flags) console.error(`\n${USAGE}`);
  process.exitCode = 1;
}
