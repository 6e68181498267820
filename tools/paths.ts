import { readdir } from "node:fs/promises";

/** Everything under a folder, in order. The paths have forward slashes, so they sort alike on Windows. */
export const pathsIn = async (folder: string): Promise<string[]> =>
  (await readdir(folder, { recursive: true })).map((path) => path.replaceAll("\\", "/")).sort();
