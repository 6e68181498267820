import { seatPath, THEMES } from "../../shared/seats.ts";
import { closest } from "../applications/dom.ts";
import type { Context, GivenOptions } from "../applications/options.ts";
import { release } from "../core/release.ts";
import { seat } from "../core/seat.ts";
import { game } from "../game/game.ts";
import { HEADING } from "./entry-list.ts";
import { Panel } from "./panel.ts";
import { SettingsConfig } from "./settings-config.ts";

export function applyTheme(): void {
  for (const theme of THEMES) document.body.classList.toggle(`theme-${theme}`, theme === seat.theme);
}

export class SettingsTab extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "settings",
    classes: ["sidebar-tab"],
    actions: {
      configure(this: SettingsTab) {
        return this.#config.render({ force: true });
      },
    },
  };
  static override PARTS = { heading: HEADING, body: { template: "templates/sidebar/settings.hbs" } };

  readonly #config = new SettingsConfig();

  override _prepareContext(): Promise<Context> {
    return Promise.resolve({
      heading: game.i18n.localize("SANDBOX.Sidebar.settings"),
      languages: { en: "English", "pt-BR": "Português (Brasil)" },
      themes: Object.fromEntries(THEMES.map((theme) => [theme, `SANDBOX.Settings.Themes.${theme}`])),
      system: game.system,
      release,
      seat,
    });
  }

  /** The tab's address holds its language and theme, so a reload keeps them. */
  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", (event) => {
      const select = closest(event, "select");
      if (!(select instanceof HTMLSelectElement)) return;
      Object.assign(seat, { [select.name]: select.value });
      history.replaceState(null, "", seatPath(seat.name, seat));
      if (select.name === "lang") location.reload();
      else applyTheme();
    });
  }
}
