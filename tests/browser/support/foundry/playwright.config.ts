import { defineConfig } from "@playwright/test";
import sandbox from "../../../../playwright.config.ts";
import { currentRun } from "../../../../tools/foundry/run.ts";

const run = currentRun();
if (!run) throw new Error("These settings are for `npm run test:foundry`, which says where Foundry is.");
const { generation } = run.installation;

export default defineConfig({
  ...sandbox,
  testDir: "../..",
  outputDir: "../../../../test-results/foundry",
  globalSetup: "./first-join.ts",
  reporter: [["list"], ["./reporter.ts"]],
  // One Foundry at a time, which draws far more than the sandbox does.
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 30_000 },
  use: {
    ...sandbox.use,
    actionTimeout: 45_000,
    screenshot: "only-on-failure",
    launchOptions: {
      ...sandbox.use.launchOptions,
      ...(run.gpu && { args: ["--enable-gpu", "--ignore-gpu-blocklist"] }),
    },
  },
  projects: [{ name: `v${generation}`, use: { generation } }],
});
