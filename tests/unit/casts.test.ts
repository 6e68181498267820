/** A cast or a swallowed error can hide a wrong Foundry call from the compiler and from the evidence check. */
import ts from "typescript";
import { expect, test } from "vitest";
import { sourcesIn } from "./architecture-sources.ts";

const GLOBALS = /\b(game|foundry|canvas|ui|CONFIG|CONST|Hooks|fromUuid\w*)\b/;
/** The members through which Foundry's data reaches us. */
const DATA = /\.(_source|system|flags|toObject|get(Documents?|Index))\b/;

/** One that switches the compiler off, or that bends what Foundry gives or is given. */
function isCast(node) {
  if (!ts.isAsExpression(node) || ts.isConstTypeReference(node.type) || ts.isAsExpression(node.parent)) return false;
  const taker = ts.isCallExpression(node.parent) ? node.parent.expression.getText() : "";
  const around = `${node.expression.getText()} ${taker}`;
  return /\bas (never|unknown)\b/.test(node.getText()) || GLOBALS.test(around) || DATA.test(around);
}

/** A handler that ignores its error, around anything that waits or names Foundry. */
function isSwallowed(node) {
  if (ts.isCatchClause(node)) {
    const tried = node.parent.tryBlock.getText();
    return !node.variableDeclaration && (/\bawait\b/.test(tried) || GLOBALS.test(tried));
  }
  const isCatch = ts.isCallExpression(node) && /\.catch$/.test(node.expression.getText());
  return isCatch && node.arguments.some((handler) => ts.isArrowFunction(handler) && handler.parameters.length === 0);
}

/** A comment above a loop speaks for what is in it. */
const isStep = (node) =>
  ts.isClassElement(node) ||
  (ts.isStatement(node) &&
    !ts.isBlock(node) &&
    ![node.parent, node.parent.parent].some((up) => up && ts.isForOfStatement(up)));

/** A `//` comment on its own lines, or above it or anything that holds it, up to its statement. */
function hasReason(node, text) {
  const [before, after] = [text.slice(0, node.getStart()), text.slice(node.end, text.indexOf("\n", node.end))];
  if (/\s\/\/ \S/.test(node.getText() + after) || /^\s*\/\/ \S/.test(before.split("\n").at(-2) ?? "")) return true;
  for (let holder = node; ; holder = holder.parent) {
    const above = ts.getLeadingCommentRanges(text, holder.pos) ?? [];
    if (above.some(({ kind }) => kind === ts.SyntaxKind.SingleLineCommentTrivia)) return true;
    if (isStep(holder)) return false;
  }
}

function unexplained(file, text) {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const found = [];
  const visit = (node) => {
    if ((isCast(node) || isSwallowed(node)) && !hasReason(node, text)) {
      found.push(`${file}:${source.getLineAndCharacterOfPosition(node.end).line + 1}`);
    }
    node.forEachChild(visit);
  };
  visit(source);
  return found;
}

test.each([
  "actor.update(data as never);",
  "/** What it does. */\nconst level = (canvas as unknown as Levels).level;",
  "// Of the line below.\nsave();\nactor.update(data as never);",
  "// Of the function.\nfunction save() {\n  return actor.update(data as never);\n}",
  "const { level } = token._source as Levelled;",
  'game.settings.get("core", key as "rollMode");',
  "try { await save(); } catch {}",
  "save().catch(() => null);",
])("finds %j", (code) => {
  expect(unexplained("a.ts", `${code}\n`)).toHaveLength(1);
});

test.each([
  "// Why.\nactor.update(data as never);",
  "actor.update(data as never); // Why.",
  "register({\n  // Why.\n  type: Object as never,\n});",
  "try { await save(); } catch {\n  // Why.\n}",
  "save().catch((error) => console.warn(error));",
  'const all = ["a"] as const, button = target as HTMLButtonElement;',
])("allows %j", (code) => {
  expect(unexplained("a.ts", `${code}\n`)).toEqual([]);
});

test("each cast and swallowed error in code that can call Foundry says why", () => {
  const sources = [...sourcesIn("module", ".ts")].filter(([file]) => !file.includes("/rules/"));
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.flatMap(([file, text]) => unexplained(file, text))).toEqual([]);
});
