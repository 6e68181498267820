import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, sandboxOnly, test } from "../support/test.ts";

const UNTRACKED = [".git", ".sandbox", "dist", "node_modules", "test-results"];

test("installed from a git URL, the package builds itself, and its command and rules work", ({ generation }) => {
  sandboxOnly("They test our commands, on no Foundry.");
  test.skip(generation !== 14, "No Foundry version is involved.");
  // npm installs the build's tools, and builds.
  test.setTimeout(600_000);
  const home = mkdtempSync(join(tmpdir(), "ultenor-git-"));
  const [repository, project, data] = ["repository", "project", "foundry/Data"].map((name) => join(home, name));
  const run = (cwd, command, ...args) =>
    execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe", shell: process.platform === "win32" });
  try {
    cpSync(".", repository, { recursive: true, filter: (path) => !UNTRACKED.includes(path) });
    run(repository, "git", "init");
    run(repository, "git", "add", ".");
    const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
    // A developer's own git settings may ask to sign each commit.
    run(repository, "git", ...author, "commit", "--no-gpg-sign", "-m", "Copy");
    for (const folder of [project, data]) mkdirSync(folder, { recursive: true });
    writeFileSync(join(project, "package.json"), "{}");
    run(project, "npm", "install", "--prefer-offline", "--no-audit", `git+${pathToFileURL(repository).href}`);

    expect(run(project, "npm", "exec", "--no", "--", "ultenor", "install", data)).toContain("systems");
    expect(existsSync(join(data, "systems/ultenor/packs/combatants"))).toBe(true);
    writeFileSync(
      join(project, "odds.mjs"),
      'import { chance } from "ultenor/rules"; console.log(String(chance(0, 7)));',
    );
    expect(Number(run(project, "node", "odds.mjs"))).toBeCloseTo(21 / 36);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
});
