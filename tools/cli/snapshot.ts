/** A system as the sandbox has read it, in JSON, since reading its LevelDB packs takes a native module. */
import { readFile, writeFile } from "node:fs/promises";
import type { System } from "../../sandbox/server/system.ts";
import { isPlain } from "../../sandbox/shared/objects.ts";

export const SNAPSHOT_FILE = "snapshot.json";

export async function writeSnapshot(file: string, { folder: _folder, ...contents }: System): Promise<void> {
  const json = JSON.stringify(contents, (_key, value: unknown) =>
    value instanceof Map ? { $map: [...value] } : value,
  );
  await writeFile(file, json);
}

/** `folder` is where the system's files are now. */
export async function readSnapshot(file: string, folder: string): Promise<System> {
  const revive = (_key: string, value: unknown) =>
    isPlain(value) && Array.isArray(value.$map) ? new Map(value.$map as [unknown, unknown][]) : value;
  return { ...(JSON.parse(await readFile(file, "utf8"), revive) as Omit<System, "folder">), folder };
}
