import { execSync } from "node:child_process";
import { cp, readdir, rm } from "node:fs/promises";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { FIXTURE_SYSTEM } from "./systems.ts";

const FIXTURE_SOURCE = "tests/browser/sandbox/fixture-system";

async function buildFixtureSystem() {
  await rm(FIXTURE_SYSTEM, { recursive: true, force: true });
  await cp(FIXTURE_SOURCE, FIXTURE_SYSTEM, { recursive: true, filter: (path) => !path.endsWith("packs") });
  for (const pack of await readdir(`${FIXTURE_SOURCE}/packs`)) {
    await compilePack(`${FIXTURE_SOURCE}/packs/${pack}`, `${FIXTURE_SYSTEM}/packs/${pack}`, { yaml: true });
  }
}

export default async function globalSetup() {
  execSync("npm run --silent build", { stdio: "inherit" });
  await buildFixtureSystem();
}
