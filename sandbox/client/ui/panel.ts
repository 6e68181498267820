import { ApplicationV2 } from "../applications/application.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { h } from "../applications/dom.ts";
import { HandlebarsApplicationMixin, type PartState } from "../applications/handlebars-mixin.ts";
import type { GivenOptions } from "../applications/options.ts";
import { Hooks } from "../core/hooks.ts";
import { escapeHTML } from "../core/utils.ts";
import { ui } from "./registry.ts";

/** A piece of the shell. Unlike a system's windows, it keeps the keyboard's focus on its buttons across a redraw. */
export class Panel extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: GivenOptions = { window: { frame: false, positioned: false } };

  /** Redraws whenever a document of one of these kinds is created, updated or deleted. */
  follow(...documentNames: string[]): this {
    let waiting = false;
    const redraw = () => {
      if (waiting) return;
      waiting = true;
      queueMicrotask(() => {
        waiting = false;
        void this.render();
      });
    };
    for (const name of documentNames)
      for (const event of ["create", "update", "delete"]) Hooks.on(event + name, redraw);
    return this;
  }

  override _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
    super._preSyncPartState(partId, fresh, prior, state);
    const button = prior.querySelector<HTMLElement>("button[aria-label]:focus");
    if (button) state.focus = `button[aria-label="${CSS.escape(button.ariaLabel ?? "")}"]`;
  }
}

/** Runs something that the user asked for, and tells them if it fails. */
export async function attempt(task: () => unknown): Promise<boolean> {
  try {
    await task();
    return true;
  } catch (error) {
    ui.notifications.error(escapeHTML(error instanceof Error ? error.message : error));
    return false;
  }
}

export async function confirmed(title: string, question: string): Promise<boolean> {
  const content = h("div", {}, question);
  return (await DialogV2.confirm({ classes: ["shell"], window: { title }, content })) === true;
}
