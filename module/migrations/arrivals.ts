/**
 * Migrates what comes into a current world from an older one: out of a locked or a module's compendium, an Adventure or
 * a JSON file. Nothing tells an import from any other write, so the steps see every actor, item and scene written.
 */
import { isWritingTab } from "../play/commit/tab.ts";
import { FIRST_FORMAT, migrationsAfter, MIGRATIONS } from "./list.ts";
import { reportFailures } from "./notices.ts";
import { Sweep } from "./sweep.ts";

/** Uuids, as is `reported`. */
const waiting = new Set<string>();
/** What failed is tried again whenever it changes, but named only once. */
const reported = new Set<string>();

async function migrate(uuid: string): Promise<void> {
  waiting.delete(uuid);
  for (const migration of migrationsAfter(FIRST_FORMAT)) {
    const failures = await new Sweep(migration).over(uuid);
    if (failures.length === 0) continue;
    if (!reported.has(uuid)) reportFailures("importFailed", migration.version, failures);
    reported.add(uuid);
    return;
  }
}

/** The user who wrote a document migrates it, since they may write to it and no GM need be online. */
export function migrateArrivals(worldIsCurrent: Promise<void>): void {
  if (MIGRATIONS.length === 0) return;
  let tail = worldIsCurrent;
  const arrive = ({ uuid, pack }: { uuid: string; pack: string | null }, userId: string): void => {
    if (pack || userId !== game.user.id || !isWritingTab() || waiting.has(uuid)) return;
    waiting.add(uuid);
    tail = tail.then(() => migrate(uuid));
  };
  Hooks.on("createActor", (actor, _options, userId) => {
    arrive(actor, userId);
    // Its tokens may be there already, and had no actor until now.
    if (!game.user.isGM) return;
    for (const scene of game.scenes)
      if (scene.tokens.some(({ actorId }) => actorId === actor.id)) arrive(scene, userId);
  });
  for (const hook of ["createItem", "createScene"] as const) {
    Hooks.on(hook, (document: Item.Implementation | Scene.Implementation, _options: object, userId: string) => {
      arrive(document, userId);
    });
  }
  // A JSON file, or an Adventure that is imported again, overwrites what is there.
  for (const hook of ["updateActor", "updateItem", "updateScene"] as const) {
    Hooks.on(hook, (document: Parameters<typeof arrive>[0], changes: object, _options: object, userId: string) => {
      if (hook !== "updateScene" || Object.keys(changes).some((key) => key.endsWith("tokens")))
        arrive(document, userId);
    });
  }
}
