import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readLanguage } from "../../tools/build/system.ts";
import { sourcesIn } from "./architecture-sources.ts";

const [en, pt, fr] = await Promise.all(["en", "pt-BR", "fr"].map(readLanguage));
const keys = Object.keys(en);
const sources = [...sourcesIn("module", ".ts"), ...sourcesIn("templates", ".hbs")];

// In a wound's text, {signed} is {amount} with its sign, and each language takes the form that reads best.
const namesIn = (text) => [...new Set(text.replaceAll("{signed}", "{amount}").match(/{\w+}/g))].sort();
const placeholders = (strings) =>
  Object.fromEntries(Object.entries(strings).map(([key, text]) => [key, namesIn(text)]));

test("English and Portuguese have the same keys, with the same placeholders", () => {
  expect(placeholders(pt)).toEqual(placeholders(en));
});

test("French has only keys that English has, with the same placeholders", () => {
  expect(placeholders(en)).toMatchObject(placeholders(fr));
});

test("French has all of the duel's strings, and those of the core that the duel's code names", () => {
  const flat = (node, key) =>
    typeof node === "string" ? key : Object.entries(node).flatMap(([name, child]) => flat(child, `${key}.${name}`));
  const own = flat(JSON.parse(readFileSync("lang/en/duel.json", "utf8")), "").map((key) => key.slice(1));
  const named = sources
    .filter(([file]) => /\/duel\/|\/dialogs\/deletion/.test(file))
    .flatMap(([, text]) => [...text.matchAll(/(\bt\(|new Refusal\(|forbid\(moment,)\s*"([^"]+)"/g)])
    .map(([, call, end]) => `ULTENOR.${call === "t(" ? "" : "Refusal."}${end}`);
  expect(named).toEqual(expect.arrayContaining(["ULTENOR.Refusal.selfTarget", "ULTENOR.Sheet.deleteYes"]));
  expect([...own, ...named].filter((key) => !(key in fr))).toEqual([]);
});

test("no key is also a group, which Foundry could not nest", () => {
  const groups = new Set(keys.flatMap((key) => [...key.matchAll(/\./g)].map(({ index }) => key.slice(0, index))));
  expect(keys.filter((key) => groups.has(key))).toEqual([]);
});

// The rules are handed a translator that takes whole keys.
const inFull = (prefix, end) => (/^(ULTENOR|TYPES)\./.test(end) ? end : prefix + end);
const exists = (key) => key in en;
const begins = (start) => keys.some((key) => key.startsWith(start));

test.each([
  ["in full", /["'](ULTENOR\.[\w.-]+)["']/g, "", (key) => exists(key) || begins(key.replace(/\.?$/, "."))],
  ["to t()", /\bt\(\s*"([^"]+)"/g, "ULTENOR.", exists],
  ["as a choice in t()", /\bt\([^"`(),]+\?\s*"([^"]+)"\s*:\s*"([^"]+)"/g, "ULTENOR.", exists],
  ["as the start of a key", /(?:\bt\(\s*`|`ULTENOR\.)([\w.]+)\$\{/g, "ULTENOR.", begins],
  ["in a refusal", /new Refusal\(\s*"([^"]+)"/g, "ULTENOR.Refusal.", exists],
  ["in what a GM can overrule", /\bforbid\(\s*\w+,\s*"([^"]+)"/g, "ULTENOR.Refusal.", exists],
  ["as a reason", /\breason: "(?!named")([^"]+)"/g, "ULTENOR.Reason.", exists],
])("every key that is written %s exists", (_name, pattern, prefix, isKnown) => {
  const written = sources.flatMap(([file, text]) =>
    [...text.matchAll(pattern)].flatMap(([, ...ends]) => ends.map((end) => ({ file, key: inFull(prefix, end) }))),
  );
  expect(written.length).toBeGreaterThan(0);
  expect(written.filter(({ key }) => !isKnown(key))).toEqual([]);
});
