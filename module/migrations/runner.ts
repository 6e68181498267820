import { t } from "../i18n.ts";
import { isWriter } from "../play/commit/tab.ts";
import { recordedFormat, recordFormat, UNRECORDED, worldFormat } from "./format.ts";
import { type Migration, migrationsAfter } from "./list.ts";
import { notify, reportFailures } from "./notices.ts";
import { type Failure, Sweep, worldPacks } from "./sweep.ts";

async function sweepInView(migration: Migration): Promise<Failure[] | null> {
  const text = t("Migration.begun", { version: migration.version });
  const bar = ui.notifications.info(text, { console: false, permanent: true, progress: true });
  try {
    return await new Sweep(migration, isWriter).run((pct) => {
      bar.update({ pct });
    });
  } finally {
    ui.notifications.remove(bar);
  }
}

/** Brings the world to the latest format. Only the writer calls it. */
export async function migrateWorld(): Promise<"done" | "failed" | "interrupted"> {
  const from = worldFormat();
  if (recordedFormat() === UNRECORDED) await recordFormat(from);
  const due = migrationsAfter(from);
  for (const migration of due) {
    const failures = await sweepInView(migration);
    if (!failures) return "interrupted";
    if (failures.length) {
      reportFailures("failed", migration.version, failures);
      return "failed";
    }
    await recordFormat(migration.version);
  }
  const locked = due.length ? worldPacks().filter((pack) => pack.locked) : [];
  if (locked.length) notify("warn", "locked", { packs: locked.map(({ title }) => title).join(", "), version: from });
  return "done";
}
