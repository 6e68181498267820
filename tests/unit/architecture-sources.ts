import { readdirSync, readFileSync } from "node:fs";

/** The text of every file of one kind under a folder, by its path with forward slashes. */
export const sourcesIn = (folder, extension) =>
  new Map(
    readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(extension))
      .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
      .map((path) => [path, readFileSync(path, "utf8")]),
  );
