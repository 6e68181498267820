import { Refusal } from "../../refusal.ts";
import type { Encounter } from "../../rules/forecast/encounter.ts";
import type { Forecast } from "../../rules/forecast/simulation.ts";
import type { News } from "./worker.ts";

const WORKER_FILE = "forecast-worker.mjs";

/**
 * The worker's file lies beside this bundle, under whatever route prefix. A host may serve both from another origin,
 * where a worker can't start but from where it can import; it then starts from a one-line script of the page's own.
 */
function starter(): string {
  const { href: file, origin } = new URL(WORKER_FILE, import.meta.url);
  if (origin === location.origin) return file;
  return URL.createObjectURL(new Blob([`import ${JSON.stringify(file)};`], { type: "text/javascript" }));
}

/** Plays an encounter in a worker of its own. Gives null if it is cancelled. */
export async function runForecast(
  encounter: Encounter,
  signal: AbortSignal,
  onProgress: (played: number) => void,
): Promise<Forecast | null> {
  const script = starter();
  const worker = new Worker(script, { type: "module" });
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => {
        resolve(null);
      });
      worker.addEventListener("message", ({ data }: MessageEvent<News>) => {
        if ("report" in data) resolve(data.report);
        else onProgress(data.played);
      });
      // A file that fails to load gives an event with no message.
      worker.addEventListener("error", ({ message }) => {
        const file = WORKER_FILE;
        reject(message ? new Refusal("forecast.failed", { message }) : new Refusal("forecast.noWorker", { file }));
      });
      worker.postMessage(encounter);
    });
  } finally {
    worker.terminate();
    URL.revokeObjectURL(script);
  }
}
