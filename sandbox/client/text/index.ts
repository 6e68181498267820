import { CONFIG } from "../core/config.ts";
import { strict } from "../core/strict.ts";
import { isPlain } from "../core/utils.ts";
import { listenToContentLinks } from "./content-links.ts";
import { enrichHTML, textConfig } from "./enrich.ts";
import { listenToInlineRolls } from "./inline-rolls.ts";

/** What a drag carries, or an empty object when it carries something else. */
function getDragEventData(event: DragEvent): Record<string, unknown> {
  try {
    const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    return isPlain(data) ? data : {};
  } catch {
    return {};
  }
}

/** Published as `foundry.applications.ux.TextEditor`. */
export const TextEditor = strict("TextEditor", {
  implementation: strict("TextEditor.implementation", { enrichHTML, getDragEventData }),
});

export function installText(): void {
  Object.assign(CONFIG, { TextEditor: strict("CONFIG.TextEditor", textConfig) });
  listenToContentLinks();
  listenToInlineRolls();
}
