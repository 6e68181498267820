import { readdirSync, renameSync, symlinkSync } from "node:fs";
import { cp, mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { install } from "../../../tools/cli/install.ts";
import { fill, temporary, treeOf } from "./folders.ts";

// The real functions, which a test may make fail once.
vi.mock("node:fs/promises", { spy: true });
afterEach(() => vi.resetAllMocks());

const manifest = (version, id = "ultenor") => ({ id, version });
const built = () => temporary({ "system.json": manifest("1.10.0"), "packs/a/CURRENT": "new", "ultenor.mjs": "new" });
const withCopy = (version = "1.9.0") =>
  temporary({
    "ultenor/system.json": manifest(version),
    "ultenor/rules-a1.mjs": "old",
    "ultenor/rules-a1.mjs.map": "old",
    "ultenor/packs/a/000005.ldb": "old",
    "ultenor/ultenor.mjs": "old",
    "other/system.json": "theirs",
  });

test("a first install makes the systems folder", async () => {
  const [source, systems] = [built(), join(temporary(), "systems")];
  const folder = join(systems, "ultenor");
  expect(await install(source, systems)).toEqual({
    folder,
    version: "1.10.0",
    replaced: null,
    kept: null,
    leftover: null,
  });
  expect(treeOf(systems)).toEqual({ ultenor: treeOf(source) });
});

test.each(["1.9.0", "1.10.0-beta.2", "1.10.0"])("version %s is replaced whole, and nothing else", async (version) => {
  const [source, systems] = [built(), withCopy(version)];
  expect(await install(source, systems)).toMatchObject({ replaced: version, kept: null, leftover: null });
  expect(treeOf(systems)).toEqual({ ultenor: treeOf(source), other: { "system.json": "theirs" } });
});

test.each(["assets/tokens/meu-heroi.png", "assets/packs/mapa.png", "rules-da-casa.txt"])(
  "an earlier copy with the user's %s is kept whole, where it is no system",
  async (file) => {
    const [source, systems] = [built(), withCopy()];
    fill(join(systems, "ultenor"), { [file]: "mine" });
    const before = treeOf(systems).ultenor;
    const { folder, kept, leftover } = await install(source, systems);
    expect(treeOf(folder)).toEqual(treeOf(source));
    expect(treeOf(kept)).toEqual(before);
    expect(readdirSync(join(kept, ".."))).toEqual(["old"]);
    expect(leftover).toBeNull();
  },
);

describe("what is refused, and left as it was", () => {
  const ours = { "ultenor/system.json": manifest("1.0.0") };
  async function expectRefusal(systems, cause) {
    const before = treeOf(systems);
    await expect(install(built(), systems)).rejects.toThrow(`${join(systems, "ultenor")} ${cause}`);
    expect(treeOf(systems)).toEqual(before);
  }

  test.each([
    ['holds another system, "other"', { "ultenor/system.json": manifest("1.0.0", "other") }],
    ["is a folder with no system.json", { "ultenor/notes.txt": "mine" }],
    ["is a folder with no system.json", { "ultenor/": "" }],
    ["has a damaged system.json", { "ultenor/system.json": '{"id": "ultenor"' }],
    ["has a damaged system.json", { "ultenor/system.json": "null" }],
    ["has a system.json with no version", { "ultenor/system.json": { id: "ultenor" } }],
    ["is a file", { ultenor: "mine" }],
    ["is a git checkout", { ...ours, "ultenor/.git/HEAD": "" }],
    ["is a git checkout", { ...ours, "ultenor/.git": "gitdir: elsewhere" }],
    ["holds source code", { ...ours, "ultenor/package.json": {} }],
    ["holds version 1.11.0, which is later than 1.10.0", { "ultenor/system.json": manifest("1.11.0") }],
    ["holds version 1.10.1-beta", { "ultenor/system.json": manifest("1.10.1-beta") }],
  ])("%s (%#)", (cause, files) => expectRefusal(temporary(files), cause));

  test.each(["a copy", "nowhere"])("a link to %s", async (name) => {
    const systems = temporary({ "a copy/system.json": manifest("1.0.0") });
    symlinkSync(join(systems, name), join(systems, "ultenor"), "junction");
    await expectRefusal(systems, "is a link");
  });
});

describe("a failure", () => {
  const error = (code) => Object.assign(new Error(code), { code });
  const afterOneRename = () => vi.mocked(rename).mockImplementationOnce(async (from, to) => renameSync(from, to));
  const halfCopy = async (_from, to) => {
    fill(to, { "ultenor.mjs": "ne" });
    throw error("ENOSPC");
  };

  test.each([
    ["at the first write", () => vi.mocked(mkdtemp).mockRejectedValueOnce(error("EACCES")), "you may write"],
    ["halfway through the copy", () => vi.mocked(cp).mockImplementationOnce(halfCopy), "The disk is full"],
    ["to move the old copy aside", () => vi.mocked(rename).mockRejectedValueOnce(error("EBUSY")), "Close Foundry"],
    ["to move the new copy in", () => afterOneRename().mockRejectedValueOnce(error("EPERM")), "Close Foundry"],
  ])("%s leaves the old copy whole, and no litter", async (_when, arrange, remedy) => {
    const systems = withCopy();
    const before = treeOf(systems);
    arrange();
    await expect(install(built(), systems)).rejects.toThrow(new RegExp(`Nothing was changed.\n.*${remedy}`));
    expect(treeOf(systems)).toEqual(before);
  });

  test("even to move the old copy back keeps it, and says where", async () => {
    const systems = withCopy();
    const before = treeOf(systems).ultenor;
    afterOneRename().mockRejectedValueOnce(error("EIO")).mockRejectedValueOnce(error("EIO"));
    const { message } = await install(built(), systems).catch((error) => error);
    expect(treeOf(/whole, in (.+)\. Move it back/.exec(message)[1])).toEqual(before);
  });

  test("to delete the old copy does not undo the install", async () => {
    const [source, systems] = [built(), withCopy()];
    vi.mocked(rm).mockRejectedValueOnce(error("EBUSY"));
    const { folder, leftover } = await install(source, systems);
    expect(treeOf(folder)).toEqual(treeOf(source));
    expect(readdirSync(leftover)).toEqual(["old"]);
  });
});
