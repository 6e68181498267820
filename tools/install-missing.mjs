// Installs the dependencies in a bare clone, or after the lock file has changed. Runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/**
 * @param {string} lockFile
 * @returns {Partial<Record<string, { version?: string, optional?: boolean }>>}
 */
function packagesIn(lockFile) {
  // eslint-disable-next-line @typescript-eslint/no-unsafe-return, @typescript-eslint/no-unsafe-member-access -- npm writes it
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};
}

const installed = packagesIn("node_modules/.package-lock.json");
const isMissing = Object.entries(packagesIn("package-lock.json")).some(
  ([path, wanted]) => path !== "" && !wanted?.optional && installed[path]?.version !== wanted?.version,
);

if (isMissing) {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error("Run this through npm, as in `npm start` or `npm test`.");
  // Without --ignore-scripts the install would run `prepare`, and so this script, again.
  const args = ["ci", "--include=dev", "--ignore-scripts", "--global=false", "--dry-run=false", "--prefix=."];
  process.exit(spawnSync(process.execPath, [npm, ...args], { stdio: "inherit" }).status ?? 1);
}
