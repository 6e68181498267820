import { once } from "node:events";
import { mkdir, symlink, writeFile } from "node:fs/promises";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import fc from "fast-check";
import { beforeEach, expect, it } from "vitest";
import { folder, start } from "./serving.ts";

const PRIVATE = "not for the page";

beforeEach(async () => {
  for (const name of ["game/.git", "game/art", "game-old"]) await mkdir(join(folder, name));
  for (const name of ["notes.txt", "game-old/notes.txt", "game/.env", "game/.git/notes.txt"])
    await writeFile(join(folder, name), PRIVATE);
  await writeFile(join(folder, "game/art/maça de armas.svg"), "<svg/>");
  const links = { out: ".", old: "game-old", history: "game/.git", pictures: "game/art" };
  for (const [name, to] of Object.entries(links))
    await symlink(join(folder, to), join(folder, "game", name), "junction");
});

/** Sends the path as it is written, which fetch would tidy. */
async function ask({ url }, path: string, options = {}) {
  const [response] = await once(request(url, { path, ...options }).end(), "response");
  return { status: response.statusCode, body: await text(response), headers: response.headers };
}

it("serves the system's files, whatever their names, and says what they are", async () => {
  const sandbox = await start();
  for (const under of ["art", "pictures"]) {
    expect(await ask(sandbox, `/systems/game/${under}/ma%C3%A7a%20de%20armas.svg?v=1`)).toMatchObject({
      ...{ status: 200, body: "<svg/>" },
      headers: { "content-type": "image/svg+xml", "x-content-type-options": "nosniff", "x-frame-options": "DENY" },
    });
  }
});

it.each([
  ["dots", ["../notes.txt", "art/../../notes.txt", "../game-old/notes.txt", "....//notes.txt"]],
  [
    "encodings",
    ["%2e%2e/notes.txt", "..%2fnotes.txt", "..%5cnotes.txt", "%252e%252e/notes.txt", "%c0%ae%c0%ae/notes.txt"],
  ],
  ["broken encodings", ["%", "%zz", "system.json%00", "%ff"]],
  ["links", ["out/notes.txt", "old/notes.txt", "history/notes.txt"]],
  ["dot files", [".env", "%2eenv", ".git/notes.txt", "art/../.env"]],
  ["folders", ["", "art", "art/", "."]],
])("has nothing to serve by way of %s", async (_way, paths) => {
  const sandbox = await start();
  for (const path of paths) expect((await ask(sandbox, `/systems/game/${path}`)).status, path).toBe(404);
});

it("serves nothing around the page's own folder, and takes no path as the disk's", async () => {
  const sandbox = await start();
  const notes = encodeURI(join(folder, "notes.txt"));
  const paths = ["/../../package.json", "/..%2f..%2fpackage.json", "/packs/../../../package.json", "/packs/__proto__"];
  for (const path of [...paths, `/${notes}`, `/systems/game/${notes}`])
    expect((await ask(sandbox, path)).status, path).toBe(404);
});

it("answers any path with one of its files, or with 404", async () => {
  const sandbox = await start();
  const step = fc.constantFrom(..."..,.,%2e%2e,,art,out,old,history,game,game-old,.git,%00,%".split(","));
  const slash = fc.constantFrom("/", "/", "%2f", "%5c", "\\");
  const leaf = fc.constantFrom("notes.txt", ".env", "system.json");
  const property = fc.asyncProperty(fc.array(fc.tuple(step, slash), { maxLength: 3 }), leaf, async (steps, file) => {
    const { status, body } = await ask(sandbox, `/systems/game/${steps.flat().join("")}${file}`);
    expect(body).toMatch(status === 200 ? /"id":"game"/ : /^Not found\.$/);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

it("listens on this machine alone, and answers only GET under its own names", async () => {
  const sandbox = await start();
  const { port, hostname } = new URL(sandbox.url);
  const statusAs = async (host: string) =>
    (await ask(sandbox, "/systems/game/system.json", { headers: { host } })).status;
  expect([hostname, await statusAs(`localhost:${port}`)]).toEqual(["127.0.0.1", 200]);
  const others = [`other.test:${port}`, `localhost.other.test:${port}`, `localhost:${port}.other.test`, "localhost"];
  for (const host of [...others, `localhost:${port}0`]) expect(await statusAs(host), host).toBe(403);
  for (const method of ["POST", "PUT", "DELETE", "OPTIONS"])
    expect((await ask(sandbox, "/systems/game/system.json", { method })).status, method).toBe(405);
});
