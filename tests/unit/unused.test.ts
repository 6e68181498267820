import { readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { readLanguage } from "../../tools/build/system.ts";
import { sourcesIn } from "./architecture-sources.ts";

const code = new Map(
  ["module", "tools", "sandbox", "adventure", "bench", "tests"].flatMap((folder) => [...sourcesIn(folder, ".ts")]),
);
const isTest = (file) => /^(tests|bench)\//.test(file);

/** What a file exports, which names it takes from which files, and how often each name stands in it. */
function survey(file, text) {
  const [exported, taken, counts, spaces] = [new Map(), [], new Map(), new Map()];
  const whole = [];
  const from = ({ text: path }) => posix.join(posix.dirname(file), path);
  const visit = (node) => {
    if (ts.isIdentifier(node)) counts.set(node.text, (counts.get(node.text) ?? 0) + 1);
    if (ts.isImportSpecifier(node))
      taken.push([from(node.parent.parent.parent.moduleSpecifier), (node.propertyName ?? node.name).text]);
    else if (ts.isNamespaceImport(node)) spaces.set(node.name.text, from(node.parent.parent.moduleSpecifier));
    else if (ts.isExportDeclaration(node) && node.moduleSpecifier) {
      if (!node.exportClause) whole.push(from(node.moduleSpecifier));
      for (const one of node.exportClause?.elements ?? [])
        taken.push([from(node.moduleSpecifier), (one.propertyName ?? one.name).text]);
    } else if (ts.isIdentifier(node) && spaces.has(node.text) && node.parent.name !== node) {
      // One that is spread, or handed on whole, has all of its names taken.
      taken.push([
        spaces.get(node.text),
        (node.parent.right ?? (ts.isPropertyAccessExpression(node.parent) && node.parent.name)).text ?? "*",
      ]);
    }
    const isLazy = ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword;
    if (isLazy && ts.isStringLiteral(node.arguments[0])) taken.push([from(node.arguments[0]), "*"]);
    const modifiers = node.parent && ts.isSourceFile(node.parent) ? (node.modifiers ?? []).map(({ kind }) => kind) : [];
    if (modifiers.includes(ts.SyntaxKind.ExportKeyword) && !modifiers.includes(ts.SyntaxKind.DefaultKeyword)) {
      const isType = ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
      for (const { name } of node.declarationList?.declarations ?? [node])
        if (name.text) exported.set(name.text, isType);
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  return { exported, taken, counts, whole };
}

test("every export is imported, and nothing is in module/ for the tests alone", () => {
  const surveys = new Map([...code].map(([file, text]) => [file, survey(file, text)]));
  const [byCode, byTests] = [new Set(), new Set()];
  const take = (takers, file, name) => {
    takers.add(`${file} ${name}`);
    for (const inner of surveys.get(file)?.whole ?? []) take(takers, inner, name);
  };
  for (const [file, { taken }] of surveys) for (const one of taken) take(isTest(file) ? byTests : byCode, ...one);

  const unused = [...surveys].flatMap(([file, { exported, counts }]) =>
    [...exported].flatMap(([name, isType]) => {
      const [id, usedAtHome] = [`${file} ${name}`, counts.get(name) > 1];
      // A type is exported so that the signatures which have it can be named.
      const used =
        byCode.has(id) ||
        byTests.has(`${file} *`) ||
        byCode.has(`${file} *`) ||
        (byTests.has(id) && (usedAtHome || !file.startsWith("module/"))) ||
        (isType && usedAtHome);
      return used ? [] : id;
    }),
  );
  expect(byCode).toContain("module/refusal.ts Refusal");
  expect(unused).toEqual([]);
}, 60_000);

const shipped = [
  ...[...code].filter(([file]) => /^(module|adventure|tools\/build)\//.test(file)).map(([, text]) => text),
  ...sourcesIn("templates", ".hbs").values(),
  ...[...sourcesIn("packs", ".yml")].flat(),
  readFileSync("system.json", "utf8"),
].join("\n");
const words = new Set(shipped.match(/[\w-]+/g));

/** The fixed starts and ends of the names that are put together as the code runs. */
const starts = [...new Set(shipped.match(/(?<![\w.-])[\w.-]+(?=\$\{|\{\{)/g))];
const ends = [...new Set(shipped.match(/(?<=\$\{[\w.]+\})[A-Z]\w+/g))];
const isWord = (word) =>
  words.has(word) ||
  starts.some((start) => word.startsWith(start) && words.has(word.slice(start.length))) ||
  ends.some((end) => word.endsWith(end) && words.has(word.slice(0, -end.length)));

test("every string is named in full, or is in a group that is read and ends in words of the sources", async () => {
  const written = new Set([
    ...shipped.match(/(?<=["'`])[\w.-]+(?=["'`])/g),
    ...starts.map((start) => start.replace(/\.$/, "")),
  ]);
  const isUsed = (key) => {
    const parts = key.split(".");
    // `t`, a refusal and the rules' `say` each put the start of a key before it.
    const skips = [0, 1, ...(["Refusal", "WoundText"].includes(parts[1]) ? [2] : [])];
    return skips.some((skip) =>
      parts.some(
        (_, last) =>
          last >= Math.max(skip, 1) &&
          written.has(parts.slice(skip, last + 1).join(".")) &&
          parts.slice(last + 1).every(isWord),
      ),
    );
  };
  expect(isUsed("ULTENOR.Card.nowhereToBeFound")).toBe(false);
  expect(Object.keys(await readLanguage("en")).filter((key) => !isUsed(key))).toEqual([]);
});

test("every class and colour of the styles is used, and every template", () => {
  const css = [...sourcesIn("styles", ".css").values()].join("\n");
  const classes = css.match(/(?<=\.)ultenor-[\w-]+/g);
  const unread = css.match(/(?<=--ultenor-)[\w-]+(?=:)/g).filter((name) => !css.includes(`var(--ultenor-${name})`));
  expect([...classes, ...unread].filter((name) => !isWord(name))).toEqual([]);
  const templates = [...sourcesIn("templates", ".hbs").keys()].map((file) =>
    file.slice("templates/".length, -".hbs".length),
  );
  expect(
    templates.filter(
      (name) => !shipped.includes(`"${name}"`) && !shipped.includes(`> ultenor-${posix.basename(name)}`),
    ),
  ).toEqual([]);
});
