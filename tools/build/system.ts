import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { build } from "vite";
import manifest from "../../system.json" with { type: "json" };
import { pathsIn } from "../paths.ts";

export const SYSTEM_DIR = "dist/ultenor";

/** Bundles the code and styles, and gathers everything else that Foundry loads, except the compendia. */
export async function buildSystem(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    build: {
      outDir: SYSTEM_DIR,
      sourcemap: true,
      lib: {
        entry: { ultenor: "module/ultenor.ts", "forecast-worker": "module/apps/forecast/worker.ts" },
        formats: ["es"],
        fileName: (_format, name) => `${name}.mjs`,
      },
      rolldownOptions: {
        output: {
          // The rules that the page and the worker both need are shipped once.
          chunkFileNames: "rules-[hash].mjs",
          // Foundry restores a stored Roll, and remembers an actor's sheet, by the name of its class.
          minify: {
            compress: { keepNames: { class: true, function: false } },
            mangle: { keepNames: { class: true, function: false } },
            codegen: { removeWhitespace: true },
          },
        },
      },
    },
  });
  await Promise.all([
    ...["system.json", "LICENSE", "templates", "assets"].map((path) =>
      cp(path, `${SYSTEM_DIR}/${path}`, { recursive: true }),
    ),
    joinStyles(),
    ...manifest.languages.map(({ lang }) => joinLanguage(lang)),
  ]);
}

/** Joins the stylesheets in path order, so `styles/base/` comes before the folders that build on it. */
async function joinStyles(): Promise<void> {
  const files = (await pathsIn("styles")).filter((file) => file.endsWith(".css"));
  const sheets = await Promise.all(files.map((file) => readFile(`styles/${file}`, "utf8")));
  await writeFile(`${SYSTEM_DIR}/ultenor.css`, sheets.join("\n"));
}

async function joinLanguage(language: string): Promise<void> {
  await mkdir(`${SYSTEM_DIR}/lang`, { recursive: true });
  await writeFile(`${SYSTEM_DIR}/lang/${language}.json`, JSON.stringify(await readLanguage(language), null, 2));
}

/** A language's strings by dotted key, from all of its topic files. */
export async function readLanguage(language: string): Promise<Record<string, string>> {
  const strings: Record<string, string> = {};
  const add = (node: unknown, key: string): void => {
    if (typeof node !== "string") {
      for (const [name, child] of Object.entries(node as object)) add(child, key ? `${key}.${name}` : name);
    } else if (key in strings) throw new Error(`lang/${language} defines ${key} twice.`);
    else strings[key] = node;
  };
  for (const file of (await readdir(`lang/${language}`)).filter((name) => name.endsWith(".json")).sort()) {
    add(JSON.parse(await readFile(`lang/${language}/${file}`, "utf8")), "");
  }
  return strings;
}
