import { findActor, findDocument } from "../documents/find.ts";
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

/**
 * One migration's pass over the world, or over what has been imported. A document that fails is noted, and the pass
 * goes on. It writes nothing more once `mayWrite` has been false: the next writer begins a pass of its own.
 */
export class Sweep {
  readonly #migration: Migration;
  readonly #mayWrite: () => boolean;
  readonly #failures: Failure[] = [];
  readonly #failedActors = new Set<Actor.Implementation | null | undefined>();
  #interrupted = false;

  constructor(migration: Migration, mayWrite = () => true) {
    this.#mayWrite = mayWrite;
    this.#migration = migration;
  }

  /** `onProgress` gets the share that is done, from 0 to 1. Null if the pass was interrupted. */
  async run(onProgress: (share: number) => void): Promise<Failure[] | null> {
    const { item, message } = this.#migration;
    const packs = worldPacks().filter(({ locked }) => !locked);
    const jobs = [
      ...withInvalid(game.actors).map((actor) => () => this.#actor(actor, [actor.name])),
      ...withInvalid(game.items).map((each) => () => this.#apply(item, each, [each.name])),
      ...game.scenes.map((scene) => scene.tokens.map((token) => () => this.#token(token, [scene.name]))).flat(),
      ...withInvalid(game.messages).map(
        (each) => () => this.#apply(message, each, [t("Migration.message", { id: each.id })]),
      ),
      ...packs.map((pack) => () => this.#pack(pack)),
    ];
    for (const [index, job] of jobs.entries()) {
      await job();
      onProgress((index + 1) / jobs.length);
    }
    return this.#goesOn() ? this.#failures : null;
  }

  /** One actor, item or scene, with all that it holds. */
  async over(uuid: string): Promise<Failure[]> {
    const [actor, document] = [findActor(uuid), findDocument(uuid)];
    if (actor) await this.#actor(actor, [actor.name]);
    else if (document instanceof Item) await this.#apply(this.#migration.item, document, [document.name]);
    else if (document instanceof Scene) {
      // An adventure's actors and scenes may arrive in either order.
      const bases = new Set(document.tokens.map(({ baseActor }) => baseActor));
      for (const base of bases) if (base) await this.#actor(base, [base.name]);
      for (const token of document.tokens) await this.#token(token, [document.name]);
    }
    return this.#failures;
  }

  #goesOn(): boolean {
    this.#interrupted ||= !this.#mayWrite();
    return !this.#interrupted;
  }

  #pack(pack: ReturnType<typeof worldPacks>[number]): Promise<void> {
    return this.#attempt([pack.title], async () => {
      for (const document of await pack.getDocuments()) {
        const path = [pack.title, document.name];
        if (document instanceof Actor) await this.#actor(document, path);
        else if (document instanceof Item) await this.#apply(this.#migration.item, document, path);
        else if (document instanceof Scene) for (const token of document.tokens) await this.#token(token, path);
      }
    });
  }

  async #actor(actor: Actor.Implementation, path: string[]): Promise<void> {
    const before = this.#failures.length;
    await this.#apply(this.#migration.actor, actor, path);
    await this.#attempt(path, async () => {
      for (const item of withInvalid(actor.items)) await this.#apply(this.#migration.item, item, [...path, item.name]);
    });
    if (this.#failures.length > before) this.#failedActors.add(actor);
  }

  async #token(token: TokenDocument.Implementation, scenePath: string[]): Promise<void> {
    // A token waits for its base actor. Otherwise what it inherits would be saved as its own.
    if (token.actorLink || this.#failedActors.has(token.baseActor)) return;
    const path = [...scenePath, token.name];
    await this.#attempt(path, async () => {
      if (token.actor) await this.#actor(token.actor, path);
    });
  }

  async #apply(step: Step | undefined, target: object, path: string[]): Promise<void> {
    // The typings accept only updates of today's format, and a migration's may be of any.
    const document = target as Updatable;
    // A step reads stored data of any format.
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
      if (this.#goesOn()) await work();
    } catch (cause) {
      this.#failures.push({ path, cause });
    }
  }
}
