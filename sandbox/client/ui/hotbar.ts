import { closest } from "../applications/dom.ts";
import { DragDrop } from "../applications/drag-drop.ts";
import type { Context, GivenOptions } from "../applications/options.ts";
import { Hooks } from "../core/hooks.ts";
import { game } from "../game/game.ts";
import { TextEditor } from "../text/index.ts";
import { Panel } from "./panel.ts";

const SLOTS = Array.from({ length: 10 }, (_, index) => index + 1);

const macroIn = (slot: number) => game.macros.get(game.user.hotbar[slot]);
const slotAt = (event: Event) => closest(event, "[data-slot]")?.dataset.slot;

/** One page of macros. A click or a digit key runs one, and a right click clears its slot. */
export class Hotbar extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "hotbar",
    classes: ["shell"],
    actions: { execute: (event) => macroIn(Number(slotAt(event)))?.execute() },
  };
  static override PARTS = { slots: { template: "templates/hud/hotbar.hbs" } };

  override _prepareContext(): Promise<Context> {
    return Promise.resolve({ slots: SLOTS.map((slot) => ({ slot, key: slot % 10, macro: macroIn(slot) })) });
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    new DragDrop({ callbacks: { drop: this.#onDrop.bind(this) } }).bind(this.element);
    this.element.addEventListener("contextmenu", (event) => {
      if (!closest(event, ".full")) return;
      event.preventDefault();
      void game.user.assignHotbarMacro(null, Number(slotAt(event)));
    });
    document.addEventListener("keydown", (event) => {
      const typing = closest(event, "input, select, textarea, [contenteditable]");
      if (typing || event.ctrlKey || event.metaKey || event.altKey || !/^\d$/.test(event.key)) return;
      void macroIn(Number(event.key) || 10)?.execute();
    });
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const slot = slotAt(event);
    const data = TextEditor.implementation.getDragEventData(event);
    // The slot reaches the hook as the dataset has it, a string: the harsher reading.
    if (!slot || !Hooks.call("hotbarDrop", this, data, slot)) return;
    const macro = game.macros.find(({ uuid }) => uuid === data.uuid);
    if (macro) await game.user.assignHotbarMacro(macro, Number(slot));
  }
}
