import { basicSkills } from "../compendia/stock.ts";
import { labelFor, tokenLabelFor } from "../data/identity.ts";
import { nameOf, t } from "../i18n.ts";
import { toggleStatus } from "../play/toggle-status.ts";
import type { Exposure } from "../rules/hazards/exposure.ts";
import type { Model } from "../rules/model/model.ts";
import type { Location } from "../rules/terms.ts";
import type { Body } from "../rules/wounds/body-state.ts";
import type { Party } from "../secrets.ts";
import { systemPath } from "../system.ts";
import { bodyAsSeen, type Viewpoint } from "./as-seen.ts";
import { fillBlanks, followBlanks } from "./blanks.ts";
import { toggledElsewhere } from "./influences.ts";
import type { ItemType } from "./item.ts";
import { bodyOf, exposuresOf, modelOf } from "./snapshot.ts";
import { TOGGLED_STATUSES } from "./statuses.ts";

export class UltenorActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  /** Its facts, and what follows from them at the current world time. All are set as it is prepared. */
  declare body: Body;
  declare exposures: Exposure[];
  declare model: Model;

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = systemPath(`assets/types/${data?.type === "character" ? "character" : "creature"}.svg`);
    return { img, texture: { src: img } };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    if (this.isUltenor) fillBlanks(this);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (!this.isUltenor) return;
    followBlanks(this);
    this.name = nameOf(labelFor(this._source.name, this.system));
    this.body = bodyOf(this);
    this.exposures = exposuresOf(this);
    this.model = modelOf(this, this.body, game.time.worldTime);
    const { level } = this.model.state;
    // For modules and macros. Tokens draw the level themselves, so it needs no effect and no write.
    if (level !== "none") this.statuses.add(level);
  }

  /** False for a type that a module adds, which has none of our data. */
  get isUltenor(): boolean {
    return ["character", "creature"].includes(this.type);
  }

  get party(): Party {
    const label = tokenLabelFor(this.token?._source.name ?? this._source.name, this.system);
    return { uuid: this.uuid, ...label, npc: !this.hasPlayerOwner };
  }

  modelAt(viewpoint: Viewpoint): Model {
    return modelOf(this, bodyAsSeen(this, viewpoint), viewpoint.at, viewpoint.unseen);
  }

  itemsOf<Type extends ItemType>(type: Type): Item.OfType<Type>[] {
    // The typings can't narrow an item by a type that is generic.
    return this.items.contents.filter((item): boolean => item.type === type) as never;
  }

  skill(slug: string): Item.OfType<"skill"> | undefined {
    return this.itemsOf("skill").find((item) => item.system.slug === slug);
  }

  locationName(location: Location | null): string {
    return (location && this.system.locationNames[location]) || t(`Location.${location ?? "wholeBody"}`);
  }

  override async toggleStatusEffect(id: string, options?: Actor.ToggleStatusEffectOptions) {
    if (await toggledElsewhere(this, id, options?.active ?? undefined)) return undefined;
    const status = TOGGLED_STATUSES.find((ours) => ours === id);
    if (!status || !this.isUltenor) return super.toggleStatusEffect(id, options);
    await toggleStatus(this, status, options?.active ?? undefined);
    return undefined;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // An actor that is imported or copied comes with its own.
    if (!this.isUltenor || this.items.size > 0) return undefined;
    // Foundry's default is hostile, and models on one side can't charge each other.
    const hero = { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, sight: { enabled: true } };
    const prototypeToken = this.type === "character" && !data.prototypeToken ? hero : {};
    this.updateSource({ items: await basicSkills(), prototypeToken });
    return undefined;
  }
}
