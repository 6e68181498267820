import { copyFile, cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { System } from "../../sandbox/server/system.ts";
import { type DocumentName, KINDS, PRIMARY_NAMES } from "../../sandbox/shared/document-kinds.ts";
import type { Data } from "../../sandbox/shared/objects.ts";
import { type Manifest, type Source, sourcesIn, type WorldData } from "../../sandbox/shared/protocol.ts";
import { writeDatabase } from "./databases.ts";
import { LICENCE_FILE } from "./licence.ts";
import type { Run } from "./run.ts";

export const WORLD_ID = "ultenor-tests";

const MAPS = fileURLToPath(new URL("../../sandbox/public/maps", import.meta.url));

interface Contents {
  system: System;
  world: WorldData;
  /** A script for the pages to load before the system. */
  script: string;
}

/** One of the world's own compendia, as a test seeds it. */
type WorldPack = Source & { label: string; type: DocumentName; locked?: boolean; ownership?: Data; contents?: Data };

const writeJson = (file: string, value: object) => writeFile(file, JSON.stringify(value, null, 2));

/** A copy, since Foundry rewrites the compendia that it opens. */
async function copySystem(folder: string, { system, script }: Contents): Promise<void> {
  await cp(system.folder, folder, { recursive: true });
  await copyFile(script, join(folder, basename(script)));
  const manifest = JSON.parse(await readFile(join(folder, "system.json"), "utf8")) as Manifest;
  const esmodules = [basename(script), ...(manifest.esmodules ?? [])];
  await writeJson(join(folder, "system.json"), { ...manifest, esmodules });
}

function locksOf(packs: WorldPack[]): Source[] {
  const locks = packs.map(({ _id, locked = false }) => [`world.${_id}`, { locked }] as const);
  const value = JSON.stringify(Object.fromEntries(locks));
  return packs.length > 0 ? [{ _id: "compendiumLocks0", key: "core.compendiumConfiguration", value }] : [];
}

async function writeWorld(folder: string, { installation }: Run, { system, world }: Contents): Promise<void> {
  const packs = sourcesIn(world, "packs") as WorldPack[];
  const stored = { ...world, settings: [...sourcesIn(world, "settings"), ...locksOf(packs)] };
  for (const name of PRIMARY_NAMES) {
    const { collection } = KINDS[name];
    await writeDatabase(join(folder, "data", collection), name, sourcesIn(stored, collection));
  }
  for (const { _id, type, contents = {} } of packs) {
    await writeDatabase(join(folder, "packs", _id), type, sourcesIn(contents, KINDS[type].collection));
  }
  const { id, version } = system.manifest;
  await writeJson(join(folder, "world.json"), {
    ...{ id: WORLD_ID, title: "Ultenor's tests", system: id, systemVersion: version },
    // With an older build here, Foundry would ask before it opened the world.
    coreVersion: installation.version,
    compatibility: { minimum: String(installation.generation), verified: installation.version },
    packs: packs.map(({ _id: name, label, type, ownership }) => {
      return { name, label, type, ownership, path: `packs/${name}`, system: id };
    }),
  });
}

/** Fills an empty folder with all that Foundry needs to open one test's world. */
export async function writeDataFolder(folder: string, run: Run, contents: Contents): Promise<void> {
  await mkdir(join(folder, "Config"));
  await copyFile(run.licence, join(folder, LICENCE_FILE));
  await writeJson(join(folder, "Config", "options.json"), { upnp: false, telemetry: false, language: "en.core" });
  await cp(MAPS, join(folder, "Data", "maps"), { recursive: true });
  await copySystem(join(folder, "Data", "systems", contents.system.manifest.id), contents);
  await writeWorld(join(folder, "Data", "worlds", WORLD_ID), run, contents);
}
