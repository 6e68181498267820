import { t } from "../i18n.ts";
import { inert } from "../refusal.ts";
import type { Failure } from "./sweep.ts";

/** It stays until it is dismissed or removed. */
export const notify = (level: "info" | "warn" | "error", key: string, data: Record<string, string | number> = {}) =>
  ui.notifications[level](inert(t(`Migration.${key}`, data)), { permanent: true });

/** How many failures a notice names. The console has them all. */
const MOST_NAMED = 5;

export function reportFailures(key: "failed" | "importFailed", version: number, failures: Failure[]): void {
  const lines = failures.map(({ path, cause }) => {
    const name = path.join(" › ");
    console.error(`Ultenor could not migrate ${name} to format ${version}.`, cause);
    return `${name} (${cause instanceof Error ? cause.message : String(cause)})`;
  });
  const more = lines.length > MOST_NAMED ? [t("Migration.more", { count: lines.length - MOST_NAMED })] : [];
  notify("error", key, { version, documents: [...lines.slice(0, MOST_NAMED), ...more].join("; ") });
}
