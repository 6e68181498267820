import type { Data } from "../../shared/objects.ts";
import type { Schema } from "../data/container-fields.ts";
import { game } from "../game/game.ts";
import * as common from "./common-fields.ts";
import { Document } from "./document.ts";

/** The stored value of a world or user setting, as JSON text in its source. */
export class Setting extends Document {
  static override readonly documentName = "Setting";

  declare key: string;
  declare user: string | null;
  declare value: unknown;

  static override defineSchema(): Schema {
    return { ...common.identity(), key: common.name(), value: common.text("null"), user: common.reference() };
  }

  override _initialize(): void {
    super._initialize();
    this.value = JSON.parse(this._source.value as string);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    game.settings.announce(this, options, userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    game.settings.announce(this, options, userId);
  }
}
