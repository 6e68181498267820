import { KINDS } from "../../shared/document-kinds.ts";
import { sourcesIn } from "../../shared/protocol.ts";
import { CONFIG } from "../core/config.ts";
import { ArrayField, ObjectField, type Schema } from "../data/container-fields.ts";
import { game } from "../game/game.ts";
import * as common from "./common-fields.ts";
import { Document } from "./document.ts";

const CONTENTS = ["Actor", "Item", "JournalEntry", "Scene"] as const;

/** It lives only in a pack, and holds whole documents. Here they are plain data, read through `toObject`. */
export class Adventure extends Document {
  static override readonly documentName = "Adventure";

  declare caption: string;

  static override defineSchema(): Schema {
    return {
      ...common.identity(),
      name: common.name(),
      img: common.image(),
      caption: common.text(),
      description: common.text(),
      ...Object.fromEntries(CONTENTS.map((name) => [KINDS[name].collection, new ArrayField(new ObjectField())])),
    };
  }
}

/** Stands in for Foundry's importer, though it leaves alone what the world already has. */
export async function importAdventure(adventure: Adventure): Promise<void> {
  for (const name of CONTENTS) {
    const sources = sourcesIn(adventure.toObject(), KINDS[name].collection);
    const missing = sources.filter(({ _id }) => !game.collections.get(name)?.has(_id));
    if (missing.length) await CONFIG[name].documentClass.createDocuments(missing, { keepId: true });
  }
}
