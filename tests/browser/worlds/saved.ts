import { readdirSync, readFileSync } from "node:fs";

export const SAVED_FOLDER = "tests/browser/worlds/saved";

/** The files that make-world.ts saved, oldest first. */
export const savedWorlds = (): string[] =>
  readdirSync(SAVED_FOLDER).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));

export const readSaved = (file: string) => JSON.parse(readFileSync(`${SAVED_FOLDER}/${file}`, "utf8"));

/** Makes a saved world the table's, before anyone joins. Returns a copy of it. */
export function openSaved(table, file: string) {
  Object.assign(table.world, readSaved(file));
  return readSaved(file);
}
