import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { readPack } from "../../../sandbox/server/system.ts";
import { WORLD_ID, writeDataFolder } from "../../../tools/foundry/data-folder.ts";
import { findInstallation } from "../../../tools/foundry/installation.ts";
import { freePort, startFoundry, urlAt } from "../../../tools/foundry/server.ts";
import { mirror } from "../../browser/support/foundry/mirror.ts";
import { MOCK_KEY, mockInstallation, mockLicence } from "../../browser/support/foundry/mock-installation.ts";

let home, data;
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "Sessão de teste "));
  mkdirSync((data = join(home, "temporary")));
});
afterEach(() => rmSync(home, { recursive: true }));

const runOf = (main: string) => ({
  installation: findInstallation(mockInstallation(join(home, "vtt"), { main })),
  node: process.execPath,
  licence: mockLicence(join(home, "own")),
});

/** A `main.js` that answers requests with this code, and listens as `listen` says. */
const serving = (answer: string, listen = 'port, "127.0.0.1"') => `
  import { createServer } from "node:http";
  const port = Number(process.argv.find((arg) => arg.startsWith("--port=")).slice(7));
  const server = createServer((request, response) => { ${answer} }).listen(${listen});`;

test.each(["port", "port, undefined, () => {}", "{ port }", "String(port)"])(
  "a Foundry that calls listen(%s) is kept to this machine, away from the user's home, and stopped",
  async (listen) => {
    const facts = "{ active: true, ...server.address(), home: process.env.HOME, args: process.argv.slice(2) }";
    const port = await freePort();
    const server = await startFoundry(runOf(serving(`response.end(JSON.stringify(${facts}))`, listen)), data, port);
    const seen = await (await fetch(urlAt(port))).json().finally(server.stop);
    expect(seen).toMatchObject({ address: "127.0.0.1", home: join(data, "home") });
    expect(seen.args).toEqual(expect.arrayContaining([`--dataPath=${data}`, `--world=${WORLD_ID}`, "--noupnp"]));
    await expect(fetch(urlAt(port))).rejects.toThrow();
  },
);

test.each([
  [
    "crashes",
    `console.error("Bad key ${MOCK_KEY} MOCK-0000-MOCK-1111-MOCK-2222"); process.exit(3)`,
    /started \(3\).*Bad key/s,
  ],
  ["asks for its agreement", serving('response.writeHead(302, { location: "/license" }).end()'), /this command never/],
  [
    "refuses the licence",
    `console.log("Software license verification failed");${serving("response.end()")}`,
    /did not accept/,
  ],
  ["opens no world", serving("response.end('{\"active\":false}')"), /did not open the tests' world/],
])("a Foundry that %s is a failure that says so, and shows no licence", async (what, main, message) => {
  const port = await freePort();
  const patience = what === "opens no world" ? 500 : undefined;
  const error = await startFoundry(runOf(main), data, port, patience).catch((error) => error);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain("MOCK");
  await expect(fetch(urlAt(port))).rejects.toThrow();
});

test("the data folder holds the licence, the system and a world that Foundry's CLI reads back", async () => {
  const manifest = { id: "ultenor", version: "0.1.0", esmodules: ["ultenor.mjs"] };
  const [folder, script] = [join(home, "built"), join(home, "driver.js")];
  mkdirSync(folder);
  writeFileSync(join(folder, "system.json"), JSON.stringify(manifest));
  writeFileSync(script, "");
  const token = { _id: "token00000000000", delta: { items: [{ _id: "wound00000000000", name: "Cut" }] } };
  const item = { _id: "item000000000000", name: "Rope" };
  const packs = [{ _id: "book", label: "Book", type: "Item", locked: true, contents: { items: [item] } }];
  const world = { scenes: [{ _id: "scene00000000000", tokens: [token] }], packs };
  const [run, seeded] = [runOf(""), structuredClone(world)];
  await writeDataFolder(data, run, { system: { folder, manifest }, world, script });

  const read = (...path) => JSON.parse(readFileSync(join(data, ...path), "utf8"));
  const stored = async (path) => (await readPack(join(data, "Data/worlds", WORLD_ID, path))).documents;
  expect(world).toEqual(seeded);
  expect(read("Config/license.json").license).toBe(MOCK_KEY);
  expect(read("Data/systems/ultenor/system.json").esmodules).toEqual(["driver.js", "ultenor.mjs"]);
  expect(existsSync(join(data, "Data/maps/clearing.svg"))).toBe(true);
  expect(read("Data/worlds", WORLD_ID, "world.json")).toMatchObject({
    ...{ id: WORLD_ID, system: "ultenor", coreVersion: "13.351" },
    packs: [{ name: "book", type: "Item", path: "packs/book" }],
  });
  expect(await stored("data/scenes")).toMatchObject([
    { padding: 0, tokens: [token], _stats: { coreVersion: "13.347" } },
  ]);
  expect(await stored("packs/book")).toMatchObject([item]);
  expect(await stored("data/settings")).toMatchObject([{ value: '{"world.book":{"locked":true}}' }]);
});

test("the tests' world follows Foundry's, in the objects that a test already holds", () => {
  const token = { _id: "b", x: 1, gone: true };
  const world = { scenes: [{ _id: "s", tokens: [{ _id: "a" }, token] }], packs: [{ _id: "book", contents: {} }] };
  const tell = (documentName, id, source, pack = null) => mirror(world, { documentName, id, source, pack });
  tell("Scene", "s", { _id: "s", tokens: [{ _id: "b", x: 2 }] });
  expect(token).toEqual({ _id: "b", x: 2 });
  expect(world.scenes).toEqual([{ _id: "s", tokens: [token] }]);
  tell("Item", "i", { _id: "i" }, "world.book");
  tell("Item", "j", { _id: "j" }, "ultenor.gear");
  tell("Scene", "s", null);
  tell("Scene", "s", null);
  expect(world).toEqual({ scenes: [], packs: [{ _id: "book", contents: { items: [{ _id: "i" }] } }] });
});
