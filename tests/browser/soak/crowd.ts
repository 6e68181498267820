/** The nine users' pages, and their coming and going. */
import type { Page } from "@playwright/test";
import { build } from "vite";
import { type Seat, SEATS, USUAL_SEATS } from "../../../sandbox/shared/seats.ts";
import type { Table } from "../support/test.ts";

export const EVERYONE = Object.keys(SEATS) as Seat[];
/** In the order in which they become the active one. */
export const GMS: Seat[] = ["gm", "gm2"];

export const seatOf = (userId?: string) => EVERYONE.find((seat) => SEATS[seat]._id === userId);

async function pageScript(): Promise<string> {
  const lib = { entry: "tests/browser/soak/page/main.ts", formats: ["iife" as const], name: "unused" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { lib, write: false, minify: false },
  });
  return output[0].code;
}

export class Crowd {
  readonly pages = new Map<Seat, Page>();
  readonly errors: string[] = [];
  readonly #table: Table;
  readonly #script = pageScript();

  constructor(table: Table) {
    this.#table = table;
    const added = EVERYONE.filter((seat) => !USUAL_SEATS.includes(seat));
    table.world.users.push(...added.map((seat) => ({ ...SEATS[seat], character: null })));
    for (const user of table.world.users) user.character = null;
    table.world.actors.length = table.world.scenes[0].tokens.length = 0;
  }

  get activeGm(): Seat | undefined {
    return GMS.find((seat) => this.pages.has(seat));
  }

  get absent(): Seat[] {
    return EVERYONE.filter((seat) => !this.pages.has(seat));
  }

  /** Calls a function of the page's `soak`. */
  call(seat: Seat, name: string, ...args: unknown[]) {
    return this.pages.get(seat).evaluate(([name, args]) => soak[name](...args), [name, args] as const);
  }

  async join(seat: Seat) {
    const page = await this.#table.join(seat, { lang: EVERYONE.indexOf(seat) % 2 ? "pt-BR" : "en" });
    page.on("pageerror", (error) => this.errors.push(`${seat}: ${error.stack}`));
    page.on("console", (message) => message.type() === "error" && this.errors.push(`${seat}: ${message.text()}`));
    this.pages.set(seat, page);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await this.#equip(seat);
  }

  async reload(seat: Seat) {
    await this.#table.reload(this.pages.get(seat));
    await this.#equip(seat);
  }

  async leave(seat: Seat) {
    const page = this.pages.get(seat);
    this.pages.delete(seat);
    await this.#table.leave(page);
  }

  async #equip(seat: Seat) {
    await this.pages.get(seat).evaluate(await this.#script);
    await this.call(seat, "drawLittle");
  }
}
