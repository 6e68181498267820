import { CONST } from "../core/config.ts";
import { type Schema, SchemaField } from "../data/container-fields.ts";
import { DataModel } from "../data/model.ts";
import * as common from "./common-fields.ts";

// Foundry may round a token's size to half a grid unit.
const size = () => common.number(1, { min: 0.5, step: 0.5 });

/** What a token has before it is placed. A shape is left out, since Foundry does not reliably carry it over. */
export const tokenTraits = (): Schema => ({
  name: common.text(),
  displayName: common.number(0, { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) }),
  disposition: common.number(-1, { choices: Object.values(CONST.TOKEN_DISPOSITIONS) }),
  actorLink: common.flag(),
  width: size(),
  height: size(),
  texture: new SchemaField({
    src: common.image(CONST.DEFAULT_TOKEN),
    scaleX: common.number(1),
    scaleY: common.number(1),
  }),
  rotation: common.number(0),
  lockRotation: common.flag(),
  alpha: common.number(1, { min: 0, max: 1 }),
  sight: new SchemaField({ enabled: common.flag(), range: common.number(0), angle: common.number(360) }),
});

export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;
  declare width: number;
  declare height: number;
  declare texture: { src: string | null };

  static override defineSchema(): Schema {
    return tokenTraits();
  }
}
