/**
 * Turns down every write to a world in another format, whoever begins it: a sheet, the canvas, a macro or a module.
 * An older world is open to the writer, whose GM migrates it and must be able to mend what fails.
 */
import { t } from "../i18n.ts";
import { isWriter } from "../play/commit/tab.ts";
import { warn } from "../refusal.ts";
import { coalesced } from "../soon.ts";
import { isWorldTooNew, isWorldTooOld } from "./format.ts";

/** One click may be many writes. */
const warnOnce = coalesced(
  (run) => setTimeout(run, 200),
  () => {
    warn(t(isWorldTooNew() ? "Migration.readOnly" : "Migration.notYet"));
  },
);

function allowWrite(): boolean {
  if (!isWorldTooNew() && (isWriter() || !isWorldTooOld())) return true;
  warnOnce();
  return false;
}

export function guardWorld(): void {
  for (const name of CONST.ALL_DOCUMENT_TYPES) {
    // One name stands for them all, since each of these hooks cancels its write in the same way.
    for (const event of ["Create", "Update", "Delete"]) Hooks.on(`pre${event}${name}` as "preCreateScene", allowWrite);
  }
}
