import { existsSync, lstatSync } from "node:fs";
import { join } from "node:path";
import { readObject } from "./disk.ts";

export interface Identity {
  id: string;
  version: string;
}

/** A version is later than its own pre-releases: 1.0.0 follows 1.0.0-beta. */
function isLater(version: string, than: string): boolean {
  const sortable = (text: string) => (text.includes("-") ? text.replace("-", " a ") : `${text} b`);
  return sortable(version).localeCompare(sortable(than), "en", { numeric: true }) > 0;
}

/** The version of this system's copy at `target`, or null if nothing is there. Anything else there is refused. */
export function earlierCopy(target: string, ours: Identity): string | null {
  const refusal = (cause: string) =>
    new Error(`${target} ${cause}, so nothing was changed. To install here, move it out of the way first.`);
  const has = (name: string) => existsSync(join(target, name));

  const entry = lstatSync(target, { throwIfNoEntry: false });
  if (!entry) return null;
  if (entry.isSymbolicLink()) throw refusal("is a link");
  if (!entry.isDirectory()) throw refusal("is a file");
  if (has(".git")) throw refusal("is a git checkout");
  if (!has("system.json")) throw refusal("is a folder with no system.json");
  const { id, version } = readObject(join(target, "system.json")) ?? {};
  if (typeof id !== "string") throw refusal("has a damaged system.json");
  if (id !== ours.id) throw refusal(`holds another system, ${JSON.stringify(id)}`);
  if (has("package.json")) throw refusal("holds source code (it has a package.json)");
  if (typeof version !== "string") throw refusal("has a system.json with no version");
  // A world that the later version has migrated may not open in this one.
  if (isLater(version, ours.version)) throw refusal(`holds version ${version}, which is later than ${ours.version}`);
  return version;
}
