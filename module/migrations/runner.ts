import { t } from "../i18n.ts";
import { inert } from "../refusal.ts";
import { SYSTEM_ID } from "../system.ts";
import { latestFormat, type Migration, MIGRATIONS } from "./list.ts";
import { type Failure, Sweep, worldPacks } from "./sweep.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "ultenor.formatVersion": number;
  }
}

const UNRECORDED = 0;
/** How many failures a notice names. The console has them all. */
const MOST_NAMED = 5;

export function registerMigrations(): void {
  game.settings.register(SYSTEM_ID, "formatVersion", {
    scope: "world",
    config: false,
    type: Number,
    default: UNRECORDED,
  });
}

const worldFormat = (): number => game.settings.get(SYSTEM_ID, "formatVersion");

/** Whether a later release saved this world. Nothing should then write to it unasked. */
export const isWorldTooNew = (migrations = MIGRATIONS): boolean => worldFormat() > latestFormat(migrations);

/** It stays until dismissed. */
function notify(level: "info" | "warn" | "error", key: string, data: Record<string, string | number>): void {
  ui.notifications[level](inert(t(`Migration.${key}`, data)), { permanent: true });
}

function report(version: number, failures: Failure[]): void {
  const lines = failures.map(({ path, cause }) => {
    const name = path.join(" › ");
    console.error(`Ultenor could not migrate ${name} to format ${version}.`, cause);
    return `${name} (${cause instanceof Error ? cause.message : String(cause)})`;
  });
  const more = lines.length > MOST_NAMED ? [t("Migration.more", { count: lines.length - MOST_NAMED })] : [];
  notify("error", "failed", { version, documents: [...lines.slice(0, MOST_NAMED), ...more].join("; ") });
}

/** Brings the world to the latest format, on the active GM's client. Call it when ready, before anything writes. */
export async function migrateWorld(migrations: readonly Migration[] = MIGRATIONS): Promise<void> {
  const [recorded, latest] = [worldFormat(), latestFormat(migrations)];
  if (isWorldTooNew(migrations)) notify("error", "tooNew", { recorded, latest });
  if (recorded >= latest || !game.user.isActiveGM) return;
  if (recorded === UNRECORDED) {
    await game.settings.set(SYSTEM_ID, "formatVersion", latest);
    return;
  }

  ui.notifications.info(t("Migration.begun"));
  const due = migrations.filter(({ version }) => version > recorded).sort((a, b) => a.version - b.version);
  for (const migration of due) {
    const failures = await new Sweep(migration).run();
    if (failures.length) {
      report(migration.version, failures);
      return;
    }
    await game.settings.set(SYSTEM_ID, "formatVersion", migration.version);
  }
  notify("info", "done", { version: latest });
  const locked = worldPacks().filter((pack) => pack.locked);
  if (locked.length) notify("warn", "locked", { packs: locked.map(({ title }) => title).join(", ") });
}
