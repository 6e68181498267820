import type { Page } from "@playwright/test";
import type { Sandbox } from "../../../sandbox/server/server.ts";
import type { WorldData, Write } from "../../../sandbox/shared/protocol.ts";
import { type Seat, type SeatOptions, seatPath, SEATS } from "../../../sandbox/shared/seats.ts";

/** What serves a table's world: the sandbox, or Foundry. The rest of a test is the same on both. */
export interface Host {
  url: string;
  world: WorldData;
  writes: Write[];
  /** Takes a new page into the game. */
  open(page: Page, seat: Seat, options: SeatOptions): Promise<unknown>;
  /** Resolves once a page's game is ready. */
  booted(page: Page): Promise<unknown>;
  /** Has a page take in all that the server has sent, and tells whether it then waits for nothing. */
  isIdle(page: Page): Promise<boolean>;
  /** Whether a seat still counts as connected, to the server or to these pages. */
  isSeated(seat: Seat, pages: Page[]): Promise<boolean>;
  /** Whether an error on a page is the host's own noise. */
  isNoise(error: string): boolean;
  close(): Promise<void>;
}

export const sandboxHost = (server: Sandbox): Host => ({
  url: server.url,
  world: server.world,
  writes: server.writes,
  open: (page, seat, options) => page.goto(server.url + seatPath(seat, options)),
  booted: (page) => page.evaluate(() => sandbox.booted),
  isIdle: (page) => page.evaluate(() => sandbox.isIdle()),
  isSeated: async (seat) => server.activeUsers().includes(SEATS[seat]._id),
  isNoise: () => false,
  close: () => server.close(),
});
