import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import npm from "../../../package.json" with { type: "json" };
import system from "../../../system.json" with { type: "json" };
import { writeRelease } from "../../../tools/release/archive.ts";
import { releaseTag, releaseUrls } from "../../../tools/release/manifest.ts";
import { gitRemote, repositoryUrl } from "../../../tools/release/repository.ts";
import { temporary } from "./folders.ts";

const PAGE = "https://github.com/owner/my.system";

describe("the repository", () => {
  test.each([
    "https://github.com/owner/my.system",
    "https://github.com/owner/my.system.git/",
    "git+https://github.com/owner/my.system.git",
    "https://user:secret@github.com/owner/my.system.git",
    "git@github.com:owner/my.system.git",
    "ssh://git@ssh.github.com:443/owner/my.system.git",
  ])("is read from %s, as a remote or a flag", (address) => {
    expect(repositoryUrl({ env: {}, remote: address })).toBe(PAGE);
    expect(repositoryUrl({ env: {}, flag: address })).toBe(PAGE);
  });

  test("is the flag's, else the workflow's, else the remote's", () => {
    const [env, remote] = [{ GITHUB_REPOSITORY: "b/b" }, "git@github.com:c/c"];
    expect(repositoryUrl({ flag: "a/a", env, remote })).toBe("https://github.com/a/a");
    expect(repositoryUrl({ env, remote })).toBe("https://github.com/b/b");
    expect(repositoryUrl({ env: { ...env, GITHUB_SERVER_URL: "https://git.example" } })).toBe(
      "https://git.example/b/b",
    );
  });

  test.each([
    [{}, /no GITHUB_REPOSITORY or git remote/],
    [{ remote: "/srv/ultenor.git" }, /remote is not a GitHub repository/],
    [{ remote: "mirrors/ultenor" }, /remote is not a GitHub repository/],
    [{ remote: "https://user:secret@git.example/owner/name.git" }, /remote is not a GitHub repository/],
    [{ remote: "https://github.com.example/owner/name" }, /remote is not a GitHub repository/],
    [{ flag: "ultenor" }, /--repository is not/],
    [{ flag: "owner/.." }, /--repository is not/],
    [{ flag: "", remote: PAGE }, /--repository is not/],
    [{ env: { GITHUB_REPOSITORY: "a/b/c" } }, /GITHUB_REPOSITORY is not/],
  ])("is never made up: %j", (clues, cause) => {
    const find = () => repositoryUrl({ env: {}, ...clues });
    expect(find).toThrow(cause);
    expect(find).toThrow(/^(?!.*secret).*--repository <owner>\/<name>$/);
  });

  test("a checkout's remote is its only one, or origin", () => {
    const folder = temporary();
    const git = (...args) => execFileSync("git", args, { cwd: folder, stdio: "ignore" });
    git("init");
    expect(gitRemote(folder)).toBeUndefined();
    git("remote", "add", "fork", "../fork");
    expect(gitRemote(folder)).toBe("../fork");
    git("remote", "add", "other", "../other");
    expect(gitRemote(folder)).toBeUndefined();
    git("remote", "add", "origin", "../origin");
    expect(gitRemote(folder)).toBe("../origin");
  });
});

describe("the tag", () => {
  const versions = { system: "1.2.0", npm: "1.2.0" };
  const pushed = (type, name) => ({ GITHUB_REF_TYPE: type, GITHUB_REF_NAME: name });

  test.each([{ env: {} }, { env: pushed("tag", "v1.2.0") }, { env: pushed("branch", "main") }, { flag: "v1.2.0" }])(
    "is the version's: %j",
    (clues) => expect(releaseTag({ env: {}, versions, ...clues })).toBe("v1.2.0"),
  );

  test.each([{ env: pushed("tag", "v1.3.0") }, { flag: "v1.2" }, { flag: "1.2.0" }])("is refused: %j", (clues) => {
    expect(() => releaseTag({ env: {}, versions, ...clues })).toThrow(/disagrees with version 1.2.0/);
  });

  test("needs system.json and package.json to agree, as ours do", () => {
    expect(() => releaseTag({ env: {}, versions: { ...versions, npm: "1.1.0" } })).toThrow(/package.json is 1.1.0/);
    expect(npm.version).toBe(system.version);
  });
});

describe("the release", () => {
  const urls = releaseUrls(PAGE, "v1.2.0");
  const files = { "system.json": { id: "ultenor" }, "lang/ação.json": "{}", "packs/a/000004.log": "", LOG: "kept" };
  const release = async (built) => {
    const out = temporary({ "stale.zip": "" });
    await writeRelease(built, urls, out);
    expect(readdirSync(out).sort()).toEqual(["system.json", "ultenor.zip"]);
    return { zip: readFileSync(join(out, "ultenor.zip")), manifest: readFileSync(join(out, "system.json"), "utf8") };
  };

  test("has the same manifest beside the zip and at its root, pointing to the latest and to its own zip", async () => {
    const { zip, manifest } = await release(temporary({ ...files, "packs/a/LOCK": "", "packs/a/LOG": "noon" }));
    expect(JSON.parse(manifest)).toEqual({
      id: "ultenor",
      url: PAGE,
      manifest: `${PAGE}/releases/latest/download/system.json`,
      download: `${PAGE}/releases/download/v1.2.0/ultenor.zip`,
    });
    const unzipped = unzipSync(zip);
    expect(Object.keys(unzipped)).toEqual(Object.keys(files).sort());
    expect(strFromU8(unzipped["system.json"])).toBe(manifest);
  });

  test("is the same bytes whenever, and in whatever order, its files were written", async () => {
    const first = temporary({ ...files, "packs/a/LOG": "noon" });
    const second = temporary({ "packs/a/LOG": "night", ...Object.fromEntries(Object.entries(files).reverse()) });
    utimesSync(join(second, "LOG"), 1e9, 1e9);
    const { zip } = await release(first);
    expect((await release(second)).zip).toEqual(zip);
    // The first entry's year, which a zip counts from 1980.
    expect(1980 + (zip.readUInt16LE(12) >> 9)).toBe(2000);
  });
});
