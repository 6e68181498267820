import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { demoWorld } from "../../../../sandbox/server/demo-world.ts";
import type { System } from "../../../../sandbox/server/system.ts";
import type { WorldData, Write } from "../../../../sandbox/shared/protocol.ts";
import { type Seat, type SeatOptions, SEATS } from "../../../../sandbox/shared/seats.ts";
import { writeDataFolder } from "../../../../tools/foundry/data-folder.ts";
import type { Run } from "../../../../tools/foundry/run.ts";
import { freePort, type Server, startFoundry, urlAt } from "../../../../tools/foundry/server.ts";
import type { Host } from "../host.ts";
import { sandboxOnly } from "../sandbox-only.ts";
import { mirror } from "./mirror.ts";

const IN_PAGE = fileURLToPath(new URL("in-page.js", import.meta.url));
const BOOT_MS = 120_000;

/** Up to 14.365 the form lists the users; later builds ask for a name. */
async function submitJoinForm(page: Page, name: string) {
  const field = page.locator('select[name="userid"], input[name="username"]').first();
  await field.waitFor({ timeout: BOOT_MS });
  if (await field.evaluate(({ tagName }) => tagName === "SELECT")) {
    // The list greys out a user who is connected, and some tests seat one in two tabs.
    await field.evaluate((list) => [...list.options].forEach((option) => (option.disabled = false)));
    await field.selectOption({ label: name });
  } else await field.fill(name);
  await field.evaluate(({ form }) => form.requestSubmit(form.querySelector('button[name="join"]')));
}

/** A Foundry of one test's own. It starts at the first join, so that the test can change the world until then. */
export class FoundryHost implements Host {
  readonly world: WorldData;
  readonly writes: Write[] = [];
  readonly #run: Run;
  readonly #system: System;
  readonly #port: number;
  readonly #folder: string;
  #server?: Promise<Server>;

  static async create(run: Run, system: System) {
    return new FoundryHost(run, system, await freePort(), await mkdtemp(join(run.scratch, "data-")));
  }

  private constructor(run: Run, system: System, port: number, folder: string) {
    this.#run = run;
    this.#system = system;
    this.#port = port;
    this.#folder = folder;
    this.world = demoWorld(system);
  }

  get url() {
    return urlAt(this.#port);
  }

  async #start() {
    await writeDataFolder(this.#folder, this.#run, { system: this.#system, world: this.world, script: IN_PAGE });
    return startFoundry(this.#run, this.#folder, this.#port);
  }

  async open(page: Page, seat: Seat, { lang, theme, diceSoNice, rough }: SeatOptions) {
    if (diceSoNice) sandboxOnly("They use the sandbox's stand-in for Dice So Nice.");
    await (this.#server ??= this.#start());
    await page.exposeFunction("tellDriver", (json: string) => {
      for (const { write, holders } of JSON.parse(json)) {
        if (write) this.writes.push(write);
        for (const holder of holders) mirror(this.world, holder);
      }
    });
    // Foundry follows the browser's theme, and keeps a client's settings as JSON in its storage.
    await page.emulateMedia({ colorScheme: theme });
    const settings = { "core.language": lang, ...(rough && { "core.performanceMode": 0, "core.maxFPS": 10 }) };
    await page.addInitScript((settings) => {
      if (location.protocol !== "http:") return;
      for (const [key, value] of Object.entries(settings)) localStorage[key] ??= JSON.stringify(value);
    }, settings);
    await page.goto(`${this.url}/join`);
    await submitJoinForm(page, SEATS[seat].name);
  }

  async booted(page: Page) {
    await page.waitForURL((url) => url.pathname === "/game", { timeout: BOOT_MS });
    await page.waitForFunction(() => globalThis.driver?.booted.then(() => true), null, { timeout: BOOT_MS });
  }

  isIdle(page: Page) {
    return page.evaluate(() => driver.isIdle());
  }

  async isSeated(seat: Seat, pages: Page[]) {
    const sees = (page: Page) => page.evaluate((id) => game.users.get(id).active, SEATS[seat]._id);
    return (await Promise.all(pages.map(sees))).includes(true);
  }

  isNoise(error: string) {
    return ["favicon.ico", ...this.#run.ignoredErrors].some((text) => error.includes(text));
  }

  async close() {
    // One that failed to start has stopped already, and its test has the error.
    await (await this.#server?.catch(() => null))?.stop();
    await rm(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
