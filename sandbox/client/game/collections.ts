import { type DocumentName, OWNERSHIP_LEVELS } from "../../shared/document-kinds.ts";
import { type Data, deepClone, setProperty } from "../../shared/objects.ts";
import { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { Document } from "../documents/document.ts";
import type { Scene } from "../documents/scene.ts";
import type { User } from "../documents/user.ts";

export class WorldCollection<T extends Document> extends Collection<T> {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  get documentClass(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  /** The data from which to create a world copy of a compendium's document. */
  fromCompendium(document: Document | Data, { keepId = false } = {}): Data {
    const data = document instanceof Document ? document.toObject() : deepClone(document);
    if (document instanceof Document && document.pack) setProperty(data, "_stats.compendiumSource", document.uuid);
    if (!keepId) delete data._id;
    delete data.folder;
    delete data.sort;
    return { ...data, ownership: { default: OWNERSHIP_LEVELS.NONE } };
  }
}

export class Users extends WorldCollection<User> {
  /** Every client picks the same one of the GMs who are online. */
  get activeGM(): User | null {
    return this.filter((user) => user.active && user.isGM).sort((a, b) => (a.id < b.id ? -1 : 1))[0] ?? null;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  /** The id of the scene that this user last chose, or was pulled to. */
  _viewedId: string | null = null;

  get viewed(): Scene | undefined {
    return this.get(this._viewedId) ?? this.active;
  }
}
