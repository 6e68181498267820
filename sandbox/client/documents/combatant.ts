import { OWNERSHIP_LEVELS } from "../../shared/document-kinds.ts";
import { CONFIG, CONST } from "../core/config.ts";
import { type DocumentRoll, shell } from "../core/shell.ts";
import type { Schema } from "../data/container-fields.ts";
import { game } from "../game/game.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import * as common from "./common-fields.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends Document {
  static override readonly documentName = "Combatant";

  declare readonly parent: Combat | null;
  declare img: string | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...common.identity(),
      ...common.subtype("Combatant"),
      name: common.text(),
      img: common.image(),
      actorId: common.reference(),
      tokenId: common.reference(),
      sceneId: common.reference(),
      initiative: common.nullableNumber(),
      hidden: common.flag(),
      defeated: common.flag(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED ?? ""));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP_LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "?";
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }

  _getInitiativeFormula(): string {
    const formula = CONFIG.Combat.initiative.formula ?? game.system.initiative;
    if (!formula) throw new Error("The system has no initiative formula.");
    return formula;
  }

  getInitiativeRoll(formula?: string | null): DocumentRoll {
    return shell.createRoll(formula ?? this._getInitiativeFormula(), this.actor?.getRollData() ?? {});
  }
}
