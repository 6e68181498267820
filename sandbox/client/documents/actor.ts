import { type Data, mergeObject } from "../../shared/objects.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG, CONST } from "../core/config.ts";
import { generation } from "../core/release.ts";
import type { Schema } from "../data/container-fields.ts";
import { EmbeddedDataField } from "../data/model-fields.ts";
import { game } from "../game/game.ts";
import type { ActiveEffect } from "./active-effect.ts";
import * as common from "./common-fields.ts";
import { Document } from "./document.ts";
import { applyEffect } from "./effect-changes.ts";
import { EmbeddedCollectionField } from "./embedded.ts";
import type { Item } from "./item.ts";
import { PrototypeToken } from "./prototype-token.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Actor extends Document {
  static override readonly documentName = "Actor";

  declare type: string;
  declare img: string;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare prototypeToken: PrototypeToken;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...common.identity(),
      ...common.subtype("Actor"),
      name: common.name(),
      img: common.image((data: Data) => (this.implementation as typeof Actor).getDefaultArtwork(data).img),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
      folder: common.reference(),
      sort: common.integer(),
      ownership: common.ownership(),
    };
  }

  static getDefaultArtwork(_data: Data) {
    return { img: CONST.DEFAULT_TOKEN, texture: { src: CONST.DEFAULT_TOKEN } };
  }

  /** The unlinked token whose own actor this is. */
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return this.token !== null;
  }

  get itemTypes(): Record<string, Item[]> {
    const types = common.subtypesOf("Item");
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  get appliedEffects(): ActiveEffect[] {
    const transferred = this.items.contents.flatMap((item) => item.effects.filter((effect) => effect.transfer));
    return [...this.effects, ...transferred].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  override getUserLevel(user: User = game.user): number {
    return this.token ? (this.token.baseActor?.getUserLevel(user) ?? 0) : super.getUserLevel(user);
  }

  override prepareData(): void {
    this.statuses = new Set();
    super.prepareData();
    if (generation === 14) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(generation === 14 ? "initial" : undefined);
  }

  applyActiveEffects(phase?: string): void {
    for (const effect of this.appliedEffects) applyEffect(this, effect, phase);
    for (const effect of this.appliedEffects) for (const status of effect.statuses) this.statuses.add(status);
  }

  getRollData(): object {
    return this.system ?? {};
  }

  /** Its tokens in the scene on view, as canvas objects unless `asDocuments`. */
  getActiveTokens(linkedOnly = false, asDocuments = false): object[] {
    const tokens = (game.scenes.viewed?.tokens.contents ?? []).filter((token) =>
      this.token ? token === this.token : token.actorId === this.id && (token.actorLink || !linkedOnly),
    );
    return tokens.flatMap((token) => (token.object ? [asDocuments ? token : token.object] : []));
  }

  getTokenDocument(data: Data = {}, context: { parent?: Document | null } = {}): Promise<TokenDocument> {
    const prototype = this.prototypeToken.toObject();
    const source = mergeObject({ ...prototype, name: this.prototypeToken.name || this.name, actorId: this.id }, data);
    return Promise.resolve(new CONFIG.Token.documentClass(source, context) as TokenDocument);
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ) {
    const effect = await (CONFIG.ActiveEffect.documentClass as typeof ActiveEffect).fromStatusEffect(statusId);
    const existing = this.effects.filter(({ id, statuses }) =>
      effect.id ? id === effect.id : statuses.size === 1 && statuses.has(statusId),
    );
    if (existing.length) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map(({ id }) => id),
      );
      return false;
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }

  override async _preCreate(data: Data, options: Data, user: User) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const src = texture.src === CONST.DEFAULT_TOKEN ? this.img : texture.src;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
    return undefined;
  }
}
