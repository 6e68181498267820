import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import type { Data } from "./packs-schemas.ts";

export async function compileDocuments(documents: readonly Data[], destination: string): Promise<void> {
  // The CLI reads a folder with one file for each document.
  const staging = await mkdtemp(join(tmpdir(), "ultenor-pack-"));
  try {
    for (const [index, data] of documents.entries())
      await writeFile(join(staging, `${index}.json`), JSON.stringify(data));
    await compilePack(staging, destination);
  } finally {
    await rm(staging, { recursive: true });
  }
}
