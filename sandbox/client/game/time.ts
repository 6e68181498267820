import { type Data } from "../../shared/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { game } from "./game.ts";

export class GameTime {
  #worldTime: number;

  constructor() {
    game.settings.register("core", "time", {
      scope: "world",
      type: Number,
      default: 0,
      onChange: (time: number, options, userId) => {
        const delta = time - this.#worldTime;
        this.#worldTime = time;
        Hooks.callAll("updateWorldTime", time, delta, options, userId);
      },
    });
    this.#worldTime = game.settings.get("core", "time") as number;
  }

  get worldTime(): number {
    return this.#worldTime;
  }

  async advance(seconds: number, options: Data = {}): Promise<number> {
    if (!Number.isFinite(seconds)) throw new Error(`Time cannot advance by ${seconds} seconds.`);
    await game.settings.set("core", "time", this.worldTime + seconds, options);
    return this.worldTime;
  }
}
