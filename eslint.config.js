import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const typed = (files, project, ignores = []) => ({
  files,
  ignores,
  extends: [ts.configs.strictTypeChecked],
  languageOptions: { parserOptions: { project, tsconfigRootDir: import.meta.dirname } },
  rules: {
    "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
    "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", varsIgnorePattern: "^_" }],
    "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    // Foundry's typings use {} for "no derived data".
    "@typescript-eslint/no-empty-object-type": "off",
    // A false alarm on `rolls: [roll]`.
    "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
  },
});

const RULES = ["module/rules/**/*.ts", "module/variants/*/rules/**/*.ts"];
const banImports = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });
const FOUNDRY_FOLDERS = "apps|canvas|data|documents|migrations|platform|play|rolls";
const IMPURE = "game foundry CONFIG CONST Hooks ui canvas document window process performance crypto Date setTimeout";

export default defineConfig(
  { ignores: ["dist", ".sandbox", "test-results"] },
  js.configs.recommended,
  typed(["module/**/*.ts"], "./tsconfig.json", RULES),
  typed([...RULES, "tools/**/*.{ts,mjs}", "sandbox/{server,shared}/**/*.ts", "*.config.ts"], "./tsconfig.node.json"),
  typed(["sandbox/client/**/*.ts"], "./sandbox/tsconfig.json"),
  // These run code in the sandbox's pages, whose globals have no types here.
  { files: ["tests/**/*.ts", "bench/**/*.ts", "docs/images/*.ts"], extends: [ts.configs.recommended] },
  { files: ["tools/**/*.mjs"], rules: { "no-undef": "off" } },
  {
    files: ["module/**/*.ts"],
    rules: banImports({ regex: "sandbox", message: "Shipped code does not know the sandbox." }),
  },
  {
    files: ["module/{apps,variants}/**/*.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "BinaryExpression[operator='instanceof'][right.name=/^(Node|(HTML|SVG)?[A-Za-z]*Element)$/]",
          message: "It is false in a window that v14 has detached. Use platform/nodes.ts.",
        },
      ],
    },
  },
  {
    files: RULES,
    rules: {
      ...banImports(
        { regex: "^[^.]", message: "The rules depend on no package." },
        { regex: `\\.\\./(${FOUNDRY_FOLDERS})/`, message: "Imports point toward the rules, never out of them." },
      ),
      "no-restricted-globals": ["error", ...IMPURE.split(" ")],
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Ask for dice instead." }],
    },
  },
);
