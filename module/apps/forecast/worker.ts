/** The entry point of `forecast-worker.mjs`. It plays one encounter; to cancel, the page terminates it. */
import type { Encounter } from "../../rules/forecast/encounter.ts";
import { type Forecast, Simulation } from "../../rules/forecast/simulation.ts";

export type News = { played: number } | { report: Forecast };

const MS_BETWEEN_NEWS = 50;

const tell = (news: News): void => {
  postMessage(news);
};

addEventListener("message", ({ data: encounter }: MessageEvent<Encounter>) => {
  const simulation = new Simulation(encounter);
  while (simulation.played < encounter.fights) {
    const until = performance.now() + MS_BETWEEN_NEWS;
    while (simulation.played < encounter.fights && performance.now() < until) simulation.play(1);
    tell({ played: simulation.played });
  }
  tell({ report: simulation.report() });
});
