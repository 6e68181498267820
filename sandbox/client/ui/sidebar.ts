import { h, iconButton } from "../applications/dom.ts";
import { game } from "../game/game.ts";

const GLYPHS = {
  chat: "comments",
  combat: "shield-halved",
  scenes: "map",
  actors: "users",
  items: "suitcase",
  journal: "book-open",
  compendium: "book-atlas",
  settings: "gears",
};

/** The tab strip, and an empty place for each tab's application. */
export class Sidebar {
  readonly element: HTMLElement;
  readonly #tabs = Object.entries(GLYPHS).map(([id, glyph]) => {
    const button = iconButton("tab", `fa-solid fa-${glyph}`, game.i18n.localize(`SANDBOX.Sidebar.${id}`), "");
    const panel = h("div", { id: `${id}-panel`, role: "tabpanel", "aria-labelledby": `${id}-tab` }, h("div", { id }));
    Object.assign(button, { id: `${id}-tab`, role: "tab" }).setAttribute("aria-controls", panel.id);
    button.dataset.tab = id;
    return { id, button, panel };
  });

  constructor() {
    this.element = h(
      "aside",
      { id: "sidebar", "aria-label": game.i18n.localize("SANDBOX.Sidebar.Label") },
      h("div", { id: "sidebar-tabs", class: "shell", role: "tablist" }, ...this.#tabs.map(({ button }) => button)),
      h("div", { id: "sidebar-content" }, ...this.#tabs.map(({ panel }) => panel)),
    );
    this.#tabs.forEach(({ id, button }, index) => {
      button.addEventListener("click", this.changeTab.bind(this, id));
      button.addEventListener("keydown", ({ key }) => {
        const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[key];
        const next = to === undefined ? undefined : this.#tabs.at(to % this.#tabs.length);
        next?.button.click();
        next?.button.focus();
      });
    });
    this.changeTab("chat");
  }

  changeTab(tab: string): void {
    if (!(tab in GLYPHS)) throw new Error(`The sandbox has no sidebar tab "${tab}".`);
    for (const { id, button, panel } of this.#tabs) {
      button.ariaSelected = String(id === tab);
      button.tabIndex = id === tab ? 0 : -1;
      panel.hidden = id !== tab;
    }
  }
}
