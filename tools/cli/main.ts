#!/usr/bin/env node
/** The `ultenor` command. Its paths are those of the bundle, which is dist/cli/ultenor.mjs. */
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { version } from "../../package.json" with { type: "json" };
import { FLAGS_HELP, parseFlags } from "../start/flags.ts";
import { serve } from "../start/serve.ts";
import { findSystemsFolder, systemsFolderIn, usualFolders } from "./data-folder.ts";
import { messageOf } from "../errors.ts";
import { install } from "./install.ts";
import { applicationFolder, thisMachine } from "./machine.ts";
import { readSnapshot, SNAPSHOT_FILE } from "./snapshot.ts";

const shipped = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const SYSTEM = shipped("../ultenor");
const machine = thisMachine();
const WORLDS = applicationFolder(machine, "ultenor");

const USAGE = `Ultenor ${version}, an unofficial Foundry VTT system for Contos de Ultenor

Usage:
  ultenor install [data folder]   put the system into Foundry, or update it there
  ultenor try [flags]             play it in your browser, with no Foundry
  ultenor --help                  show this
  ultenor --version               show the version

install takes Foundry's user data folder, its Data or its Data/systems, and looks for it if given none.
It replaces nothing but an earlier copy of this system. Close Foundry first.

try saves its world in ${WORLDS}. Its flags:
${FLAGS_HELP}`;

async function installCommand(args: string[]): Promise<void> {
  const [given, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (extra.length) throw new Error("install takes one folder. Put a path that has spaces in quotes.");
  const systems = given === undefined ? findSystemsFolder(usualFolders(machine)) : systemsFolderIn(given, machine.home);
  const { folder, version, replaced, kept, leftover } = await install(SYSTEM, systems);
  console.log(`Installed Ultenor ${version} in ${folder}${replaced === null ? "" : `, in place of ${replaced}`}.`);
  if (kept) {
    console.log(`The earlier copy has files that this one lacks, so it was kept in ${kept}`);
    console.log("Copy back any that are yours, then delete that folder.");
  }
  if (leftover) console.log(`The temporary folder ${leftover} could not be deleted. You may delete it.`);
  console.log(`Start Foundry${replaced === null ? ", and create a world with the system Ultenor" : " again"}.`);
}

async function run(args: string[]): Promise<void> {
  const [command, ...rest] = args;
  if (command === undefined || command === "help" || args.includes("--help") || args.includes("-h")) console.log(USAGE);
  else if (command === "--version" || command === "-v") console.log(version);
  else if (command === "install") await installCommand(rest);
  else if (command === "try") await serve(await readSnapshot(shipped(SNAPSHOT_FILE), SYSTEM), parseFlags(rest), WORLDS);
  else throw new Error(`There is no command "${command}". The commands are install and try; see ultenor --help.`);
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
