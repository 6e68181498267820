import { posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { sourcesIn } from "./architecture-sources.ts";

/** What each file imports, once `omitted` is taken out of its text. */
const importsWithout = (omitted = /^$/g) =>
  new Map(
    [...sourcesIn("module", ".ts")].map(([file, text]) => [
      file,
      ts
        .preProcessFile(text.replace(omitted, ""))
        .importedFiles.map(({ fileName }) => fileName)
        .filter((name) => name.startsWith("."))
        .map((name) => posix.join(posix.dirname(file), name)),
    ]),
  );
const imports = importsWithout();

const crossings = (from, to) =>
  [...imports].flatMap(([file, targets]) =>
    targets.filter((target) => from.test(file) && to.test(target)).map((target) => `${file} → ${target}`),
  );

test("the imports are found", () => {
  expect(imports.get("module/api.ts")).toContain("module/rules/index.ts");
});

test.each([
  ["the rules import only the rules", /^module\/rules\//, /^(?!module\/rules\/)/],
  ["a variant's rules import only rules", /^module\/variants\/\w+\/rules\//, /^(?!module\/(variants\/\w+\/)?rules\/)/],
  ["data models and dice know nothing of play", /^module\/(data|rolls)\//, /^module\/(play|apps|canvas)\//],
  ["play and documents know nothing of the screen", /^module\/(play|documents)\//, /^module\/(apps|canvas)\//],
  ["shipped code imports no sandbox, tool or test", /^module\//, /^(sandbox|tools|tests|bench)\//],
])("%s", (_name, from, to) => {
  expect(crossings(from, to)).toEqual([]);
});

test("the core reaches the optional rule sets through one import", () => {
  expect(crossings(/^module\/(?!variants\/)/, /^module\/variants\//)).toEqual([
    "module/ultenor.ts → module/variants/register.ts",
  ]);
});

test("the screen prepares a card only through prepareCard, so that a preview is refused as its card would be", () => {
  const screens = [...sourcesIn("module", ".ts")].filter(([file]) => /\/(apps|canvas|views)\//.test(file));
  expect(screens.filter(([, text]) => /\.(prepare|arm)\(/.test(text)).map(([file]) => file)).toEqual([]);
});

test("no file imports itself, by any route", () => {
  // The build erases these, so they can't disturb the order in which files load.
  const loads = importsWithout(/^import type [^;]+;/gm);
  const cycles = [];
  const done = new Set();
  const visit = (file, route) => {
    if (route.includes(file)) cycles.push([...route.slice(route.indexOf(file)), file].join(" → "));
    else if (!done.has(file)) {
      for (const next of loads.get(file) ?? []) visit(next, [...route, file]);
      done.add(file);
    }
  };
  for (const file of imports.keys()) visit(file, []);
  expect(cycles).toEqual([]);
});
