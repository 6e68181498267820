// What a mock installation runs. It takes Foundry's flags, reads the data folder, and serves a join page in front of the
// sandbox. It shows that our runner and driver fit together, and nothing about Foundry.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { startSandbox } from "../../../../sandbox/server/server.ts";
import { readPack, readSystem } from "../../../../sandbox/server/system.ts";
import { SEATS } from "../../../../sandbox/shared/seats.ts";

const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
const options = { dataPath: text, port: text, world: text, noupnp: flag, noupdate: flag, noipdiscovery: flag };
const { dataPath, port, world: worldId } = parseArgs({ options }).values;
if (!existsSync(join(dataPath, "Config", "license.json"))) throw new Error("There is no licence.");

const worldFolder = join(dataPath, "Data", "worlds", worldId);
const manifest = JSON.parse(readFileSync(join(worldFolder, "world.json"), "utf8"));
const generation = Number.parseInt(manifest.coreVersion);
const world = {};
for (const name of readdirSync(join(worldFolder, "data"))) {
  world[name] = (await readPack(join(worldFolder, "data", name))).documents;
}
// In the sandbox a delta has no id of its own.
for (const { delta } of world.scenes.flatMap(({ tokens }) => tokens)) delete delta._id;

/** What the driver calls and the sandbox lacks. Its dice count from the other end, which the driver must notice. */
const SHIM = `
Hooks.once("init", () => {
  game.socket = { emit: async (_name, answer) => { while (!(await sandbox.isIdle())); answer(); } };
  game.togglePause = () => {};
  foundry.nue = { Tour: class {} };
  const { prototype } = foundry.dice.terms.Die;
  prototype.randomFace = function () { return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces); };
});
Hooks.once("ready", () => {
  game.time.sync = () => new Promise((resolve) => game.socket.emit("time", resolve));
  TokenDocument.implementation.createCombatants ??= (tokens) =>
    game.combat.createEmbeddedDocuments("Combatant", tokens.map(({ id, actorId, parent }) => ({ tokenId: id, actorId, sceneId: parent.id })));
  ui.sidebar.expand = () => {};
  ui.notifications.clear ??= () => {};
});`;

const systemFolder = join(dataPath, "Data", "systems", manifest.system);
const system = await readSystem(systemFolder);
writeFileSync(join(systemFolder, "shim.js"), SHIM);
system.manifest.esmodules.unshift("shim.js");
// A fault to be found: this mock loses one of the system's files.
if (process.env.MOCK_LOSES) rmSync(join(systemFolder, process.env.MOCK_LOSES));
const sandbox = await startSandbox({ system, generation, world: () => world });

const seats = Object.fromEntries(Object.entries(SEATS).map(([seat, { name }]) => [name, seat]));
const list = `<select name="userid">${world.users.map(({ name }) => `<option>${name}</option>`).join("")}</select>`;
const JOIN = `<!doctype html>
<form>${generation === 13 ? list : '<input name="username">'}<button name="join">Join</button></form>
<script>
  document.forms[0].onsubmit = (event) => {
    event.preventDefault();
    const seat = ${JSON.stringify(seats)}[event.target[0].value];
    location = "${sandbox.url}/game?rough=1&seat=" + seat + "&lang=" + JSON.parse(localStorage["core.language"]);
  };
</script>`;

createServer(({ url }, response) => {
  if (url === "/api/status") response.end(JSON.stringify({ active: true }));
  else if (url === "/join") response.writeHead(200, { "content-type": "text/html" }).end(JOIN);
  else response.writeHead(404).end();
}).listen(Number(port), "127.0.0.1");
