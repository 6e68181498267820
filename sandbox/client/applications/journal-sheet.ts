import type { JournalEntry } from "../documents/journal.ts";
import { TextEditor } from "../text/index.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import type { Context, GivenOptions } from "./options.ts";

/** Shows a journal's text pages one after another. It doesn't edit them. */
export class JournalEntrySheet extends HandlebarsApplicationMixin(DocumentSheetV2<JournalEntry>) {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["journal-sheet"],
    position: { width: 640 },
    window: { resizable: true, icon: "fa-solid fa-book-open" },
  };
  static override PARTS = { pages: { template: "templates/apps/journal.hbs", scrollable: [""] } };

  override async _prepareContext(): Promise<Context> {
    const pages = this.document.pages.contents
      .toSorted((a, b) => a.sort - b.sort)
      .map(async ({ id, name, text }) => ({
        id,
        name,
        html: await TextEditor.implementation.enrichHTML(text.content),
      }));
    return { pages: await Promise.all(pages) };
  }
}
