import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Manifest, Source } from "../shared/protocol.ts";

/** A built system. Reading one is slow enough that servers should share it. */
export interface System {
  folder: string;
  manifest: Manifest;
  /** Each pack's documents, by the pack's name. */
  packs: Map<string, Source[]>;
}

export async function readSystem(folder: string): Promise<System> {
  const path = join(folder, "system.json");
  const text = await readFile(path, "utf8").catch((cause: unknown) => {
    throw new Error(`There is no system at ${path}. Build it first.`, { cause });
  });
  const manifest = JSON.parse(text) as Manifest;
  const packs = new Map<string, Source[]>();
  for (const pack of manifest.packs ?? []) {
    const { documents, folders } = await readPack(join(folder, pack.path));
    packs.set(pack.name, documents);
    pack.folders = folders;
  }
  return { folder, manifest, packs };
}

/** Reads a copy, since LevelDB locks and rewrites a folder that it opens. */
export async function readPack(folder: string): Promise<Record<"documents" | "folders", Source[]>> {
  const scratch = await mkdtemp(join(tmpdir(), "sandbox-pack-"));
  const documents: Source[] = [];
  const folders: Source[] = [];
  try {
    await cp(folder, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), {
      transformEntry(entry) {
        (String(entry._key).startsWith("!folders!") ? folders : documents).push(withoutKeys(entry));
        return false;
      },
    });
    return { documents, folders };
  } catch (cause) {
    throw new Error(`The manifest lists a pack at ${folder}, which cannot be read.`, { cause });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

const withoutKeys = (entry: object) =>
  JSON.parse(JSON.stringify(entry, (key, value: unknown) => (key === "_key" ? undefined : value))) as Source;

export function packIndexes({ packs }: System): Record<string, Source[]> {
  const entryFor = ({ _id, name, img, type, sort, folder }: Source) => ({ _id, name, img, type, sort, folder });
  return Object.fromEntries([...packs].map(([name, documents]) => [name, documents.map(entryFor)]));
}
