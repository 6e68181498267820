import { closest } from "../applications/dom.ts";
import { DragDrop, setDragData } from "../applications/drag-drop.ts";
import type { Part } from "../applications/handlebars-mixin.ts";
import type { Context, GivenOptions, RenderOptions } from "../applications/options.ts";
import type { Document } from "../documents/document.ts";
import { game } from "../game/game.ts";
import { Panel } from "./panel.ts";
import { ui } from "./registry.ts";

export interface Entry {
  id: string;
  name: string;
  img?: unknown;
}

export const HEADING: Part = { template: "templates/sidebar/heading.hbs" };
export const ENTRIES: Part = { template: "templates/sidebar/entries.hbs", scrollable: [""] };

export const entryIdAt = (event: Event) => closest(event, "[data-entry-id]")?.dataset.entryId ?? "";

export const byName = (entries: Entry[]) => entries.toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang));

export async function openSheet(document: Document | null | undefined): Promise<void> {
  if (document?.sheet) await document.sheet.render({ force: true });
  else if (document) ui.notifications.warn("SANDBOX.Sheet.Missing", { format: { name: document.name } });
}

/** A list whose entries open on a click, and can be dragged if they stand for documents. */
export abstract class EntryList extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    actions: {
      activateEntry(this: EntryList, event) {
        return this.activate(entryIdAt(event));
      },
    },
  };
  static override PARTS: Record<string, Part> = { heading: HEADING, entries: ENTRIES };

  protected abstract activate(id: string): Promise<unknown>;

  protected dragData?(id: string): object | undefined;

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.dragData) return;
    const dragstart = (event: DragEvent) => {
      setDragData(event, this.dragData?.(entryIdAt(event)) ?? {});
    };
    // Firefox won't drag a button by its ancestor.
    new DragDrop({ dragSelector: ".entry-name", callbacks: { dragstart } }).bind(this.element);
  }
}
