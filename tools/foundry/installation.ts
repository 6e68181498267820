import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { isPlain } from "../../sandbox/shared/objects.ts";
import type { Generation } from "../../sandbox/shared/seats.ts";
import manifest from "../../system.json" with { type: "json" };
import { isFolder, readObject } from "../cli/disk.ts";

export interface Installation {
  /** The script that starts the server. */
  main: string;
  generation: Generation;
  /** As in 13.351. */
  version: string;
}

/** The Node download, the desktop application on Windows and Linux, and the one on macOS. */
const LAYOUTS = ["", "resources/app", "Contents/Resources/app"];

const OLDEST_NODE = { 13: 20, 14: 24 };

function releaseIn(folder: string) {
  const file = join(folder, "package.json");
  const release = existsSync(join(folder, "main.js")) && existsSync(file) ? readObject(file)?.release : null;
  const { generation, build } = isPlain(release) ? release : { generation: null, build: null };
  if (typeof generation !== "number" || typeof build !== "number") return [];
  return [{ main: join(folder, "main.js"), generation, build }];
}

/** Takes the folder that Foundry is installed in, or a file in it, such as its executable. */
export function findInstallation(path: string): Installation {
  if (!existsSync(path)) throw new Error(`${path} does not exist. Give the folder that Foundry is installed in.`);
  const folder = isFolder(path) ? path : dirname(path);
  const [found] = LAYOUTS.flatMap((layout) => releaseIn(join(folder, layout)));
  if (!found) {
    const hint = isFolder(join(folder, "Data")) ? " It looks like the user data folder; give the application's." : "";
    const zip = path.endsWith(".zip") ? " Unzip the download first." : "";
    throw new Error(
      `${path} is not Foundry: its main.js and package.json are not there or in resources/app.${hint}${zip}`,
    );
  }
  const { main, generation, build } = found;
  const version = `${generation}.${build}`;
  const { minimum, maximum } = manifest.compatibility;
  const isTooOld = version.localeCompare(minimum, "en", { numeric: true }) < 0;
  if (isTooOld || (generation !== 13 && generation !== 14)) {
    throw new Error(`${path} is Foundry ${version}, and Ultenor runs on ${minimum} to ${maximum}.`);
  }
  return { main, generation, version };
}

/** The executable of a Node that is new enough. A version manager's shim would not work from a temporary home. */
export function findNode(node: string, { generation, version }: Installation): string {
  const question = ["--print", "process.version + ' ' + process.execPath"];
  const answer = spawnSync(node, question, { encoding: "utf8", timeout: 30_000 });
  const [, its, major, executable] = (answer.status === 0 && /^(v(\d+)\.\S+) (.+)/.exec(answer.stdout)) || [];
  if (!executable) throw new Error(`${node} is not a Node that can be run. Give --node the path of the executable.`);
  if (Number(major) >= OLDEST_NODE[generation]) return executable;
  throw new Error(
    `Foundry ${version} needs Node ${OLDEST_NODE[generation]} or newer, and ${node} is ${String(its)}.\n` +
      "Run this with a newer Node, or name one with --node <path>.",
  );
}
