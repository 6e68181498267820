import { escapeHTML } from "../core/utils.ts";
import { ui } from "../ui/index.ts";

/** Lets what a user asked for run on, and tells them why if it fails. */
export function attempt(action: Promise<unknown> | undefined): void {
  action?.catch((error: unknown) => {
    ui.notifications.error(escapeHTML(error instanceof Error ? error.message : error));
  });
}
