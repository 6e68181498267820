import { instances } from "../applications/application.ts";
import type { Context, GivenOptions } from "../applications/options.ts";
import { CONFIG } from "../core/config.ts";
import { Adventure, importAdventure } from "../documents/adventure.ts";
import type { CompendiumCollection as Pack } from "../game/compendium.ts";
import { game } from "../game/game.ts";
import { SystemPack } from "../game/system-pack.ts";
import { byName, ENTRIES, entryIdAt, EntryList, openSheet } from "./entry-list.ts";
import { confirmed } from "./panel.ts";

const windowId = (pack: Pack) => `compendium-${pack.collection.replaceAll(".", "_")}`;

/** A window that lists one pack. */
class Compendium extends EntryList {
  static override DEFAULT_OPTIONS: GivenOptions = {
    classes: ["shell", "compendium-directory"],
    window: { frame: true, positioned: true, resizable: true, icon: "fa-solid fa-book-atlas" },
    position: { width: 320, height: 520, top: 70, left: 104 },
    actions: {
      importEntry(this: Compendium, event) {
        return this.#import(entryIdAt(event));
      },
    },
  };
  static override PARTS = { entries: ENTRIES };

  readonly #pack: Pack;

  constructor(pack: Pack) {
    super({ id: windowId(pack), window: { title: pack.title } });
    this.#pack = pack;
  }

  override async _prepareContext(): Promise<Context> {
    const index = await this.#pack.getIndex();
    const within = (id?: string) =>
      byName(
        index
          .filter(({ folder }) => (folder ?? undefined) === id)
          .map(({ _id, name, img }) => ({ id: _id, name, img })),
      );
    // Folders are one level deep and always open.
    const folders = byName(this.#pack instanceof SystemPack ? this.#pack.folders.contents : []);
    const filed = folders.flatMap(({ id, name }) => [{ id, name, isFolder: true }, ...within(id)]);
    return { entries: [...within(), ...filed], canImport: game.user.isGM };
  }

  protected async activate(id: string): Promise<void> {
    const entry = await this.#pack.getDocument(id);
    if (!(entry instanceof Adventure)) await openSheet(entry);
    else if (game.user.isGM && (await confirmed(entry.name, entry.caption))) await importAdventure(entry);
  }

  protected override dragData(id: string): object {
    return { type: this.#pack.documentName, uuid: this.#pack.getUuid(id) };
  }

  async #import(id: string): Promise<void> {
    const entry = await this.#pack.getDocument(id);
    if (entry instanceof Adventure) await importAdventure(entry);
    else if (entry) await CONFIG[entry.documentName].documentClass.create(game.items.fromCompendium(entry));
  }
}

export class CompendiumDirectory extends EntryList {
  static override DEFAULT_OPTIONS: GivenOptions = { id: "compendium", classes: ["sidebar-tab"] };

  override _prepareContext(): Promise<Context> {
    const { i18n, packs } = game;
    return Promise.resolve({
      heading: i18n.localize("SANDBOX.Sidebar.compendium"),
      entries: byName(packs.map(({ collection, title }) => ({ id: collection, pack: collection, name: title }))),
    });
  }

  protected async activate(id: string): Promise<void> {
    const pack = game.packs.get(id);
    if (pack) await (instances.get(windowId(pack)) ?? new Compendium(pack)).render({ force: true });
  }
}
