import { type DocumentName, KINDS } from "../../shared/document-kinds.ts";
import { type Source, sourcesIn, type WorldData } from "../../shared/protocol.ts";
import { CONFIG } from "../core/config.ts";
import { CompendiumCollection } from "./compendium.ts";
import { game } from "./game.ts";

/** As the world's `packs` stores one. Its id is its name. */
type StoredPack = Source & {
  label: string;
  type: DocumentName;
  locked?: boolean;
  gmOnly?: boolean;
  contents?: WorldData;
};

/** One of the world's own compendia, which a GM can write to unless it is locked. */
export class WorldPack extends CompendiumCollection {
  override readonly locked: boolean;
  override readonly visible: boolean;

  constructor({ _id: name, label, type, locked = false, gmOnly = false, contents = {} }: StoredPack) {
    super({ name, label, type, path: `packs/${name}` }, [], "world");
    this.locked = locked;
    this.visible = !gmOnly || game.user.isGM;
    for (const source of sourcesIn(contents, KINDS[type].collection)) {
      this.documents.set(source._id, new CONFIG[type].documentClass(source, { pack: this.collection }));
    }
    this.reindex();
  }

  /** Other fields come back only when `getIndex` is asked for them again. */
  reindex(): void {
    for (const { _id } of this.index.contents) this.index.delete(_id);
    for (const { id, uuid, _source } of this.documents.contents) {
      const { name, img, type } = _source as { name: string; img?: string; type?: string };
      this.index.set(id, { _id: id, uuid, name, img, type });
    }
  }

  protected override load(): Promise<Source[]> {
    return Promise.resolve(this.documents.map((document) => document.toObject() as Source));
  }
}

export function addWorldPacks(world: WorldData): void {
  for (const stored of sourcesIn(world, "packs")) {
    const pack = new WorldPack(stored as StoredPack);
    game.packs.set(pack.collection, pack);
  }
}
