import { levelIn } from "../../shared/ownership.ts";
import { generation } from "../core/release.ts";
import { ArrayField, ObjectField, type Schema, SchemaField, SetField } from "../data/container-fields.ts";
import { StringField } from "../data/scalar-fields.ts";
import { game } from "../game/game.ts";
import * as common from "./common-fields.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

/** Of a Region's shapes the sandbox has only the polygon, and its behaviours do nothing but break a movement. */
export class RegionDocument extends Document {
  static override readonly documentName = "Region";

  declare readonly parent: Scene | null;
  declare color: string;
  declare visibility: number;
  /** Each polygon's corners, as x, y, x, y… */
  declare shapes: { points: number[] }[];
  declare behaviors: object[];

  static override defineSchema(): Schema {
    const polygon = new SchemaField({
      type: new StringField({ required: true, choices: ["polygon"] }),
      points: new ArrayField(common.number(0), { min: 6 }),
    });
    return {
      ...common.identity(),
      name: common.name(),
      color: common.text("#888888"),
      shapes: new ArrayField(polygon),
      behaviors: new ArrayField(new ObjectField()),
      visibility: common.number(0, { choices: [0, 1, 2] }),
      ...(generation === 14 && { levels: new SetField(common.reference()), ownership: common.ownership() }),
    };
  }

  override getUserLevel(user: User = game.user): number {
    return levelIn(this._source.ownership, user.id);
  }
}
