import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { movedTo } from "../cli/data-folder.ts";
import { isFolder, readObject } from "../cli/disk.ts";

export const LICENCE_FILE = join("Config", "license.json");

export const SIGN_IT =
  "Start this Foundry yourself on this machine, enter your key and accept its agreement; this command never does.";

const ADVICE = `${SIGN_IT}\nIf its user data is elsewhere, name that folder or its license.json with --licence <path>.`;

/** A moved data folder is tried before the one that points to it. */
function placesIn(folder: string): string[] {
  try {
    return [movedTo(folder) ?? [], folder].flat().map((one) => join(one, LICENCE_FILE));
  } catch {
    // The options are damaged or lead nowhere, and the licence may still be beside them.
    return [join(folder, LICENCE_FILE)];
  }
}

/** The user's licence file: the one that they named, as itself or by a folder, or the first in these data folders. */
export function findLicence(given: string | undefined, usual: string[]): string {
  const named = (path: string) =>
    isFolder(path) ? [path, dirname(path)].map((folder) => join(folder, LICENCE_FILE)) : [path];
  const places = given === undefined ? usual.flatMap(placesIn) : named(given);
  const file = places.find((place) => existsSync(place));
  if (!file) throw new Error(`Foundry's licence was not found at:\n  ${places.join("\n  ")}\n${ADVICE}`);
  if (typeof readObject(file)?.license !== "string") throw new Error(`${file} holds no licence key.\n${ADVICE}`);
  return file;
}

/** Foundry's own output, made safe to show: without the licence's values, or anything shaped like a key. */
export function withoutLicence(text: string, file: string): string {
  const values = Object.values(readObject(file) ?? {}).filter((value) => typeof value === "string");
  return values
    .filter((value) => value.length >= 16)
    .reduce((rest, value) => rest.replaceAll(value, "[licence]"), text)
    .replace(/\b[A-Z\d]{4}(-?[A-Z\d]{4}){5}\b/g, "[licence]");
}
