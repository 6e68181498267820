import type { PackMetadata, Source } from "../../shared/protocol.ts";
import { Collection } from "../core/collection.ts";
import { CompendiumCollection } from "./compendium.ts";

/** Plain data here, where Foundry has a Folder document. */
type Folder = Source & { id: string; name: string };

/** One of the system's packs, with the folders that were compiled into it. */
export class SystemPack extends CompendiumCollection {
  readonly folders: Collection<Folder>;

  constructor({ folders = [], ...metadata }: PackMetadata, index: Source[]) {
    super(metadata, index);
    this.folders = new Collection(
      folders.map((folder) => [folder._id, { ...folder, id: folder._id, name: String(folder.name) }]),
    );
  }
}
