import { t } from "../i18n.ts";
import { recordedFormat, recordFormat, UNRECORDED, worldFormat } from "./format.ts";
import { type Migration, MIGRATIONS } from "./list.ts";
import { notify } from "./notices.ts";
import { type Failure, Sweep, worldPacks } from "./sweep.ts";

/** How many failures a notice names. The console has them all. */
const MOST_NAMED = 5;

function report(version: number, failures: Failure[]): void {
  const lines = failures.map(({ path, cause }) => {
    const name = path.join(" › ");
    console.error(`Ultenor could not migrate ${name} to format ${version}.`, cause);
    return `${name} (${cause instanceof Error ? cause.message : String(cause)})`;
  });
  const more = lines.length > MOST_NAMED ? [t("Migration.more", { count: lines.length - MOST_NAMED })] : [];
  notify("error", "failed", { version, documents: [...lines.slice(0, MOST_NAMED), ...more].join("; ") });
}

async function sweepInView(migration: Migration): Promise<Failure[] | null> {
  const text = t("Migration.begun", { version: migration.version });
  const bar = ui.notifications.info(text, { console: false, permanent: true, progress: true });
  try {
    return await new Sweep(migration).run((pct) => {
      bar.update({ pct });
    });
  } finally {
    ui.notifications.remove(bar);
  }
}

/** Brings the world to the latest format. Only the active GM's client calls it. */
export async function migrateWorld(): Promise<"done" | "failed" | "interrupted"> {
  const from = worldFormat();
  if (recordedFormat() === UNRECORDED) await recordFormat(from);
  const due = MIGRATIONS.filter(({ version }) => version > from).sort((a, b) => a.version - b.version);
  for (const migration of due) {
    const failures = await sweepInView(migration);
    if (!failures) return "interrupted";
    if (failures.length) {
      report(migration.version, failures);
      return "failed";
    }
    await recordFormat(migration.version);
  }
  const locked = due.length ? worldPacks().filter((pack) => pack.locked) : [];
  if (locked.length) notify("warn", "locked", { packs: locked.map(({ title }) => title).join(", "), version: from });
  return "done";
}
