/** Names what an expression reaches in Foundry. Of the typings it reads only file paths and the names of symbols. */
import ts from "typescript";

/** How many steps after each global belong to its path. What follows is a member of some class. */
const PATH_STEPS: Record<string, number> = { CONFIG: 3, CONST: 2, PIXI: 1, game: 1, ui: 1, canvas: 1 };

const LIBRARY = /\/typescript\/lib\//;

/** The typings split some classes into layers, which a system never tells apart. */
const LAYERS = /^_*(Internal|Any)?(Base(?=[A-Z])|Client(?=Document))?|Mixin$/g;

/** The typings declare these again for each subclass. Each is named once: its owners, its keys, and its base. */
const INHERITED: [owners: RegExp, keys: RegExp, base: string][] = [
  [
    /^(Document|Actor|Item|ActiveEffect|ChatMessage|Combat|Combatant|Macro|Scene|(Token|Wall)Document|User)$/,
    /^((create|update|delete)((Embedded)?Documents)?|_(pre|on)(Create|Update|Delete)|implementation|pack|parent|_id|uuid|name|img|type|system|sort|flags)$/,
    "Document",
  ],
  [
    /V2$|^AbstractSidebarTab$/,
    /^(DEFAULT_OPTIONS|render|element|_prepareContext|_(pre|on)(First)?Render|_replaceHTML|_onChangeForm)$/,
    "ApplicationV2",
  ],
  [/./, /^updateSource$/, "DataModel"],
  [/Collection$/, /^(get|contents)$/, "Collection"],
];

function memberName(owner: string, key: string, isData = false): string {
  const [, , base] = INHERITED.find(([owners, keys]) => owners.test(owner) && keys.test(key)) ?? [];
  return isData && !base ? `${owner}{${key}}` : `${base ?? owner}#${key}`;
}

/** Whether a member is a key of the plain data that a class takes or gives, and not of the class or its schema. */
function isDataKey(declaration: ts.Declaration): boolean {
  const holder = ts.findAncestor(declaration, ts.isInterfaceDeclaration);
  const isNested = !!holder && outermostName(holder.parent) !== undefined;
  return ts.isPropertySignature(declaration) && isNested && !holder.name.text.endsWith("Schema");
}

const withoutCasts = (node: ts.Expression): ts.Expression =>
  ts.isAsExpression(node) || ts.isParenthesizedExpression(node) || ts.isNonNullExpression(node)
    ? withoutCasts(node.expression)
    : node;

/** The class that a declaration of ours stands in for, from its `@foundry` tag. */
const taggedOwner = (node: ts.Node): string | undefined =>
  ts.getTextOfJSDocComment(ts.getJSDocTags(node).find(({ tagName }) => tagName.text === "foundry")?.comment);

function outermostName(node: ts.Node): string | undefined {
  if (ts.isSourceFile(node)) return undefined;
  const name = ts.getNameOfDeclaration(node as ts.Declaration); // Undefined for any other node.
  return (
    outermostName(node.parent) ?? (name && ts.isIdentifier(name) && name.text !== "global" ? name.text : undefined)
  );
}

/** `Token` and `Wall` are objects on the canvas, so a document's base keeps the document's name. */
const classOf = (node: ts.Node): string | undefined =>
  outermostName(node)
    ?.replace(/^Base(Token|Wall)$/, "$1Document")
    .replace(LAYERS, "");

function extend(path: string[] | undefined, step: string): string[] | undefined {
  const [root = "", last = ""] = [path?.[0], path?.at(-1)];
  const open = root === "foundry" ? /^[a-z]/.test(last) : (path?.length ?? 0) <= (PATH_STEPS[root] ?? 0);
  return path && open ? [...path, step] : undefined;
}

export class Namer {
  constructor(
    readonly checker: ts.TypeChecker,
    /** Whether a file is one of the typings'. */
    readonly isTypings: (path: string) => boolean,
  ) {}

  #inTypings(symbol: ts.Symbol | undefined): ts.Declaration | undefined {
    return symbol?.declarations?.find((declaration) => this.isTypings(declaration.getSourceFile().fileName));
  }

  /** The path from a global, such as `foundry.utils.debounce`, seen through casts and local aliases. */
  path(node: ts.Node): string[] | undefined {
    if (ts.isPropertyAccessExpression(node)) return extend(this.path(withoutCasts(node.expression)), node.name.text);
    if (ts.isQualifiedName(node)) return extend(this.path(node.left), node.right.text);
    if (ts.isImportEqualsDeclaration(node)) return this.path(node.moduleReference);
    if (ts.isVariableDeclaration(node)) return node.initializer && this.path(withoutCasts(node.initializer));
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      return extend(this.path(node.parent.parent), (node.propertyName ?? node.name).getText());
    }
    if (!ts.isIdentifier(node)) return undefined;
    const symbol = ts.isShorthandPropertyAssignment(node.parent)
      ? this.checker.getShorthandAssignmentValueSymbol(node.parent)
      : this.checker.getSymbolAtLocation(node);
    // The typings add to some of the language's own globals, such as Math.
    const isBuiltIn = symbol?.declarations?.some((declaration) => LIBRARY.test(declaration.getSourceFile().fileName));
    if (this.#inTypings(symbol) && !isBuiltIn) return [node.text];
    const declaration = symbol?.valueDeclaration ?? symbol?.declarations?.[0];
    return declaration && this.path(declaration);
  }

  /** A member's name, after the class that declares it. Undefined for a member of ours. */
  #member(member: ts.Symbol | undefined, key: string): string | undefined {
    const theirs = this.#inTypings(member);
    const holder = member?.declarations?.[0]?.parent;
    const owner = theirs ? classOf(theirs.parent) : holder && this.#standsFor(holder);
    return owner && memberName(owner, key, theirs && isDataKey(theirs));
  }

  /** The class that a type of ours describes: the one in its tag, or the one that is cast to it. */
  #standsFor(holder: ts.Node): string | undefined {
    const cast = ts.findAncestor(holder, (node) => !ts.isTypeNode(node));
    if (!cast || !ts.isAsExpression(cast)) return taggedOwner(holder);
    const type = this.checker.getNonNullableType(this.checker.getTypeAtLocation(withoutCasts(cast.expression)));
    const declared = this.#inTypings(type.getSymbol());
    // A mapped type is named after a helper of the typings, so it goes by the expression in our source.
    return declared && (ts.isMappedTypeNode(declared) ? withoutCasts(cast.expression).getText() : classOf(declared));
  }

  /** The name of a type's member. An override of ours counts as the member that it overrides. */
  memberOf(type: ts.Type, key: string): string | undefined {
    for (const part of type.isUnion() ? type.types : [type]) {
      const member = this.checker.getPropertyOfType(this.checker.getApparentType(part), key);
      const ours = member?.valueDeclaration;
      const name = this.#member(member, key) ?? (ours && ts.isClassElement(ours) ? this.overridden(ours) : undefined);
      if (name) return name;
    }
    return undefined;
  }

  overridden(member: ts.ClassElement): string | undefined {
    if (!ts.isClassLike(member.parent) || !member.name || !ts.isIdentifier(member.name)) return undefined;
    const base = member.parent.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0];
    if (!base) return undefined;
    const isStatic = ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static;
    const { text } = member.name;
    const name = this.memberOf(this.checker.getTypeAtLocation(isStatic ? base.expression : base), text);
    // Only Foundry's methods begin with an underscore, whether or not the typings know them.
    if (name || !text.startsWith("_")) return name;
    const baseClass = this.checker.getTypeAtLocation(base).getSymbol()?.declarations?.[0];
    return memberName((baseClass && taggedOwner(baseClass)) ?? base.expression.getText(), text);
  }
}
