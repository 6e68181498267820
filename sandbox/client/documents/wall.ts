import { generation } from "../core/release.ts";
import { ArrayField, type Schema, SetField } from "../data/container-fields.ts";
import * as common from "./common-fields.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";

const NORMAL = 20;
const sense = () => common.number(NORMAL, { choices: [0, 10, NORMAL, 30, 40] });
const oneOfThree = () => common.number(0, { choices: [0, 1, 2] });

export class WallDocument extends Document {
  static override readonly documentName = "Wall";

  declare readonly parent: Scene | null;
  /** Its two ends, as x, y, x, y. */
  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  /** 0 for no door, 1 for a door and 2 for a secret one. */
  declare door: number;
  /** The door's state: 0 closed, 1 open, 2 locked. */
  declare ds: number;

  static override defineSchema(): Schema {
    return {
      ...common.identity(),
      c: new ArrayField(common.integer()),
      move: common.number(NORMAL, { choices: [0, NORMAL] }),
      ...{ sight: sense(), light: sense(), sound: sense() },
      ...{ dir: oneOfThree(), door: oneOfThree(), ds: oneOfThree() },
      ...(generation === 14 && { levels: new SetField(common.reference()) }),
    };
  }
}
