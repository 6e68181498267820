import { bundleClient } from "../sandbox/server/bundle.ts";
import { readSystem } from "../sandbox/server/system.ts";
import { SYSTEM_DIR } from "./build/system.ts";
import { messageOf } from "./errors.ts";
import { type Flags, parseFlags, USAGE } from "./start/flags.ts";
import { serve } from "./start/serve.ts";

async function start(flags: Flags): Promise<void> {
  await import("./build.ts");
  await bundleClient();
  await serve(await readSystem(SYSTEM_DIR), flags, ".sandbox");
}

let flags: Flags | undefined;
try {
  flags = parseFlags(process.argv.slice(2));
  if (flags.help) console.log(USAGE);
  else await start(flags);
} catch (error) {
  console.error(messageOf(error));
  if (!flags) console.error(`\n${USAGE}`);
  process.exitCode = 1;
}
