import { once } from "node:events";
import fc from "fast-check";
import { expect, it } from "vitest";
import { WebSocket } from "ws";
import { DOCUMENT_NAMES } from "../../../sandbox/shared/document-kinds.ts";
import { nextMessage, sit, start } from "./serving.ts";

async function send(socket: WebSocket, frame: string | Buffer) {
  socket.send(frame);
  return nextMessage(socket);
}

const writing = (data: string, { documentName = "Scene", action = "create", options = "{}" } = {}) =>
  `{"type":"write","requestId":1,"operation":{"action":"${action}","documentName":"${documentName}","parentUuid":null,"data":[${data}],"options":${options}}}`;

it("accepts a socket only from its own pages, at its own path, for a known seat", async () => {
  const sandbox = await start();
  const { port } = new URL(sandbox.url);
  const as = (host: string) => ({ origin: `http://${host}`, headers: { host } });
  expect((await sit(sandbox, "gm", as(`localhost:${port}`))).welcome.activeUsers).toEqual(["userGamemaster01"]);
  for (const seat of ["nobody", "", "__proto__", "constructor"])
    await expect(sit(sandbox, seat)).rejects.toThrow("403");
  const origins = ["null", "http://other.test", "http://127.0.0.1", `https://127.0.0.1:${port}`, `${sandbox.url}0`];
  for (const options of [{}, as(`other.test:${port}`), ...origins.map((origin) => ({ origin }))])
    await expect(sit(sandbox, "player", options), JSON.stringify(options)).rejects.toThrow("403");
  await expect(nextMessage(new WebSocket(`${sandbox.url}/game?seat=player`, { origin: sandbox.url }))).rejects.toThrow(
    "403",
  );
  expect(sandbox.activeUsers()).toEqual(["userGamemaster01"]);
});

it("refuses nonsense with a reason, changes nothing, and goes on working", async () => {
  const sandbox = await start();
  const { socket } = await sit(sandbox, "gm");
  const before = JSON.stringify(sandbox.world);
  const nested = (depth: number) => `{"name":"Fine"},{"flags":${"[".repeat(depth)}${"]".repeat(depth)}}`;
  const frames = [
    ...["", "{", "null", "[]", '{"type":"write"}', '{"type":"write","operation":[]}', Buffer.from([0, 255, 1])],
    ...[200, 3000, 200_000].map((depth) => writing(nested(depth))),
    writing('{"_id":"demoScene0000000","__proto__":{"polluted":1}}', { action: "update" }),
    writing('{"type":"base"}', { documentName: "Combat", options: '{"worldTime":{"delta":1e999}}' }),
    writing('{"walls":"abc"}'),
  ];
  for (const frame of frames) {
    const answer = await send(socket, frame);
    expect(answer, String(frame).slice(0, 200)).toMatchObject({ type: "refused", reason: expect.stringMatching(/\w/) });
  }
  expect([JSON.stringify(sandbox.world), {}.polluted]).toEqual([before, undefined]);
  expect(await send(socket, '{"type":"ping","requestId":7}')).toEqual({ type: "pong", requestId: 7 });
});

it.each([
  ["is not masked", [0x81, 0x01, 0x41]],
  ["has an unknown opcode", [0x83, 0x80, 0, 0, 0, 0]],
  ["is not UTF-8", [0x81, 0x82, 0, 0, 0, 0, 0xc3, 0x28]],
  ["continues nothing", [0x80, 0x80, 0, 0, 0, 0]],
  ["claims a terabyte", [0x81, 0xff, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]],
])("drops only the socket whose frame %s", async (_fault, bytes) => {
  const sandbox = await start();
  const { socket: player } = await sit(sandbox, "player");
  const { socket: gm } = await sit(sandbox, "gm");
  // The library would send no such frame, so it is written under it.
  player._socket.write(Buffer.from(bytes));
  const [heard] = await Promise.all([nextMessage(gm), once(player, "close")]);
  expect(heard).toMatchObject({ type: "presence", active: false });
  expect(await send(gm, writing('{"name":"Cave"}'))).toMatchObject({ type: "written" });
});

it("answers any operation, leaves the world as it was on a refusal, and still seats the next user", async () => {
  const sandbox = await start();
  const { socket } = await sit(sandbox, "gm");
  const key = fc.constantFrom(
    ..."_id name type tokens walls items _stats ownership delta content ==flags -=name".split(" "),
  );
  const value = fc.oneof(fc.constantFrom("demoScene0000000", "base"), fc.jsonValue({ maxDepth: 2 }));
  const operation = fc.record({
    action: fc.constantFrom("create", "update", "delete"),
    documentName: fc.constantFrom(...DOCUMENT_NAMES, "Scene", "Scene", "toString"),
    parentUuid: fc.constantFrom(null, null, "Scene.demoScene0000000", "Scene", "Actor.none", ""),
    data: fc.array(fc.dictionary(key, value, { maxKeys: 3 }), { maxLength: 2 }),
    options: fc.record({ keepId: fc.boolean(), pack: fc.string() }, { requiredKeys: [] }),
  });
  const answers = new Set();
  const property = fc.asyncProperty(operation, fc.nat(), async (operation, requestId) => {
    const before = JSON.stringify(sandbox.world);
    const answer = await send(socket, JSON.stringify({ type: "write", requestId, operation }));
    answers.add(answer.type);
    expect(answer.requestId).toBe(requestId);
    if (answer.type === "refused") expect(JSON.stringify(sandbox.world)).toBe(before);
  });
  await fc.assert(property, { seed: 1, numRuns: 600 });
  expect(answers).toEqual(new Set(["refused", "written"]));
  expect((await sit(sandbox, "player")).welcome.world).toEqual(JSON.parse(JSON.stringify(sandbox.world)));
});
