import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Machine } from "../cli/machine.ts";

export const USAGE = `Plays the browser tests in your own licensed Foundry VTT, v13 or v14, on a temporary data folder.

Usage: npm run test:foundry -- <Foundry's folder> [test files] [flags]

The folder is the unzipped Node download, or the desktop application. Start that Foundry once yourself first, to
sign its licence, and close it. Your data folder is only read, for a copy of the licence file.

  --licence <path>       your license.json, or the user data folder that has it (default: the usual folders)
  --node <path>          the Node that runs Foundry; v14 needs 24 (default: this one)
  --grep, -g <pattern>   only the tests with such a title
  --ignore-error <text>  lets a page log errors that contain this text; may be repeated
  --gpu                  draws with the graphics card, which is faster, and not in software
  --headed               shows the browser
  --no-build             uses dist/ as it is
  --help, -h             shows this`;

const OPTIONS = {
  licence: { type: "string" },
  license: { type: "string" },
  node: { type: "string" },
  grep: { type: "string", short: "g" },
  "ignore-error": { type: "string", multiple: true },
  gpu: { type: "boolean" },
  headed: { type: "boolean" },
  "no-build": { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

/** Null when they ask for help. */
export function parseFlags(args: string[], { home, env }: Machine) {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return null;
  const [folder, ...files] = positionals;
  if (!folder?.trim()) throw new Error(`No test was played: this needs the path of your Foundry.\n\n${USAGE}`);
  const ignoredErrors = values["ignore-error"] ?? [];
  if (ignoredErrors.some((text) => !text.trim())) throw new Error("--ignore-error needs a text, or it hides them all.");
  // npm runs a script from the project's root, and quotes keep the shell from expanding a tilde.
  const typed = (path: string) =>
    resolve(
      env.INIT_CWD ?? "",
      path.replace(/^~(?=$|[/\\])/, () => home),
    );
  const licence = values.licence ?? values.license;
  const { node = process.execPath, grep, headed } = values;
  return {
    folder: typed(folder),
    licence: licence === undefined ? undefined : typed(licence),
    // A bare name is looked for on the PATH.
    node: /[/\\]/.test(node) ? typed(node) : node,
    ignoredErrors,
    gpu: values.gpu ?? false,
    build: !values["no-build"],
    playwright: [...files, ...(grep === undefined ? [] : [`--grep=${grep}`]), ...(headed ? ["--headed"] : [])],
  };
}
