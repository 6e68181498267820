import { t } from "../i18n.ts";
import { inert } from "../refusal.ts";

/** It stays until it is dismissed or removed. */
export const notify = (level: "info" | "warn" | "error", key: string, data: Record<string, string | number> = {}) =>
  ui.notifications[level](inert(t(`Migration.${key}`, data)), { permanent: true });
