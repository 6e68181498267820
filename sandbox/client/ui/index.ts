import Handlebars from "handlebars";
import { type ApplicationV2, instances } from "../applications/application.ts";
import { closest, h } from "../applications/dom.ts";
import { registerHelpers } from "../applications/helpers.ts";
import { JournalEntrySheet } from "../applications/journal-sheet.ts";
import { ProseMirrorElement } from "../applications/prose-mirror.ts";
import { SecretBlockElement } from "../applications/secret-block.ts";
import { MacroConfig, RollTableSheet } from "../applications/run-sheets.ts";
import { registerSheet } from "../applications/sheet-registry.ts";
import { loadTemplates } from "../applications/templates.ts";
import { CONFIG } from "../core/config.ts";
import { strict } from "../core/strict.ts";
import { game } from "../game/game.ts";
import { ChatLog } from "./chat-log.ts";
import { CombatTracker } from "./combat-tracker.ts";
import { CompendiumDirectory } from "./compendiums.ts";
import { Directory } from "./directory.ts";
import { Hotbar } from "./hotbar.ts";
import { Players } from "./players.ts";
import { ui } from "./registry.ts";
import { SceneControls } from "./scene-controls.ts";
import { applyTheme, SettingsTab } from "./settings-tab.ts";
import { Sidebar } from "./sidebar.ts";
import { TooltipManager } from "./tooltip.ts";

export { ui };

/** Escape leaves a field if one has the focus, and otherwise closes every window, as in Foundry. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== "Escape") return;
  const field = closest(event, "input, select, textarea, [contenteditable]");
  if (field) field.blur();
  else for (const app of instances.values()) if (app.hasFrame) void app.close();
}

/** The classes that a system may replace during `init`. */
const classes = strict("CONFIG.ui", { combat: CombatTracker });

/** What a system may use from `init` on. */
export function installUi(): void {
  const tooltip = new TooltipManager();
  Object.assign(globalThis, { Handlebars });
  Object.assign(game, { tooltip });
  Object.assign(CONFIG, { ui: classes });
  registerHelpers();
  registerSheet("JournalEntry", "core", JournalEntrySheet);
  registerSheet("Macro", "core", MacroConfig);
  registerSheet("RollTable", "core", RollTableSheet);
  customElements.define("prose-mirror", ProseMirrorElement);
  customElements.define("secret-block", SecretBlockElement);
  applyTheme();
  tooltip.activateEventListeners();
  document.addEventListener("keydown", onKeyDown);
}

/** Draws the shell, with an empty `#board` for the canvas. */
export async function renderUi(): Promise<void> {
  await loadTemplates({ "icon-button": "templates/generic/icon-button.hbs" });
  const sidebar = new Sidebar();
  const places = ["board", "scene-controls", "players", "hotbar"].map((id) => h("div", { id }));
  const table = h("main", { id: "table" }, h("h1", {}, game.system.title), ...places);
  document.body.prepend(h("div", { id: "interface" }, table, sidebar.element));

  const panels = {
    chat: new ChatLog(),
    combat: new classes.combat().follow("Combat", "Combatant", "Token", "Actor", "ActiveEffect"),
    scenes: new Directory("Scene", game.scenes),
    actors: new Directory("Actor", game.actors),
    items: new Directory("Item", game.items),
    journal: new Directory("JournalEntry", game.journal),
    compendium: new CompendiumDirectory(),
    settings: new SettingsTab(),
    controls: new SceneControls(),
    hotbar: new Hotbar().follow("User", "Macro"),
    players: new Players().follow("User"),
  };
  Object.assign(ui, panels, { sidebar });
  await Promise.all(Object.values(panels).map((panel: ApplicationV2) => panel.render({ force: true })));
}
