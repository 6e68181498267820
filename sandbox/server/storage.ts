import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { isPlain } from "../shared/objects.ts";
import type { WorldData } from "../shared/protocol.ts";

/** Null when nothing has been saved yet. */
export function loadWorld(file: string): WorldData | null {
  if (!existsSync(file)) return null;
  try {
    const data: unknown = JSON.parse(readFileSync(file, "utf8"));
    if (!isPlain(data) || !data.users || !Object.values(data).every(Array.isArray)) throw new Error("Not a world.");
    return data as WorldData;
  } catch (cause) {
    throw new Error(`The saved world ${file} cannot be read. Repair it, or start afresh with --reset.`, { cause });
  }
}

/** A crash leaves either the old file or the new one, never half of one. */
export function saveWorld(file: string, world: WorldData): void {
  const draft = `${file}.${process.pid}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, JSON.stringify(world), { flush: true });
  renameSync(draft, file);
}
