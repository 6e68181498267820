import { isSeat, seatPath, SEATS } from "../../shared/seats.ts";
import type { Context, GivenOptions } from "../applications/options.ts";
import { Hooks } from "../core/hooks.ts";
import { seat } from "../core/seat.ts";
import { game } from "../game/game.ts";
import { Panel } from "./panel.ts";

/** Who is at the table, with a link that takes each other seat in a new tab. */
export class Players extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = { id: "players", classes: ["shell"] };
  static override PARTS = { list: { template: "templates/hud/players.hbs" } };

  constructor() {
    super();
    Hooks.on("userConnected", () => void this.render());
  }

  override _prepareContext(): Promise<Context> {
    const seats = Object.keys(SEATS)
      .filter(isSeat)
      .filter((name) => game.users.has(SEATS[name]._id));
    return Promise.resolve({
      players: seats.map((name) => ({ user: game.users.get(SEATS[name]._id), href: seatPath(name, seat) })),
    });
  }
}
