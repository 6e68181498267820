import { existsSync } from "node:fs";
import { basename, isAbsolute, join, posix, resolve } from "node:path";
import { isFolder, readObject } from "./disk.ts";
import { applicationFolder, type Machine } from "./machine.ts";

const NAME = "FoundryVTT";
const ADVICE = `Name the folder that Foundry's configuration shows as its user data path: ultenor install "<folder>"`;

/** Where Foundry keeps its user data unless told otherwise, in the order that it tries them. */
export function usualFolders(machine: Machine): string[] {
  const first = applicationFolder(machine, NAME);
  if (machine.platform === "win32" || machine.platform === "darwin") return [first];
  return [first, posix.join(machine.home, NAME), posix.join("/local", NAME)];
}

/** Moving the user data leaves the old folder behind, with options that point to the new one. */
export function movedTo(folder: string): string | undefined {
  const file = join(folder, "Config", "options.json");
  if (!existsSync(file)) return undefined;
  const options = readObject(file);
  if (!options) throw new Error(`${file} is damaged, so Foundry's data folder is unknown.\n${ADVICE}`);
  const { dataPath } = options;
  if (typeof dataPath !== "string" || !dataPath) return undefined;
  if (isAbsolute(dataPath) && isFolder(join(dataPath, "Data"))) return dataPath;
  const fault = isAbsolute(dataPath) ? "has no Data folder" : "depends on where Foundry is started";
  throw new Error(`${file} gives the dataPath ${dataPath}, which ${fault}.\n${ADVICE}`);
}

/** The `systems` folder of the first of these user data folders that Foundry has used. It may not exist yet. */
export function findSystemsFolder(candidates: string[]): string {
  for (const candidate of candidates) {
    const data = join(movedTo(candidate) ?? candidate, "Data");
    if (isFolder(data)) return join(data, "systems");
  }
  const places = candidates.map((folder) => `  ${folder}\n`).join("");
  throw new Error(`Foundry's data folder was not found in:\n${places}Has Foundry been started once? ${ADVICE}`);
}

/**
 * The `systems` folder, from the user data folder, its `Data` or that folder itself. The user's word is final: the
 * options in a container's folder give a `dataPath` that is true only inside the container.
 */
export function systemsFolderIn(given: string, home: string): string {
  if (!given.trim()) throw new Error(`The folder's name is empty. ${ADVICE}`);
  // Quoting a path for its spaces keeps the shell from expanding the tilde.
  const folder = resolve(given.replace(/^~(?=$|[/\\])/, () => home));
  if (!isFolder(folder)) throw new Error(`${folder} ${existsSync(folder) ? "is not a folder" : "does not exist"}.`);
  if (isFolder(join(folder, "Data"))) return join(folder, "Data", "systems");
  if (basename(folder) === "Data" || isFolder(join(folder, "systems"))) return join(folder, "systems");
  if (basename(folder) === "systems") return folder;
  throw new Error(`${folder} is not Foundry's user data folder, nor its Data or Data/systems.\n${ADVICE}`);
}
