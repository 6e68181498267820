import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm } from "node:fs/promises";
import { join, relative } from "node:path";
import { codeOf, messageOf } from "../errors.ts";
import { earlierCopy, type Identity } from "./earlier-copy.ts";

export interface Installed {
  folder: string;
  version: string;
  /** The version that was there before. */
  replaced: string | null;
  /** Where the earlier copy now is, if it has files that this one lacks. */
  kept: string | null;
  /** A temporary folder that could not be deleted. */
  leftover: string | null;
}

const LOCKED = "Close Foundry, and check that you may write to that folder.";
const REMEDIES: Partial<Record<string, string>> = {
  EACCES: LOCKED,
  EBUSY: LOCKED,
  EPERM: LOCKED,
  ENOSPC: "The disk is full.",
};

function failure(folder: string, cause: unknown, outcome = "Nothing was changed."): Error {
  const lines = [`Could not install into ${folder}: ${messageOf(cause)}`, outcome, REMEDIES[codeOf(cause) ?? ""]];
  return new Error(lines.filter(Boolean).join("\n"), { cause });
}

const succeeds = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    () => false,
  );

/** What differs in name from one build to the next. */
const GENERATED = /^(packs[\\/]|rules-[^\\/]*\.mjs[^\\/]*$)/;

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)));
}

/** Whether `old` has a file that `fresh` lacks, which a user may have put there. */
async function hasMore(old: string, fresh: string): Promise<boolean> {
  const shipped = new Set(await filesIn(fresh));
  return (await filesIn(old)).some((file) => !shipped.has(file) && !GENERATED.test(file));
}

/** Copies the built system at `source` into Foundry's `systems` folder. An earlier copy goes only once it is all in. */
export async function install(source: string, systems: string): Promise<Installed> {
  const ours = JSON.parse(await readFile(join(source, "system.json"), "utf8")) as Identity;
  const folder = join(systems, ours.id);
  const replaced = earlierCopy(folder, ours);
  // Beside the target, so that renaming is atomic. With no manifest at its top, Foundry takes it for no system.
  const scratch = await mkdir(systems, { recursive: true })
    .then(() => mkdtemp(join(systems, `.${ours.id}-`)))
    .catch((cause: unknown) => Promise.reject(failure(folder, cause)));
  const [fresh, old] = [join(scratch, "new"), join(scratch, "old")];
  const tidy = () => succeeds(rm(scratch, { recursive: true, maxRetries: 3 }));

  let isSetAside = false;
  try {
    await cp(source, fresh, { recursive: true });
    if (replaced !== null) await rename(folder, old);
    isSetAside = replaced !== null;
    await rename(fresh, folder);
  } catch (cause) {
    if (isSetAside && !(await succeeds(rename(old, folder)))) {
      throw failure(folder, cause, `The earlier copy is whole, in ${old}. Move it back to ${folder}.`);
    }
    await tidy();
    throw failure(folder, cause);
  }
  // What can't be looked through is kept too.
  const kept = replaced !== null && (await hasMore(old, folder).catch(() => true)) ? old : null;
  return { folder, version: ours.version, replaced, kept, leftover: kept || (await tidy()) ? null : scratch };
}
