import { once } from "node:events";
import { mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { startSandbox } from "../../../sandbox/server/server.ts";
import { readSystem } from "../../../sandbox/server/system.ts";
import { parseFlags } from "../../../tools/start/flags.ts";

let folder: string;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "sandbox-test-"));
  await mkdir(join(folder, "game"));
  await writeFile(join(folder, "game/system.json"), JSON.stringify({ id: "game", title: "Game", version: "1" }));
  await writeFile(join(folder, "game-notes.txt"), "outside the system");
});

afterEach(() => rm(folder, { recursive: true }));

async function start(options = {}) {
  const sandbox = await startSandbox({ system: await readSystem(join(folder, "game")), generation: 14, ...options });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

/** Sends the path as it is written, which fetch would tidy. */
async function statusOf({ url }, path: string, headers = {}) {
  const [response] = await once(get(url, { path, headers }), "response");
  response.resume();
  return response.statusCode;
}

const nextMessage = async (socket: WebSocket) => JSON.parse((await once(socket, "message"))[0]);

async function sit({ url }, seat: string, options = { origin: url }) {
  const socket = new WebSocket(`${url}/socket?seat=${seat}`, options);
  return { socket, welcome: await nextMessage(socket) };
}

describe("files", () => {
  it("are served from inside the system's folder and nowhere around it", async () => {
    const sandbox = await start();
    await symlink(folder, join(folder, "game/link"), "junction");
    expect(await statusOf(sandbox, "/systems/game/system.json")).toBe(200);
    const outside = ["../", "%2e%2e/", "..%2f", "..%5c", "link/", "%", "%00", `${folder}/`];
    for (const path of outside) expect(await statusOf(sandbox, `/systems/game/${path}game-notes.txt`), path).toBe(404);
  });

  it("are served only under the server's own names", async () => {
    const sandbox = await start();
    const { port, hostname } = new URL(sandbox.url);
    expect(hostname).toBe("127.0.0.1");
    expect(await statusOf(sandbox, "/", { host: `localhost:${port}` })).toBe(302);
    expect(await statusOf(sandbox, "/", { host: `other.test:${port}` })).toBe(403);
  });
});

describe("sockets", () => {
  it("are accepted only from the server's own pages, for a known seat", async () => {
    const sandbox = await start();
    const otherHost = `other.test:${new URL(sandbox.url).port}`;
    expect((await sit(sandbox, "gm")).welcome.activeUsers).toEqual(["userGamemaster01"]);
    await expect(sit(sandbox, "nobody")).rejects.toThrow("403");
    for (const options of [
      {},
      { origin: "http://other.test" },
      { origin: `http://${otherHost}`, headers: { host: otherHost } },
    ]) {
      await expect(sit(sandbox, "gm", options)).rejects.toThrow("403");
    }
  });

  it("get a refusal for nonsense, and go on working", async () => {
    const { socket } = await sit(await start(), "gm");
    for (const text of ["{", "null", '{"type":"write"}']) {
      socket.send(text);
      expect((await nextMessage(socket)).type).toBe("refused");
    }
    socket.send('{"type":"ping","requestId":7}');
    expect(await nextMessage(socket)).toEqual({ type: "pong", requestId: 7 });
  });
});

describe("the saved world", () => {
  it("comes back on the next start, until a reset that does start", async () => {
    const file = join(folder, "saves/world.json");
    const first = await start({ file });
    const { socket } = await sit(first, "gm");
    const data = [{ _id: "demoScene0000000", name: "Renamed" }];
    const operation = { action: "update", documentName: "Scene", parentUuid: null, data, options: {} };
    socket.send(JSON.stringify({ type: "write", requestId: 1, operation }));
    await nextMessage(socket);
    expect(await readdir(join(folder, "saves"))).toEqual(["world.json"]);

    const port = Number(new URL(first.url).port);
    await expect(start({ file, port, reset: true })).rejects.toMatchObject({ code: "EADDRINUSE" });
    expect((await start({ file })).world.scenes[0].name).toBe("Renamed");
    await start({ file, reset: true });
    expect((await start({ file })).world.scenes[0].name).toBe("Demo");
  });

  it("is left alone when it cannot be read", async () => {
    const file = join(folder, "world.json");
    await writeFile(file, '{"users": [');
    await expect(start({ file })).rejects.toThrow("--reset");
    expect(await readFile(file, "utf8")).toBe('{"users": [');
  });
});

describe("npm start's flags", () => {
  it("are read", () => {
    const flags = parseFlags(["--generation", "13", "--port=0", "--reset", "--no-open"]);
    expect(flags).toEqual({ generation: 13, port: 0, reset: true, open: false, help: false });
  });

  it.each([
    ["--generation=12", "13 or 14"],
    ["--port=70000", "0 to 65535"],
    ["--port=abc", '"abc"'],
    ["--colour", "--colour"],
  ])("refuse %s", (flag, reason) => {
    expect(() => parseFlags([flag])).toThrow(reason);
  });
});
