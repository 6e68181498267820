/** Finds what templates, styles and the manifest use of Foundry. No compiler sees any of it. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import type { Use } from "./use.ts";

const HANDLEBARS_OWN = ["if", "unless", "each", "with", "lookup", "log"];
/** The attributes that core reads. Any other in a template is ours. */
const CORE_ATTRIBUTE =
  /\bdata-(action|edit|tooltip[\w-]*|tab|group|dtype|drag|link|uuid|(item|effect|combatant|message)-id)\b/g;
/** Manifest fields that are keyed by names of ours. */
const OUR_KEYS = /^documentTypes\.\w+$/;

const found = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([match]) => match);

const attributeNames = (text: string): string[] => found(text, CORE_ATTRIBUTE).map((name) => `attribute ${name}`);

/** Every class of ours begins with `ultenor`, so any other is core's. */
export function selectorNames(selector: string): string[] {
  const bare = selector.replace(/(["']).*?\1/g, "");
  return [
    ...found(bare, /[.#](?!ultenor)[a-z][\w-]*/gi).map((name) => `selector ${name}`),
    ...found(bare, /(?<=^|[\s,(>])[a-z]+(-[a-z]+)+(?![\w-]*\()/g).map((name) => `element ${name}`),
    ...attributeNames(bare),
  ];
}

class HelperFinder extends Handlebars.Visitor {
  readonly helpers: string[] = [];

  #note({ path, params }: { path: object; params: unknown[] }): void {
    if (params.length > 0 && "original" in path) this.helpers.push(String(path.original));
  }

  override MustacheStatement(node: hbs.AST.MustacheStatement): void {
    this.#note(node);
    super.MustacheStatement(node);
  }

  override BlockStatement(node: hbs.AST.BlockStatement): void {
    this.#note(node);
    super.BlockStatement(node);
  }

  override SubExpression(node: hbs.AST.SubExpression): void {
    this.#note(node);
    super.SubExpression(node);
  }
}

function templateNames(text: string): string[] {
  const finder = new HelperFinder();
  finder.accept(Handlebars.parse(text));
  const classes = found(text.replace(/\{\{.*?\}\}/gs, ""), /(?<=\sclass=")[^"]*/g).flatMap((list) => list.split(/\s+/));
  return [
    ...classes.filter((name) => /^(?!ultenor|fa-)[a-z]/.test(name)).map((name) => `selector .${name}`),
    ...finder.helpers.filter((name) => !HANDLEBARS_OWN.includes(name)).map((name) => `helper ${name}`),
    ...found(text, /(?<=<)[a-z]+(-[a-z]+)+/g).map((name) => `element ${name}`),
    ...attributeNames(text),
    // The image picker is the one action that our sheets leave to core.
    ...found(text, /(?<=data-action=")editImage/g).map((name) => `action ${name}`),
  ];
}

function styleNames(text: string): string[] {
  const css = text.replace(/\/\*.*?\*\//gs, "");
  const selectors = found(css, /[^{};]+(?=\{)/g).filter((selector) => !selector.trim().startsWith("@"));
  const variables = found(css, /(?<=var\()--(?!ultenor)[\w-]+/g);
  return [...selectors.flatMap(selectorNames), ...variables.map((name) => `variable ${name}`)];
}

function fieldPaths(value: unknown, path: string): string[] {
  if (Array.isArray(value)) return value.flatMap((each) => fieldPaths(each, path));
  if (typeof value !== "object" || value === null) return [path];
  const inner = Object.entries(value).flatMap(([key, each]) =>
    fieldPaths(each, [path, OUR_KEYS.test(path) ? "*" : key].filter(Boolean).join(".")),
  );
  return inner.length > 0 ? inner : [path];
}

export function markupUses(root: string): Use[] {
  const inFile = (where: string, names: (text: string) => string[]): Use[] =>
    names(readFileSync(join(root, where), "utf8")).map((name) => ({ name, where }));
  const files = (folder: string, extension: string): string[] =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(extension))
      .map((path) => join(folder, path));
  return [
    ...files("templates", ".hbs").flatMap((path) => inFile(path, templateNames)),
    ...files("styles", ".css").flatMap((path) => inFile(path, styleNames)),
    ...inFile("system.json", (text) => fieldPaths(JSON.parse(text), "").map((path) => `manifest ${path}`)),
  ];
}
