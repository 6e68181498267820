/** Times a page by its own thread, which other programs don't add to, and tells the system's share from the host's. */
import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { basename } from "node:path";
import type { CDPSession, Page } from "@playwright/test";
import { CLIENT_FOLDER } from "../../sandbox/server/files.ts";
import { BUILT_SYSTEM } from "../../tests/browser/support/systems.ts";

export interface Reading {
  ms: number;
  /** The part of it spent in the system's code, or in what that calls. */
  system: number;
  /** Milliseconds by function, with what each calls. */
  spots: Map<string, number>;
}

const isSystem = (url: string): boolean => url.includes("/systems/ultenor/");

const maps = new Map<string, SourceMap>();

function placeOf({ url, lineNumber, columnNumber, functionName }): string {
  if (!isSystem(url) && !url.includes("/assets/")) return `${functionName} ${basename(url)}`;
  const file = `${isSystem(url) ? BUILT_SYSTEM : `${CLIENT_FOLDER}/assets`}/${basename(url)}.map`;
  if (!maps.has(file)) maps.set(file, new SourceMap(JSON.parse(readFileSync(file, "utf8"))));
  const entry = maps.get(file).findEntry(lineNumber, columnNumber);
  if (!("originalSource" in entry) || !entry.originalSource) return functionName;
  // The system's own functions have lost their names to the minifier.
  return `${isSystem(url) ? "" : `${functionName} `}${entry.originalSource.replaceAll("../", "")}:${entry.originalLine + 1}`;
}

/** Shares `ms` out among a profile's samples, leaving out those in which the thread was idle. */
function shareOut({ nodes }, ms: number): Reading {
  const byId = new Map<number, (typeof nodes)[number]>(nodes.map((node) => [node.id, node]));
  const hits = new Map<string, number>();
  let system = 0;
  const walk = ({ callFrame, hitCount = 0, children = [] }, above: string[], inSystem: boolean): number => {
    if (callFrame.functionName === "(idle)") return 0;
    const [place, ours] = [placeOf(callFrame), inSystem || isSystem(callFrame.url)];
    const all = children.reduce((sum, id) => sum + walk(byId.get(id), [...above, place], ours), hitCount);
    if (ours) system += hitCount;
    if (!above.includes(place)) hits.set(place, (hits.get(place) ?? 0) + all);
    return all;
  };
  const each = ms / Math.max(walk(nodes[0], [], false), 1);
  return { ms, system: system * each, spots: new Map([...hits].map(([place, count]) => [place, count * each])) };
}

export class Meter {
  readonly #session: CDPSession;

  private constructor(session: CDPSession) {
    this.#session = session;
  }

  static async on(page: Page): Promise<Meter> {
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    await session.send("Profiler.enable");
    return new Meter(session);
  }

  async #metric(wanted: string): Promise<number> {
    return (await this.#session.send("Performance.getMetrics")).metrics.find(({ name }) => name === wanted).value;
  }

  /** Returns what stops it. */
  async start(): Promise<() => Promise<Reading>> {
    await this.#session.send("Profiler.start");
    const began = await this.#metric("ThreadTime");
    return async () => {
      const ms = ((await this.#metric("ThreadTime")) - began) * 1000;
      return shareOut((await this.#session.send("Profiler.stop")).profile, ms);
    };
  }

  /** What is left after collecting garbage. It takes several passes, as the DOM and scripts let go of each other. */
  async retained() {
    for (let pass = 0; pass < 3; pass++) await this.#session.send("HeapProfiler.collectGarbage");
    return {
      bytes: await this.#metric("JSHeapUsedSize"),
      nodes: await this.#metric("Nodes"),
      listeners: await this.#metric("JSEventListeners"),
    };
  }
}
