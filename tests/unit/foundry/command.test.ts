import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { parseFlags } from "../../../tools/foundry/flags.ts";
import { findInstallation, findNode } from "../../../tools/foundry/installation.ts";
import { findLicence } from "../../../tools/foundry/licence.ts";
import { verdict } from "../../../tools/foundry/verdict.ts";
import { mockInstallation, mockLicence, mockNode } from "../../browser/support/foundry/mock-installation.ts";

let home;
beforeEach(() => void (home = mkdtempSync(join(tmpdir(), "Sessão de teste "))));
afterEach(() => rmSync(home, { recursive: true }));

test.each(["", "resources/app", "Contents/Resources/app"])("finds Foundry and its version in %j", (layout) => {
  mockInstallation(home, { generation: 14, build: 367, layout });
  const found = { main: join(home, layout, "main.js"), generation: 14, version: "14.367" };
  expect(findInstallation(home)).toEqual(found);
  writeFileSync(join(home, "foundryvtt"), "");
  expect(findInstallation(join(home, "foundryvtt"))).toEqual(found);
});

test("says why a path is no Foundry that the system runs on", () => {
  expect(() => findInstallation(join(home, "gone"))).toThrow(/does not exist/);
  writeFileSync(join(home, "foundry.zip"), "");
  expect(() => findInstallation(join(home, "foundry.zip"))).toThrow(/Unzip/);
  mockLicence(home);
  expect(() => findInstallation(home)).toThrow(/user data folder/);
  for (const version of ["12.331", "13.346", "15.400"]) {
    const [generation, build] = version.split(".").map(Number);
    expect(() => findInstallation(mockInstallation(home, { generation, build }))).toThrow(`is Foundry ${version}, and`);
  }
  writeFileSync(join(home, "package.json"), "{");
  expect(() => findInstallation(home)).toThrow(/is not Foundry/);
});

test("asks for the Node that this Foundry needs", () => {
  const v14 = findInstallation(mockInstallation(home, { generation: 14, build: 367 }));
  expect(() => findNode(mockNode(home, "22.20.0"), v14)).toThrow(/14.367 needs Node 24 or newer, and .* is v22.20.0/);
  expect(findNode(mockNode(home, "24.1.0"), v14)).toBe(process.execPath);
  expect(() => findNode(join(home, "no-node"), v14)).toThrow(/not a Node that can be run/);
  expect(findNode(process.execPath, findInstallation(mockInstallation(home)))).toBe(process.execPath);
});

test("finds the licence where the data has moved to, or where it is named", () => {
  const [usual, moved] = [join(home, "usual"), join(home, "moved")];
  expect(() => findLicence(undefined, [usual])).toThrow(/not found at:\n.*usual.*\n.*accept its agreement/);
  const [old, file] = [mockLicence(usual), mockLicence(moved)];
  expect(findLicence(undefined, [join(home, "none"), usual])).toBe(old);
  writeFileSync(join(usual, "Config", "options.json"), JSON.stringify({ dataPath: moved }));
  expect(findLicence(undefined, [usual])).toBe(file);
  for (const given of [file, moved, join(moved, "Data"), join(moved, "Config")]) {
    expect(findLicence(given, [usual])).toBe(file);
  }
  expect(() => findLicence(join(home, "none"), [usual])).toThrow(/not found/);
  writeFileSync(file, '{"license": "SECRET');
  expect(() => findLicence(file, [])).toThrow(/^(?!.*SECRET).*holds no licence key/s);
});

test("reads paths from where npm was run, and hands the rest to Playwright", () => {
  const machine = { platform: "linux", home: "/home/ana", env: { INIT_CWD: "/games" } };
  expect(parseFlags(["vtt", "cards", "-g", "undo", "--license", "~/data", "--node", "node24"], machine)).toMatchObject({
    ...{ folder: "/games/vtt", licence: "/home/ana/data", node: "node24", build: true },
    playwright: ["cards", "--grep=undo"],
  });
  expect(() => parseFlags(["vtt", "--ignore-error", " "], machine)).toThrow(/needs a text/);
  expect(() => parseFlags(["vtt", "--pass-with-no-tests"], machine)).toThrow(/--pass-with-no-tests/);
});

test("only a run that played tests, and ended well with all passed, is a pass", () => {
  const tally = { passed: 2, failed: 0, leftOut: ["Dice.", "Own.", "Dice."] };
  const text = "Foundry 13.351: 2 passed, 0 failed, 3 left out\n  2: Dice.\n  1: Own.";
  expect(verdict("13.351", tally, true)).toEqual({ ok: true, text });
  expect(verdict("13.351", { ...tally, failed: 1 }, true).ok).toBe(false);
  expect(verdict("13.351", tally, false)).toEqual({ ok: false, text: expect.stringContaining("cut short") });
  expect(verdict("13.351", { ...tally, passed: 0 }, true)).toEqual({
    ok: false,
    text: expect.stringContaining("No test was played"),
  });
});

test("the command helps, and fails with what it needs when it has no path or no licence", () => {
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
  const command = (...args) =>
    spawnSync(process.execPath, ["--import", "tsx", "tools/foundry/main.ts", ...args], { env, encoding: "utf8" });
  expect(command("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("Usage:") });
  expect(command()).toMatchObject({ status: 1, stderr: expect.stringContaining("needs the path of your Foundry") });
  mkdirSync(join(home, "data"));
  expect(command(mockInstallation(join(home, "vtt")), "--licence", join(home, "data"))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("licence was not found"),
  });
});
