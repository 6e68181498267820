import { strict } from "../core/strict.ts";
import { TextEditor } from "../text/index.ts";
import { ApplicationV2, instances } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { DragDrop } from "./drag-drop.ts";
import { FormDataExtended } from "./form-data.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import { ActorSheetV2, ItemSheetV2 } from "./sheets.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./templates.ts";

const NAME = "foundry.applications";

export const applications = strict(NAME, {
  instances,
  api: strict(`${NAME}.api`, { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
  handlebars: strict(`${NAME}.handlebars`, { getTemplate, loadTemplates, renderTemplate }),
  sheets: strict(`${NAME}.sheets`, { ActorSheetV2, ItemSheetV2 }),
  ux: strict(`${NAME}.ux`, { DragDrop, FormDataExtended, TextEditor }),
});
