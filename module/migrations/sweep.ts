import { t } from "../i18n.ts";
import type { Migration, Step, Stored } from "./list.ts";

export interface Failure {
  /** The document's name, after those of whatever holds it. */
  path: string[];
  cause: unknown;
}

/** @foundry Document */
interface Updatable {
  toObject(): object;
  update(changes: object, options: { diff: boolean }): Promise<Updatable | undefined>;
}

/** @foundry DocumentCollection */
interface KeepsInvalid<T> extends Iterable<T> {
  invalidDocumentIds?: Set<string>;
  getInvalid(id: string): T;
}

/** Foundry keeps a document that fails validation out of its collection, and an old format is one way to fail. */
function withInvalid<T>(collection: Iterable<T>): T[] {
  // World collections are known to keep this list. An actor's items may not.
  const holder = collection as KeepsInvalid<T>;
  return [...collection, ...[...(holder.invalidDocumentIds ?? [])].map((id) => holder.getInvalid(id))];
}

export const worldPacks = () =>
  game.packs.filter(
    ({ metadata, documentName }) =>
      metadata.packageType === "world" && ["Actor", "Item", "Scene"].includes(documentName),
  );

/** One migration's pass over the world. A document that fails is noted, and the pass goes on. */
export class Sweep {
  readonly #migration: Migration;
  readonly #failures: Failure[] = [];
  readonly #failedActors = new Set<Actor.Implementation | null | undefined>();

  constructor(migration: Migration) {
    this.#migration = migration;
  }

  async run(): Promise<Failure[]> {
    const { item, message } = this.#migration;
    for (const actor of withInvalid(game.actors)) await this.#actor(actor, [actor.name]);
    for (const each of withInvalid(game.items)) await this.#apply(item, each, [each.name]);
    for (const scene of game.scenes) await this.#tokens(scene, [scene.name]);
    for (const each of withInvalid(game.messages)) {
      await this.#apply(message, each, [t("Migration.message", { id: each.id })]);
    }
    for (const pack of worldPacks().filter(({ locked }) => !locked)) {
      await this.#attempt([pack.title], async () => {
        for (const document of await pack.getDocuments()) {
          const path = [pack.title, document.name];
          if (document instanceof Actor) await this.#actor(document, path);
          else if (document instanceof Item) await this.#apply(item, document, path);
          else if (document instanceof Scene) await this.#tokens(document, path);
        }
      });
    }
    return this.#failures;
  }

  async #actor(actor: Actor.Implementation, path: string[]): Promise<void> {
    const before = this.#failures.length;
    await this.#apply(this.#migration.actor, actor, path);
    await this.#attempt(path, async () => {
      for (const item of withInvalid(actor.items)) await this.#apply(this.#migration.item, item, [...path, item.name]);
    });
    if (this.#failures.length > before) this.#failedActors.add(actor);
  }

  async #tokens(scene: Scene.Implementation, path: string[]): Promise<void> {
    for (const token of scene.tokens) {
      // A token waits for its base actor. Otherwise what it inherits would be saved as its own.
      if (token.actorLink || this.#failedActors.has(token.baseActor)) continue;
      const tokenPath = [...path, token.name];
      await this.#attempt(tokenPath, async () => {
        if (token.actor) await this.#actor(token.actor, tokenPath);
      });
    }
  }

  async #apply(step: Step | undefined, target: object, path: string[]): Promise<void> {
    // The typings accept only updates of today's format, and a migration's may be of any.
    const document = target as Updatable;
    const changesFor = (each: Updatable) => step?.(each.toObject() as Stored);
    await this.#attempt(path, async () => {
      const changes = changesFor(document);
      if (!changes) return;
      // What was loaded may differ from what is stored, so a diff against it could leave out a change.
      const saved = await document.update(changes, { diff: false });
      // Foundry doesn't throw when a hook or its validation turns an update down.
      if (changesFor(saved ?? document)) throw new Error(t("Migration.notSaved"));
    });
  }

  async #attempt(path: string[], work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (cause) {
      this.#failures.push({ path, cause });
    }
  }
}
