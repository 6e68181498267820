import { KINDS } from "../../shared/document-kinds.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { renderTemplate } from "../applications/templates.ts";
import { CONFIG } from "../core/config.ts";
import type { Document } from "../documents/document.ts";
import { game } from "../game/game.ts";

/** Asks for a new document's name and, from those offered, its type. */
export async function askToCreate({ documentName }: typeof Document, offered: string[]): Promise<object | null> {
  const types = Object.fromEntries(offered.map((type) => [type, CONFIG[documentName].typeLabels[type] ?? type]));
  const answer = (await DialogV2.input({
    classes: ["shell"],
    window: { title: "SANDBOX.Directory.Create" },
    content: await renderTemplate("templates/apps/create-entry.hbs", { types, hasTypes: offered.length > 0 }),
  })) as { name: string; type?: string } | null;
  if (!answer) return null;
  const unnamed = types[answer.type ?? ""] ?? `SANDBOX.Sidebar.${KINDS[documentName].collection}`;
  return { ...answer, name: answer.name.trim() || game.i18n.localize(unnamed) };
}
