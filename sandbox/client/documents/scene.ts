import type { Collection } from "../core/collection.ts";
import { type Schema, SchemaField } from "../data/container-fields.ts";
import { game } from "../game/game.ts";
import * as common from "./common-fields.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField } from "./embedded.ts";
import type { TokenDocument } from "./token.ts";

export class Scene extends Document {
  static override readonly documentName = "Scene";

  declare active: boolean;
  declare width: number;
  declare height: number;
  declare background: { src: string | null };
  declare backgroundColor: string;
  declare grid: { type: number; size: number; distance: number; units: string };
  declare tokens: Collection<TokenDocument>;

  static override defineSchema(): Schema {
    const { type = 1, distance = 1, units = "" } = game.system.grid ?? {};
    return {
      ...common.identity(),
      name: common.name(),
      active: common.flag(),
      width: common.integer(4000),
      height: common.integer(3000),
      background: new SchemaField({ src: common.image() }),
      backgroundColor: common.text("#999999"),
      grid: new SchemaField({
        type: common.integer(type),
        size: common.number(100, { integer: true, min: 20 }),
        distance: common.number(distance, { positive: true }),
        units: common.text(units),
      }),
      tokens: new EmbeddedCollectionField("Token"),
      ownership: common.ownership(),
    };
  }

  get isView(): boolean {
    return game.scenes.viewed === this;
  }
}
