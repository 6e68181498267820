import { readFileSync, statSync } from "node:fs";
import { isPlain } from "../../sandbox/shared/objects.ts";
import { codeOf } from "../errors.ts";

/** Throws when it may not look, which is no proof that the folder is missing. */
export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return false;
    throw error;
  }
}

/** The object in a JSON file, or null if the file holds anything else. Notepad may have given it a byte order mark. */
export function readObject(file: string): Record<string, unknown> | null {
  const text = readFileSync(file, "utf8").trim();
  try {
    const value: unknown = JSON.parse(text);
    return isPlain(value) ? value : null;
  } catch {
    return null;
  }
}
