import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { startSandbox } from "../../../sandbox/server/server.ts";
import { readSystem } from "../../../sandbox/server/system.ts";

/** Each test's own. It holds an empty system, `game`. */
export let folder: string;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "sandbox-test-"));
  await mkdir(join(folder, "game"));
  await writeFile(join(folder, "game/system.json"), JSON.stringify({ id: "game", title: "Game", version: "1" }));
});

afterEach(() => rm(folder, { recursive: true }));

export async function start(options = {}) {
  const sandbox = await startSandbox({ system: await readSystem(join(folder, "game")), generation: 14, ...options });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

export const nextMessage = async (socket: WebSocket) => JSON.parse((await once(socket, "message"))[0]);

export async function sit({ url }, seat: string, options = { origin: url }) {
  const socket = new WebSocket(`${url}/socket?seat=${seat}`, options);
  return { socket, welcome: await nextMessage(socket) };
}
