/** Finds what the system's TypeScript uses of Foundry. */
import { relative } from "node:path";
import ts from "typescript";
import { selectorNames } from "./markup.ts";
import { Namer } from "./names.ts";
import type { Use } from "./use.ts";

const SELECTING = ["querySelector", "querySelectorAll", "closest", "matches"];
/** Options whose keys are names of ours. */
const OPEN_OPTIONS = ["actions"];

const keyOf = ({ name }: ts.NamedDeclaration): string | undefined =>
  name && (ts.isIdentifier(name) || ts.isStringLiteral(name)) ? name.text : undefined;

/** Every string that an argument can be. One that can be any string is named as such, and so never passes unseen. */
function stringsOf(checker: ts.TypeChecker, node: ts.Expression | undefined): string[] {
  if (!node) return [];
  if (ts.isAsExpression(node) || ts.isParenthesizedExpression(node)) return stringsOf(checker, node.expression);
  const type = checker.getTypeAtLocation(node);
  return (type.isUnion() ? type.types : [type]).map((part) => (part.isStringLiteral() ? part.value : "(computed)"));
}

function callNames({ checker }: Namer, { expression, arguments: [first, second] }: ts.CallExpression): string[] {
  if (!ts.isPropertyAccessExpression(expression)) return [];
  const callee = expression.getText();
  if (/^Hooks\.(on|once|call|callAll)$/.test(callee)) {
    const theirs = stringsOf(checker, first).filter((hook) => !hook.startsWith("ultenor."));
    return theirs.map((hook) => `hook ${hook}`);
  }
  if (/^game\.settings\.[gs]et$/.test(callee) && stringsOf(checker, first).includes("core")) {
    return stringsOf(checker, second).map((key) => `setting core.${key}`);
  }
  const selects = SELECTING.includes(expression.name.text) && first && ts.isStringLiteralLike(first);
  return selects ? selectorNames(first.text) : [];
}

/** The keys of `DEFAULT_OPTIONS`, which the compiler checks against nothing. */
function optionNames(node: ts.Node | undefined, prefix = ""): string[] {
  if (!node || !ts.isObjectLiteralExpression(node)) return [];
  return node.properties.filter(ts.isPropertyAssignment).flatMap((property) => {
    const path = `${prefix}${keyOf(property) ?? ""}`;
    const inner = OPEN_OPTIONS.includes(path) ? [] : optionNames(property.initializer, `${path}.`);
    return inner.length > 0 ? inner : [`ApplicationV2{${path}}`];
  });
}

/** Whether a path only leads to something: the start of a longer one, or an alias of a namespace. */
function leadsOn(namer: Namer, { parent }: ts.Node, path: string[]): boolean {
  if (ts.isPropertyAccessExpression(parent)) return namer.path(parent) !== undefined;
  if (ts.isAsExpression(parent) || ts.isParenthesizedExpression(parent)) return leadsOn(namer, parent, path);
  const isNamespace = path[0] === "foundry" ? /^[a-z]/.test(path.at(-1) ?? "") : path[0] === "CONST" && !path[1];
  return isNamespace && ts.isVariableDeclaration(parent);
}

function namesAt(namer: Namer, node: ts.Node): string[] {
  const { checker } = namer;
  const { parent } = node;
  const members = (holder: ts.Node, keys: string[]): string[] =>
    keys.flatMap((key) => namer.memberOf(checker.getTypeAtLocation(holder), key) ?? []);

  if (ts.isCallExpression(node)) return callNames(namer, node);
  if (ts.isIdentifier(node) || ts.isPropertyAccessExpression(node)) {
    const isLabel = ts.getNameOfDeclaration(parent as ts.Declaration) === node; // Undefined for any other node.
    const isKey = ts.isBindingElement(parent) && parent.propertyName === node;
    const isStep = ts.isPropertyAccessExpression(parent) && parent.name === node;
    if (ts.isIdentifier(node) && (isStep || isKey || (isLabel && !ts.isShorthandPropertyAssignment(parent)))) return [];
    const path = namer.path(node);
    if (path) return leadsOn(namer, node, path) ? [] : [path.join(".")];
    return ts.isIdentifier(node) ? [] : members(node.expression, [node.name.text]);
  }
  if (ts.isElementAccessExpression(node)) return members(node.expression, stringsOf(checker, node.argumentExpression));
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent) && !namer.path(node)) {
    return members(parent, [(node.propertyName ?? node.name).getText()]);
  }
  if (ts.isObjectLiteralExpression(node)) {
    const expected = checker.getContextualType(node);
    return node.properties.flatMap((property) => {
      const key = keyOf(property);
      return (expected && key ? namer.memberOf(expected, key) : undefined) ?? [];
    });
  }
  if (!ts.isClassElement(node) || ts.isObjectLiteralExpression(parent)) return [];
  const [key, name] = [keyOf(node), namer.overridden(node)];
  const options = key === "DEFAULT_OPTIONS" && ts.isPropertyDeclaration(node) ? optionNames(node.initializer) : [];
  return name ? [name, ...options] : options;
}

/** Types, imports and ambient declarations leave nothing in the build. */
const isErased = (node: ts.Node): boolean =>
  (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) ||
  ts.isInterfaceDeclaration(node) ||
  ts.isImportDeclaration(node) ||
  ts.isImportEqualsDeclaration(node) ||
  (ts.canHaveModifiers(node) && !!ts.getModifiers(node)?.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword));

export function codeUses(root: string): Use[] {
  const config = ts.getParsedCommandLineOfConfigFile(`${root}/tsconfig.json`, undefined, {
    ...ts.sys,
    onUnRecoverableConfigFileDiagnostic: () => undefined,
  });
  if (!config) throw new Error(`${root}/tsconfig.json could not be read.`);
  const program = ts.createProgram(config.fileNames, config.options);
  const namer = new Namer(program.getTypeChecker(), (path) => path.includes("/node_modules/fvtt-types/"));
  const uses: Use[] = [];
  for (const path of config.fileNames) {
    const file = program.getSourceFile(path);
    const visit = (node: ts.Node): void => {
      if (!file || isErased(node)) return;
      for (const name of namesAt(namer, node)) {
        const { line } = file.getLineAndCharacterOfPosition(node.getStart());
        uses.push({ name, where: `${relative(root, path)}:${line + 1}` });
      }
      node.forEachChild(visit);
    };
    file?.forEachChild(visit);
  }
  return uses;
}
