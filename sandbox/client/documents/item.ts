import type { Data } from "../../shared/objects.ts";
import type { Collection } from "../core/collection.ts";
import type { Schema } from "../data/container-fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import * as common from "./common-fields.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField } from "./embedded.ts";

export class Item extends Document {
  static override readonly documentName = "Item";

  declare type: string;
  declare img: string;
  declare effects: Collection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...common.identity(),
      ...common.subtype("Item"),
      name: common.name(),
      img: common.image((data: Data) => (this.implementation as typeof Item).getDefaultArtwork(data).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
      folder: common.reference(),
      sort: common.integer(),
      ownership: common.ownership(),
    };
  }

  static getDefaultArtwork(_data: Data) {
    return { img: "icons/svg/item-bag.svg" };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): object {
    return this.system ?? {};
  }
}
