import { OWNERSHIP_LEVELS } from "../../shared/document-kinds.ts";
import { isGamemaster } from "../../shared/ownership.ts";
import { generation } from "../core/release.ts";
import { ObjectField, type Schema } from "../data/container-fields.ts";
import { deletion } from "../data/operators.ts";
import { game } from "../game/game.ts";
import type { Actor } from "./actor.ts";
import * as common from "./common-fields.ts";
import { Document } from "./document.ts";
import type { Macro } from "./macro.ts";

const SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

class TargetSet extends Set<{ id: string }> {
  get ids(): string[] {
    return [...this].map(({ id }) => id);
  }
}

export class User extends Document {
  static override readonly documentName = "User";

  declare role: number;
  declare color: string;
  declare hotbar: Record<number, string | undefined>;
  active = false;
  /** The canvas tokens that this user has targeted. */
  readonly targets = new TargetSet();

  static override defineSchema(): Schema {
    return {
      ...common.identity(),
      name: common.name(),
      role: common.integer(1),
      color: common.text("#888888"),
      character: common.reference(),
      hotbar: new ObjectField(),
    };
  }

  get character(): Actor | null {
    return game.actors.get(this._source.character as string | null) ?? null;
  }

  set character(_id: unknown) {
    // Initialising the field would hide the getter, which looks the actor up when it is asked for.
  }

  get isGM(): boolean {
    return isGamemaster(this.role);
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  /** By Foundry's default permissions. */
  can(permission: string): boolean {
    if (permission === "ACTOR_CREATE") return this.isGM;
    if (permission === "REGION_CREATE" && generation === 14) return true;
    throw new Error(`The sandbox has no permission "${permission}".`);
  }

  override getUserLevel(user: User = game.user): number {
    return user === this ? OWNERSHIP_LEVELS.OWNER : OWNERSHIP_LEVELS.NONE;
  }

  /** With no macro, empties the slot. With no slot, takes the first free one. */
  async assignHotbarMacro(
    macro: Macro | null,
    slot?: number | string | null,
    { fromSlot }: { fromSlot?: number } = {},
  ) {
    const target = Number(slot ?? SLOTS.find((free) => !this.hotbar[free]));
    if (!SLOTS.includes(target)) throw new Error(`The hotbar has no slot ${String(slot)}.`);
    const fill = (at: number, id?: string) => (id ? { [`hotbar.${at}`]: id } : deletion("hotbar", String(at)));
    const swapped = fromSlot && fromSlot !== target ? fill(fromSlot, this.hotbar[target]) : {};
    return this.update({ ...swapped, ...fill(target, macro?.id) });
  }
}
