/** The entry point of `forecast-worker.mjs`. It plays one encounter; to cancel, the page terminates it. */
import type { Encounter } from "../../rules/forecast/encounter.ts";
import { type Forecast, Simulation } from "../../rules/forecast/simulation.ts";

export type News = { played: number } | { report: Forecast };

const MS_BETWEEN_NEWS = 50;

/** A page that can start no worker imports this file, and plays the fights itself between its frames. */
export function* play(encounter: Encounter): Generator<News> {
  const simulation = new Simulation(encounter);
  while (simulation.played < encounter.fights) {
    const until = performance.now() + MS_BETWEEN_NEWS;
    while (simulation.played < encounter.fights && performance.now() < until) simulation.play(1);
    yield { played: simulation.played };
  }
  yield { report: simulation.report() };
}

if (!("document" in globalThis)) {
  addEventListener("message", ({ data: encounter }: MessageEvent<Encounter>) => {
    for (const news of play(encounter)) postMessage(news);
  });
}
