/** `npm run test:soak`: the crowded table of tests/browser/soak/, for as long as is asked. */
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import { ensureChromium } from "./chromium.ts";
import { messageOf } from "./errors.ts";

const USAGE = `Usage: npm run test:soak -- [flags]
  --actions <number>   how many to take, at least (default 10000)
  --seed <number>      what the choices and dice follow from (default: a random one)
  --generation 13|14   the Foundry version to play (default 14)
  --help               show this`;

function readFlags() {
  const { values } = parseArgs({
    options: {
      actions: { type: "string", default: "10000" },
      seed: { type: "string", default: String(randomInt(1_000_000)) },
      generation: { type: "string", default: "14" },
      help: { type: "boolean", default: false },
    },
  });
  const { actions, seed, generation } = values;
  if (!/^[1-9]\d{0,5}$/.test(actions)) throw new Error(`--actions must be from 1 to 999999, not "${actions}".`);
  if (!/^\d{1,9}$/.test(seed)) throw new Error(`--seed must be from 0 to 999999999, not "${seed}".`);
  if (!/^1[34]$/.test(generation)) throw new Error(`--generation must be 13 or 14, not "${generation}".`);
  return values;
}

function soak({ actions, seed, generation, help }: ReturnType<typeof readFlags>): number {
  console.log(help ? USAGE : `${actions} actions on v${generation}, with --seed ${seed}`);
  if (help) return 0;
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  const env = { ...process.env, CHROMIUM_PATH: ensureChromium(), SOAK_ACTIONS: actions, SOAK_SEED: seed };
  const args = [playwright, "test", "soak/soak.spec.ts", `--project=v${generation}`];
  return spawnSync(process.execPath, args, { stdio: "inherit", env }).status ?? 1;
}

try {
  process.exitCode = soak(readFlags());
} catch (error) {
  console.error(`${messageOf(error)}\n${USAGE}`);
  process.exitCode = 1;
}
