/** Everything that a macro, a module, a script or a saved world may name, each with its type. */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import packaged from "../../../package.json" with { type: "json" };
import manifest from "../../../system.json" with { type: "json" };
import { readLanguage } from "../../../tools/build/system.ts";

export type Surface = Record<string, string>;
type Entry = [name: string, type: string];

/** The kinds of card that have a name, which one needs in order to be posted. */
const namedKinds = async (): Promise<string[]> =>
  Object.keys(await readLanguage("en")).flatMap((key) => /^ULTENOR\.Card\.kind\.(\w+)$/.exec(key)?.[1] ?? []);

/** Runs in the page. A choice is an entry of its own, so that adding one changes nothing else. */
function inGame(kinds: string[]): Entry[] {
  const entries: Entry[] = [];
  const add = (name: string, type = "") => entries.push([name, type]);
  const addChoices = (name: string, given) => {
    const choices = typeof given === "function" ? given() : (given ?? []);
    for (const choice of Array.isArray(choices) ? choices : Object.keys(choices)) add(`${name} = ${choice}`);
  };
  const addMembers = (name: string, value) => {
    add(name, typeof value);
    if (value && typeof value === "object")
      for (const key of Object.keys(value)) addMembers(`${name}.${key}`, value[key]);
  };
  const addField = (name: string, field) => {
    const { min, max, integer, choices } = field.options;
    const traits = [integer && "integer", field.nullable && "nullable"];
    const limits = (min ?? max) === undefined ? "" : `${min ?? ""}..${max ?? ""}`;
    add(name, [field.constructor.name, ...traits, limits].filter(Boolean).join(" "));
    addChoices(name, choices);
    for (const [key, child] of Object.entries(field.fields ?? {})) addField(`${name}.${key}`, child);
    if (field.element) addField(`${name}[]`, field.element);
  };

  addMembers("game.ultenor", game.ultenor);
  for (const [id, { scope, type, choices, range }] of game.settings.settings) {
    if (!id.startsWith("ultenor.")) continue;
    add(`setting ${id}`, `${scope} ${type.name ?? type.constructor.name}${range ? ` ${range.min}..${range.max}` : ""}`);
    addChoices(`setting ${id}`, choices);
  }
  for (const id of game.settings.menus.keys()) add(`menu ${id}`);
  for (const id of game.keybindings.actions.keys()) if (id.startsWith("ultenor.")) add(`keybinding ${id}`);
  for (const { id } of Object.values(CONFIG.statusEffects)) add(`status ${id}`);
  for (const name of CONST.ALL_DOCUMENT_TYPES) {
    for (const [type, model] of Object.entries(CONFIG[name].dataModels ?? {}))
      addField(`data ${name}.${type}`, model.schema);
  }
  for (const kind of kinds.filter(globalThis.readsCard)) add(`card ${kind}`);
  for (const { collection, documentName } of game.packs) add(`compendium ${collection}`, documentName);
  return entries;
}

/** `call` lets a listener cancel, and `callAll` doesn't. */
function hooks(): Entry[] {
  const files = readdirSync("module", { recursive: true }).filter((file) => file.endsWith(".ts"));
  const code = files.map((file) => readFileSync(`module/${file}`, "utf8")).join("\n");
  return [...code.matchAll(/Hooks\.(call|callAll)\(\s*"(ultenor\.\w+)"/g)].map(([, how, name]) => [
    `hook ${name}`,
    how,
  ]);
}

function commandLine(): Entry[] {
  const help = execFileSync(process.execPath, ["dist/cli/ultenor.mjs", "--help"], { encoding: "utf8" });
  return [...help.matchAll(/^ {2}(?:ultenor )?([a-z-]+)(?: (\S.*?))? {2}/gm)].map(([, name, takes]) => [
    `command ${name}`,
    takes ?? "",
  ]);
}

async function library(): Promise<Entry[]> {
  const rules = await import(pathToFileURL(resolve(packaged.exports["./rules"].default)).href);
  return Object.entries(rules).map(([name, value]) => [`ultenor/rules ${name}`, typeof value]);
}

/** The page must be a GM's, on surface-system.ts, with every variant switched on. */
export async function readSurface(gm: Page): Promise<Surface> {
  const subtypes = Object.entries(manifest.documentTypes).flatMap(([name, types]) =>
    Object.keys(types).map((type): Entry => [`subtype ${name}.${type}`, ""]),
  );
  const entries = await gm.evaluate(inGame, await namedKinds());
  return Object.fromEntries([...entries, ...subtypes, ...hooks(), ...commandLine(), ...(await library())]);
}

/** What `now` breaks of `recorded`, and what it adds. */
export function compare(recorded: Surface, now: Surface) {
  const broken = Object.entries(recorded).flatMap(([name, type]) => {
    if (!(name in now)) return `${name} is gone`;
    return now[name] === type ? [] : `${name} was "${type}", and is "${now[name]}"`;
  });
  return { broken, added: Object.keys(now).filter((name) => !(name in recorded)) };
}
