import { enqueue } from "../../play/commit/queue.ts";
import { same } from "./expect.ts";
import { removeScratch, scratchId } from "./leftovers.ts";
import { card, combat, compendia, forecast, palette, sheets, storedRoll, strings } from "./local-checks.ts";
import { Scratch } from "./scratch.ts";
import { actor, batch, region, walls, wound } from "./stored-checks.ts";

type Check = (scratch: Scratch, signal: AbortSignal) => unknown;

/** The writer may still be mirroring the temporary actors' icons. */
async function cleanUp(): Promise<void> {
  await Promise.race([enqueue(() => Promise.resolve()), new Promise((resolve) => setTimeout(resolve, 5000))]);
  await removeScratch();
  const id = scratchId(game.user);
  same("The scene and the actor left", [game.scenes.has(id), game.actors.has(id)], [false, false]);
}

/** In the order that they run. */
export const CHECKS: Record<string, Check> = {
  ...{ leftovers: removeScratch, strings, compendia, storedRoll, palette, actor, sheets, card },
  ...{ wound, batch, walls, region, combat, forecast, cleanUp },
};

const PATIENCE_MS = 30_000;

export interface Result {
  check: string;
  /** Why it failed; null if it passed. */
  failure: string | null;
}

export interface Report {
  passed: boolean;
  results: Result[];
  /** To paste into a bug. */
  text: string;
}

/** A check is told when its time is up, and has a moment to say what it was waiting for. */
async function failureOf(check: Check, scratch: Scratch): Promise<string | null> {
  const late = new Promise((_resolve, reject) => setTimeout(reject, PATIENCE_MS + 1000, new Error("It never ended.")));
  try {
    await Promise.race([late, (async () => await check(scratch, AbortSignal.timeout(PATIENCE_MS)))()]);
    return null;
  } catch (error) {
    console.warn(error);
    // The server's address is the table's own business.
    return String(error).replace(/\w+:\/\/[^/\s]+/g, "");
  }
}

function textOf(results: Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `Ultenor ${game.system.version} on Foundry ${game.version}, in ${game.i18n.lang}`,
    `Browser: ${navigator.userAgent}`,
    `Modules: ${modules.join(", ") || "none"}`,
    ...results.map(({ check, failure }) => (failure === null ? `ok ${check}` : `FAILED ${check}: ${failure}`)),
  ].join("\n");
}

/** No failure stops it, so the last check, which cleans up, always runs. */
export async function runChecks(onResult: (result: Result) => void): Promise<Report> {
  const scratch = new Scratch();
  const results: Result[] = [];
  for (const [name, check] of Object.entries(CHECKS)) {
    const result = { check: name, failure: await failureOf(check, scratch) };
    results.push(result);
    onResult(result);
  }
  return { passed: results.every(({ failure }) => failure === null), results, text: textOf(results) };
}
