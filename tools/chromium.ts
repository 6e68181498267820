import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import config from "../playwright.config.ts";

const INSTALLED = [
  "/usr/bin/chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  ...["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"].flatMap((name) => {
    const folder = process.env[name];
    const browsers = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
    return folder ? browsers.map((browser) => join(folder, browser)) : [];
  }),
];

const find = (): string | undefined =>
  [config.use?.launchOptions?.executablePath, ...INSTALLED, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );

const run = (command: string, ...args: string[]): boolean =>
  spawnSync(command, args, { stdio: "inherit" }).status === 0;

/** Debian's package brings the libraries that a bare server lacks, but only root can install it. */
function fromDebian(): string | undefined {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return undefined;
  console.log("No Chromium was found. Installing Debian's.");
  if (run("apt-get", "update", "-qq")) run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium");
  return find();
}

function fromPlaywright(): string | undefined {
  console.log("No Chromium was found. Downloading Playwright's.");
  run(process.execPath, createRequire(import.meta.url).resolve("@playwright/test/cli"), "install", "chromium");
  return find();
}

/** The path of a Chromium: one that is on this machine, or else one that is installed now. */
export function ensureChromium(): string {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, and there is no such file.`);
  const path = find() ?? fromDebian() ?? fromPlaywright();
  if (!path) throw new Error("Chromium could not be installed. Install it or Chrome, or set CHROMIUM_PATH to one.");
  return path;
}
