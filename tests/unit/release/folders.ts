import { mkdirSync, mkdtempSync, readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** Writes files by path. A path that ends in a slash is an empty folder, and an object is written as JSON. */
export function fill(folder: string, files: Record<string, unknown>) {
  for (const [path, content] of Object.entries(files)) {
    const isFolder = path.endsWith("/");
    mkdirSync(isFolder ? join(folder, path) : dirname(join(folder, path)), { recursive: true });
    if (!isFolder) writeFileSync(join(folder, path), typeof content === "string" ? content : JSON.stringify(content));
  }
  return folder;
}

/** A folder that lasts for one test, with spaces and accents in its path. */
export function temporary(files: Record<string, unknown> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "Mesa do João "));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return fill(folder, files);
}

/** Everything in a folder, for comparing. */
export const treeOf = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { withFileTypes: true }).map((entry) => {
      const path = join(folder, entry.name);
      if (entry.isSymbolicLink()) return [entry.name, `→ ${readlinkSync(path)}`];
      return [entry.name, entry.isDirectory() ? treeOf(path) : readFileSync(path, "utf8")];
    }),
  );
