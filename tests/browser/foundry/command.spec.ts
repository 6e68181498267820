// These run `npm run test:foundry` on a mock installation. They show that our plumbing works, and nothing about Foundry.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { MOCK_KEY, mockInstallation, mockLicence, mockNode } from "../support/foundry/mock-installation.ts";
import { test as base, expect, sandboxOnly } from "../support/test.ts";

const urlOf = (path: string) => JSON.stringify(pathToFileURL(resolve(path)).href);
const MAIN = `(await import(${urlOf("node_modules/tsx/dist/esm/api/index.mjs")})).register();
await import(${urlOf("tests/browser/support/foundry/mock-server.ts")});`;

const test = base.extend({
  /** v13 is laid out as the Node download and v14 as the desktop application, each with its own join form. */
  command: async ({ generation }, use) => {
    sandboxOnly("They test our commands, on no Foundry.");
    const home = mkdtempSync(join(tmpdir(), "Sessão "));
    const [own, temporary] = [join(home, "own"), join(home, "tmp")];
    const layout = generation === 14 ? { build: 367, layout: "resources/app" } : {};
    const foundry = mockInstallation(join(home, "vtt"), { generation, main: MAIN, ...layout });
    const licence = readFileSync(mockLicence(own), "utf8");
    const flags = ["--no-build", "--licence", own, "--node", mockNode(home, "24.0.0")];
    const leftovers = () => readdirSync(temporary).filter((name) => name.startsWith("ultenor-foundry-"));
    mkdirSync(temporary);

    await use(async (args: string[], { env = {}, interrupt = false } = {}) => {
      const child = spawn(process.execPath, ["--import", "tsx", "tools/foundry/main.ts", foundry, ...flags, ...args], {
        env: { ...process.env, TMPDIR: temporary, FORCE_COLOR: "0", ...env },
      });
      let output = "";
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
      const closed = once(child, "close");
      if (interrupt) {
        const started = () => leftovers().flatMap((name) => readdirSync(join(temporary, name)));
        await expect.poll(started, { timeout: 60_000 }).not.toEqual([]);
        child.kill("SIGINT");
      }
      const [code] = await closed;
      expect(leftovers()).toEqual([]);
      expect(output).not.toContain(MOCK_KEY);
      expect(readdirSync(own, { recursive: true }).sort()).toEqual(["Config", join("Config", "license.json"), "Data"]);
      expect(readFileSync(join(own, "Config", "license.json"), "utf8")).toBe(licence);
      return { code, output };
    });
    rmSync(home, { recursive: true });
  },
});

test("on a mock installation, scenarios pass, and those for the sandbox alone are counted", async ({ command }) => {
  test.slow();
  const files = ["foundry/driver.spec", "saved-world.spec", "sandbox/text.spec", "rolls/palette.spec"];
  const { code, output } = await command([...files, "-g", "driver seeds|opens whole|text.spec|3D dice"]);
  expect(output).toMatch(/Foundry 1[34]\.\d+: 2 passed, 0 failed, \d left out\n/);
  expect(output).toMatch(/1: They use the sandbox's stand-in.*\n +\d: They test the sandbox itself/);
  expect(code).toBe(0);
});

test("on a mock installation that loses a file, the scenario that needs it fails", async ({ command }) => {
  test.slow();
  const env = { MOCK_LOSES: "templates/cards/card.hbs" };
  const { code, output } = await command(["saved-world.spec"], { env });
  expect(output).toMatch(/card\.hbs.*: 0 passed, 1 failed, 0 left out/s);
  expect(code).toBe(1);
});

test("on a mock installation, a run that plays nothing or is interrupted fails, and cleans up", async ({ command }) => {
  test.slow();
  const played = expect.stringContaining("No test was played");
  expect(await command(["sandbox/text.spec"])).toEqual({ code: 1, output: played });
  expect(await command(["foundry/driver.spec"], { interrupt: true })).toMatchObject({ code: 1 });
});
