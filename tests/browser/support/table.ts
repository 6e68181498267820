import { type Browser, expect, type Page, type Request } from "@playwright/test";
import type { Seat, SeatOptions } from "../../../sandbox/shared/seats.ts";
import type { Host } from "./host.ts";

/** One test's server and world, and the pages seated at it. */
export class Table {
  readonly #browser: Browser;
  readonly #host: Host;
  readonly #seats = new Map<Page, Seat>();
  readonly #loading = new Set<Request>();
  readonly #errors: string[] = [];
  readonly #expected: RegExp[] = [];
  #requests = 0;

  constructor(browser: Browser, host: Host) {
    this.#browser = browser;
    this.#host = host;
  }

  get url() {
    return this.#host.url;
  }

  /** Every write that the server has carried out, oldest first. */
  get writes() {
    return this.#host.writes;
  }

  /** The documents as the server stores them. Changed before anyone joins, it is the world that they find. */
  get world() {
    return this.#host.world;
  }

  /** Seats a user in a browser of their own, and returns the page once the game is ready. */
  async join(seat: Seat, options: SeatOptions = {}): Promise<Page> {
    const page = await this.#browser.newPage();
    this.#seats.set(page, seat);
    this.#watch(page, seat);
    await this.#host.open(page, seat, { lang: "en", theme: "light", rough: true, ...options });
    await this.#booted(page);
    return page;
  }

  async reload(page: Page) {
    await page.reload();
    await this.#booted(page);
  }

  async #booted(page: Page) {
    await this.#host.booted(page);
    // The others hear of the arrival before the test goes on.
    await this.#areIdle();
  }

  /** Closes a page, and waits until the others know. */
  async leave(page: Page) {
    const seat = this.#seats.get(page);
    await this.#close(page);
    if ([...this.#seats.values()].includes(seat)) return;
    await expect.poll(() => this.#host.isSeated(seat, [...this.#seats.keys()]), { intervals: [10] }).toBe(false);
    await this.#areIdle();
  }

  /** Waits until no page has a write, a broadcast or a download in flight. It does not wait for timers. */
  async settle() {
    const activity = () => this.writes.length + this.#requests;
    for (let quietRounds = 0; quietRounds < 2;) {
      const before = activity();
      const quiet = (await this.#areIdle()) && !this.#loading.size && activity() === before;
      quietRounds = quiet ? quietRounds + 1 : 0;
    }
  }

  async #areIdle() {
    const answers = await Promise.all([...this.#seats.keys()].map((page) => this.#host.isIdle(page)));
    return answers.every(Boolean);
  }

  /** Declares a page error or console.error that the test means to cause. The test fails if none matches. */
  expectError(pattern: RegExp) {
    this.#expected.push(pattern);
  }

  #watch(page: Page, seat: Seat) {
    page.on("pageerror", (error) => this.#errors.push(`${seat}: ${error.stack || error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error") this.#errors.push(`${seat}: ${message.text()} (${message.location().url})`);
    });
    page.on("request", (request) => {
      this.#requests++;
      this.#loading.add(request);
    });
    page.on("requestfinished", (request) => this.#loading.delete(request));
    page.on("requestfailed", (request) => this.#loading.delete(request));
    page.on("framenavigated", () => this.#forgetDownloads(page));
    page.on("close", () => {
      this.#seats.delete(page);
      this.#forgetDownloads(page);
    });
  }

  #forgetDownloads(page: Page) {
    for (const request of this.#loading) if (request.frame().page() === page) this.#loading.delete(request);
  }

  async #close(page: Page) {
    this.#seats.delete(page);
    await page.context().close();
  }

  /** Ends the test, failing it on errors that it did not declare. */
  async close() {
    // A page that never booted cannot answer, and its error is among the rest.
    await this.#areIdle().catch(() => null);
    const errors = this.#errors.filter((error) => !this.#host.isNoise(error));
    await Promise.all([...this.#seats.keys()].map((page) => this.#close(page))).finally(() => this.#host.close());
    const unexpected = errors.filter((error) => !this.#expected.some((pattern) => pattern.test(error)));
    if (unexpected.length) throw new Error(`The pages reported errors:\n${[...new Set(unexpected)].join("\n")}`);
    const missing = this.#expected.filter((pattern) => !errors.some((error) => pattern.test(error)));
    if (missing.length) throw new Error(`No page reported the expected error ${missing.join(", ")}.`);
  }
}
