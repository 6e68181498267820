import type { Data } from "../../shared/objects.ts";
import { CONFIG } from "../core/config.ts";
import { generation } from "../core/release.ts";
import { ArrayField, ObjectField, type Schema, SetField } from "../data/container-fields.ts";
import { HTMLField, StringField } from "../data/scalar-fields.ts";
import { game } from "../game/game.ts";
import * as common from "./common-fields.ts";
import { Document } from "./document.ts";

/** An effect carries statuses, an icon and changes. The sandbox has no durations. */
export class ActiveEffect extends Document {
  static override readonly documentName = "ActiveEffect";

  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  /** On v14 only. */
  declare showIcon?: number;

  static override defineSchema(): Schema {
    return {
      ...common.identity(),
      ...common.subtype("ActiveEffect"),
      name: common.name(),
      img: common.image(),
      description: new HTMLField(),
      origin: new StringField({ required: true, nullable: true, blank: false }),
      disabled: common.flag(),
      transfer: common.flag(true),
      statuses: new SetField(common.name()),
      sort: common.integer(),
      ...(generation === 14
        ? { showIcon: common.number(1, { choices: [0, 1, 2] }) }
        : { changes: new ArrayField(new ObjectField()) }),
    };
  }

  static async fromStatusEffect(statusId: string, context: Data = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`"${statusId}" is not in CONFIG.statusEffects.`);
    const statuses = [...new Set([statusId, ...(status.statuses ?? [])])];
    const icon = generation === 14 ? { showIcon: 2 } : {};
    const data = { ...icon, ...status, name: game.i18n.localize(status.name), statuses };
    return (this.implementation as typeof ActiveEffect)._fromStatusEffect(statusId, data, context);
  }

  static _fromStatusEffect(_statusId: string, data: Data, context: Data): Promise<ActiveEffect> {
    return Promise.resolve(new this(data, context));
  }

  get active(): boolean {
    return !this.disabled;
  }

  /** On v14 a status alone no longer makes an effect temporary. */
  get isTemporary(): boolean {
    return generation === 13 && this.statuses.size > 0;
  }
}
