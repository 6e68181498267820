import { Refusal } from "../../refusal.ts";
import type { Encounter } from "../../rules/forecast/encounter.ts";
import type { Forecast } from "../../rules/forecast/simulation.ts";
import type { News, play } from "./worker.ts";

const WORKER_FILE = "forecast-worker.mjs";

/** The worker's file lies beside this bundle, under whatever route prefix. */
const workerUrl = (): URL => new URL(WORKER_FILE, import.meta.url);

type Run = [encounter: Encounter, signal: AbortSignal, onProgress: (played: number) => void];

/**
 * A host may serve the file from another origin, where a worker can't start but from where it can import; it then
 * starts from a one-line script of the page's own.
 */
function starter(): string {
  const { href: file, origin } = workerUrl();
  if (origin === location.origin) return file;
  return URL.createObjectURL(new Blob([`import ${JSON.stringify(file)};`], { type: "text/javascript" }));
}

/** Gives undefined if the worker doesn't start. */
async function inWorker(...[encounter, signal, onProgress]: Run): Promise<Forecast | null | undefined> {
  const script = starter();
  let worker: Worker | undefined;
  try {
    return await new Promise((resolve, reject) => {
      worker = new Worker(script, { type: "module" });
      signal.addEventListener("abort", () => {
        resolve(null);
      });
      worker.addEventListener("message", ({ data }: MessageEvent<News>) => {
        if ("report" in data) resolve(data.report);
        else onProgress(data.played);
      });
      // A file that fails to load gives an event with no message.
      worker.addEventListener("error", ({ message }) => {
        if (message) reject(new Refusal("forecast.failed", { message }));
        else resolve(undefined);
      });
      worker.postMessage(encounter);
    });
  } catch (error) {
    if (worker) throw error;
    // Some browsers throw at a worker that the host's policy forbids.
    return undefined;
  } finally {
    worker?.terminate();
    URL.revokeObjectURL(script);
  }
}

async function onPage(...[encounter, signal, onProgress]: Run): Promise<Forecast | null> {
  // The file is built from worker.ts.
  const script = (await import(/* @vite-ignore */ workerUrl().href).catch(() => {
    throw new Refusal("forecast.noWorker", { file: WORKER_FILE });
  })) as { play: typeof play };
  for (const news of script.play(encounter)) {
    if (signal.aborted) break;
    if ("report" in news) return news.report;
    onProgress(news.played);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return null;
}

/** Plays an encounter in a worker of its own, or on the page where none will start. Gives null if it is cancelled. */
export async function runForecast(...run: Run): Promise<Forecast | null> {
  const report = await inWorker(...run);
  return report === undefined ? onPage(...run) : report;
}
