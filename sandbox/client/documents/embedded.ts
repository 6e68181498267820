import type { DocumentName } from "../../shared/document-kinds.ts";
import { randomID } from "../../shared/ids.ts";
import type { Data } from "../../shared/objects.ts";
import type { Source } from "../../shared/protocol.ts";
import { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { ArrayField } from "../data/container-fields.ts";
import { ModelField } from "../data/model-fields.ts";
import type { DataModel } from "../data/model.ts";
import type { Document } from "./document.ts";

class EmbeddedDocumentField extends ModelField {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  protected modelFor() {
    return CONFIG[this.documentName].documentClass;
  }

  protected override _cast(value: unknown, source: Data): unknown {
    const data = super._cast(value, source) as Data;
    data._id ??= randomID();
    return data;
  }
}

/** A parent's documents of one kind. They share its source, and keep their identity when it is reset. */
export class EmbeddedCollectionField extends ArrayField {
  constructor(readonly documentName: DocumentName) {
    super(new EmbeddedDocumentField(documentName));
  }

  override initialize(value: unknown, parent: DataModel): Collection<Document> {
    const sources = value as Source[];
    const collection = (Reflect.get(parent, this.name) as Collection<Document> | undefined) ?? new Collection();
    const ids = new Set(sources.map((source) => source._id));
    for (const id of [...collection.keys()]) if (!ids.has(id)) collection.delete(id);
    for (const source of sources) {
      const existing = collection.get(source._id);
      if (existing) {
        existing._source = source;
        existing._initialize();
      } else collection.set(source._id, new CONFIG[this.documentName].documentClass(source, { parent, shared: true }));
    }
    return collection;
  }
}
