import type { Collection } from "../core/collection.ts";
import { type Schema, SchemaField } from "../data/container-fields.ts";
import { HTMLField } from "../data/scalar-fields.ts";
import * as common from "./common-fields.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField } from "./embedded.ts";

export class JournalEntry extends Document {
  static override readonly documentName = "JournalEntry";

  declare pages: Collection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return {
      ...common.identity(),
      name: common.name(),
      pages: new EmbeddedCollectionField("JournalEntryPage"),
      categories: new EmbeddedCollectionField("JournalEntryCategory"),
      folder: common.reference(),
      sort: common.integer(),
      ownership: common.ownership(),
    };
  }
}

export class JournalEntryPage extends Document {
  static override readonly documentName = "JournalEntryPage";

  declare text: { content: string };

  static override defineSchema(): Schema {
    return {
      ...common.identity(),
      ...common.subtype("JournalEntryPage"),
      name: common.name(),
      text: new SchemaField({ content: new HTMLField() }),
      category: common.reference(),
      sort: common.integer(),
    };
  }
}
