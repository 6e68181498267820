import { mkdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { pathsIn } from "../paths.ts";
import { MANIFEST_FILE, type ReleaseUrls, ZIP_FILE } from "./manifest.ts";

/** LevelDB makes its lock and its diary afresh, and the diary holds the time of the build. */
const LEVELDB_SCRATCH = /^packs\/.+\/(LOCK|LOG|LOG\.old)$/;
/** A zip stores local time, so a local date gives the same bytes in every time zone. */
const TIMESTAMP = new Date(2000, 0, 1, 12);

async function filesIn(folder: string): Promise<Zippable> {
  const paths = await pathsIn(folder);
  const files: Zippable = {};
  for (const path of paths.filter((path) => !LEVELDB_SCRATCH.test(path))) {
    const file = join(folder, path);
    if ((await stat(file)).isFile()) files[path] = await readFile(file);
  }
  return files;
}

/** Replaces the folder `out` with one that holds the zip of a built system, and the manifest that is at its root. */
export async function writeRelease(system: string, urls: ReleaseUrls, out: string): Promise<void> {
  const built = JSON.parse(await readFile(join(system, MANIFEST_FILE), "utf8")) as object;
  const manifest = Buffer.from(`${JSON.stringify({ ...built, ...urls }, null, 2)}\n`);
  const zip = zipSync({ ...(await filesIn(system)), [MANIFEST_FILE]: manifest }, { level: 9, mtime: TIMESTAMP });
  await rm(out, { recursive: true, force: true });
  await mkdir(out, { recursive: true });
  await writeFile(join(out, ZIP_FILE), zip);
  await writeFile(join(out, MANIFEST_FILE), manifest);
}
