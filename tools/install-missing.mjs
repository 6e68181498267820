// Installs the dependencies in a bare clone, or after the lock file has changed. Runs before anything is installed.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

/** @param {string} path */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error("Run this through npm, as in `npm start` or `npm test`.");
  // Without --ignore-scripts the install would run `prepare`, and so this script, again.
  const args = ["ci", "--include=dev", "--ignore-scripts", "--global=false", "--prefix=."];
  process.exit(spawnSync(process.execPath, [npm, ...args], { stdio: "inherit" }).status ?? 1);
}
