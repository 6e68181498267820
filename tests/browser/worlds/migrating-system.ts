/** The system as a later release would be: it has two migrations. */
import { MIGRATIONS } from "../../../module/migrations/list.ts";
import "../../../module/ultenor.ts";

/** It appends its number to a flag on every document, so that order and repeats show. */
function marking(version: number) {
  const step = ({ flags }) => {
    const { trail = "", torn } = flags.ultenor ?? {};
    if (torn === version) throw new Error("torn");
    return trail.includes(version) ? null : { "flags.ultenor.trail": trail + version };
  };
  return { version, actor: step, item: step, message: step };
}

MIGRATIONS.push(marking(3), marking(2));

Hooks.once("setup", () => {
  // A migration stands still at the item "Gate" until the test calls `openGate`, and can't save the item "Stuck".
  const opened = new Promise((resolve) => (globalThis.openGate = resolve));
  const { prototype } = CONFIG.Item.documentClass;
  const { _preUpdate } = prototype;
  prototype._preUpdate = async function (...args) {
    if (this.name === "Gate") {
      globalThis.atGate = true;
      await opened;
    }
    return this.name === "Stuck" ? false : _preUpdate.apply(this, args);
  };
});
