import { execFileSync, execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { usualFolders } from "../../../tools/cli/data-folder.ts";
import { applicationFolder } from "../../../tools/cli/machine.ts";
import { BUILT_SYSTEM } from "../support/systems.ts";
import { test as base, expect } from "../support/test.ts";

const npm = { ...JSON.parse(readFileSync("package.json", "utf8")), scripts: undefined };
const listing = (folder: string) => readdirSync(folder, { recursive: true }).sort();

const test = base.extend({
  /** A user's home, far from any node_modules, with the tarball unpacked into `package`. */
  home: async ({ generation }, use) => {
    const home = mkdtempSync(join(tmpdir(), `Sessão v${generation} `));
    // npm 10 runs `prepare` despite --ignore-scripts, which would rebuild under the other tests.
    cpSync("dist", join(home, "dist"), { recursive: true });
    writeFileSync(join(home, "package.json"), JSON.stringify(npm));
    execSync("npm pack --silent", { cwd: home });
    execFileSync("tar", ["-xzf", `${npm.name}-${npm.version}.tgz`], { cwd: home });
    for (const name of ["dist", "package.json"]) rmSync(join(home, name), { recursive: true });
    await use(home);
    rmSync(home, { recursive: true });
  },
});

async function addressFrom(server) {
  for await (const line of createInterface(server.stdout)) {
    const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error("`ultenor try` ended without giving an address.");
}

test("the tarball's command helps, installs and plays, outside the checkout", async ({ home, generation, page }) => {
  const env = { HOME: home, USERPROFILE: home, LOCALAPPDATA: home, XDG_DATA_HOME: home };
  const machine = { platform: process.platform, home, env };
  const command = join(home, "package", npm.bin.ultenor);
  const ultenor = (...args) => spawnSync(process.execPath, [command, ...args], { cwd: home, env, encoding: "utf8" });
  const says = (status, stream, text) => ({ status, [stream]: expect.stringContaining(text) });
  const shipped = listing(join(home, "package"));

  expect(ultenor("--help")).toMatchObject(says(0, "stdout", "ultenor install [data folder]"));
  expect(ultenor("--version")).toMatchObject({ status: 0, stdout: `${npm.version}\n` });
  expect(ultenor("instal")).toMatchObject(says(1, "stderr", 'no command "instal"'));
  expect(ultenor("install", "My", "Data")).toMatchObject(says(1, "stderr", "in quotes"));
  expect(ultenor("try", "--port", "x")).toMatchObject(says(1, "stderr", "--port must be"));

  const data = join(usualFolders(machine)[0], "Data");
  mkdirSync(data, { recursive: true });
  expect(ultenor("install")).toMatchObject(says(0, "stdout", join(data, "systems", "ultenor")));
  expect(ultenor("install", data)).toMatchObject(says(0, "stdout", `in place of ${npm.version}`));
  expect(listing(join(data, "systems", "ultenor"))).toEqual(listing(BUILT_SYSTEM));

  const flags = ["--no-open", "--port=0", `--generation=${generation}`];
  const server = spawn(process.execPath, [command, "try", ...flags], { env, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  try {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("response", (response) => response.ok() || errors.push(response.url()));
    await page.goto(`${await addressFrom(server)}/game?seat=gm&lang=en&rough=1`);
    const seen = await page.evaluate(async () => {
      await sandbox.booted;
      await ChatMessage.create({ content: "Saved outside the package" });
      const stock = await game.packs.get("ultenor.combatants").getDocuments();
      return { generation: game.release.generation, stock: stock.map(({ system }) => system.slug) };
    });
    expect(seen).toEqual({ generation, stock: expect.arrayContaining(["anfalor", "orc"]) });
    expect(errors).toEqual([]);
    const world = join(applicationFolder(machine, "ultenor"), `world-v${generation}.json`);
    await expect.poll(() => readFileSync(world, "utf8")).toContain("Saved outside the package");
    expect(listing(join(home, "package"))).toEqual(shipped);
  } finally {
    server.kill();
    await ended;
  }
});
