import { readFile, realpath } from "node:fs/promises";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Generation } from "../shared/seats.ts";
import type { System } from "./system.ts";

/** The same path leads there from this file and from the bundled command in dist/cli. */
export const CLIENT_FOLDER = fileURLToPath(new URL("../../dist/sandbox", import.meta.url));

const MEDIA_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

export interface Content {
  type: string;
  body: string | Buffer;
}

const content = (extension: string, body: Content["body"]): Content => ({
  type: MEDIA_TYPES[extension] ?? "text/plain; charset=utf-8",
  body,
});

/** Null unless the path, with its dots and links resolved, is a file inside the folder, and not a hidden one. */
async function fileIn(folder: string, encodedPath: string): Promise<Content | null> {
  try {
    const root = await realpath(folder);
    const file = await realpath(join(root, decodeURIComponent(encodedPath)));
    const isOwn = file.startsWith(root + sep) && !file.slice(root.length).includes(`${sep}.`);
    return isOwn ? content(extname(file), await readFile(file)) : null;
  } catch {
    return null;
  }
}

/** What the server has at a URL's path. */
export async function contentAt(path: string, system: System, generation: Generation): Promise<Content | null> {
  if (path === "/game") {
    const page = await readFile(join(CLIENT_FOLDER, "index.html"), "utf8");
    return content(".html", page.replace('data-generation=""', `data-generation="${generation}"`));
  }
  const pack = path.startsWith("/packs/") && system.packs.get(path.slice("/packs/".length));
  if (pack) return content(".json", JSON.stringify(pack));
  const mount = `/systems/${system.manifest.id}/`;
  return path.startsWith(mount)
    ? fileIn(system.folder, path.slice(mount.length))
    : fileIn(CLIENT_FOLDER, path.slice(1));
}
