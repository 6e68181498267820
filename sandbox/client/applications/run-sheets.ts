/** The sheets of a table and of a macro. Each shows its document and runs it; neither edits it. */
import type { Macro } from "../documents/macro.ts";
import type { RollTable } from "../documents/roll-table.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import type { Context, GivenOptions } from "./options.ts";

const FRAME: GivenOptions = { classes: ["shell", "run-sheet"], position: { width: 520 } };
const PARTS = { body: { template: "templates/apps/run.hbs" } };

export class RollTableSheet extends HandlebarsApplicationMixin(DocumentSheetV2<RollTable>) {
  static override DEFAULT_OPTIONS: GivenOptions = {
    ...FRAME,
    actions: {
      async run(this: RollTableSheet) {
        await this.document.draw();
      },
    },
  };
  static override PARTS = PARTS;

  override _prepareContext(): Promise<Context> {
    const rows = this.document.results.contents
      .toSorted((a, b) => a.range[0] - b.range[0])
      .map(({ range, description }) => ({ range: [...new Set(range)].join("–"), description }));
    return Promise.resolve({ description: this.document.description, rows, run: "SANDBOX.Run.RollTable" });
  }

  /** Its one button works in a locked compendium too. */
  override _toggleDisabled(): void {
    super._toggleDisabled(false);
  }
}

export class MacroConfig extends HandlebarsApplicationMixin(DocumentSheetV2<Macro>) {
  static override DEFAULT_OPTIONS: GivenOptions = {
    ...FRAME,
    actions: {
      async run(this: MacroConfig) {
        await this.document.execute();
      },
    },
  };
  static override PARTS = PARTS;

  override _prepareContext(): Promise<Context> {
    return Promise.resolve({ command: this.document.command, run: "SANDBOX.Run.Macro" });
  }

  override _toggleDisabled(): void {
    super._toggleDisabled(false);
  }
}
