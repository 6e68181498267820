import { KINDS } from "../../shared/document-kinds.ts";
import type { Context, GivenOptions } from "../applications/options.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import type { Document } from "../documents/document.ts";
import { Scene } from "../documents/scene.ts";
import { game } from "../game/game.ts";
import { byName, entryIdAt, EntryList, openSheet } from "./entry-list.ts";
import { attempt, confirmed } from "./panel.ts";

type Listed = "Actor" | "Item" | "JournalEntry" | "Scene";

/** The world's documents of one kind that this user may see. */
export class Directory extends EntryList {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["sidebar-tab"],
    actions: {
      createEntry(this: Directory) {
        return attempt(() => this.#create());
      },
      deleteEntry(this: Directory, event) {
        return this.#delete(entryIdAt(event));
      },
    },
  };

  readonly #documentName: Listed;
  readonly #collection: Collection<Document>;

  constructor(documentName: Listed, collection: Collection<Document>) {
    super({ id: KINDS[documentName].collection });
    this.#documentName = documentName;
    this.#collection = collection;
    this.follow(documentName);
  }

  override _prepareContext(): Promise<Context> {
    const { user } = game;
    return Promise.resolve({
      heading: game.i18n.localize(`SANDBOX.Sidebar.${this.id}`),
      entries: byName(this.#collection.filter(({ visible }) => visible)),
      canCreate: user.isGM,
      canDelete: user.isGM,
    });
  }

  /** Scenes have no sheet here: a GM's click shows one to everyone. */
  protected activate(id: string): Promise<unknown> {
    const entry = this.#collection.get(id);
    if (!(entry instanceof Scene)) return openSheet(entry);
    return game.user.isGM && !entry.active ? entry.activate() : entry.view();
  }

  protected override dragData(id: string): object | undefined {
    return this.#collection.get(id)?.toDragData();
  }

  async #create(): Promise<void> {
    const created = await CONFIG[this.#documentName].documentClass.createDialog();
    if (created) await this.activate(created.id);
  }

  async #delete(id: string): Promise<void> {
    const entry = this.#collection.get(id);
    const ask = (key: string) => game.i18n.format(`SANDBOX.Directory.${key}`, { name: entry?.name });
    if (await confirmed(ask("Delete"), ask("DeleteWarning"))) await entry?.delete();
  }
}
