import { labelFor } from "../data/identity.ts";
import { nameOf, translate } from "../i18n.ts";
import { orWarn } from "../refusal.ts";
import type { Label } from "../rules/parts.ts";
import { describeCondition, describeWound } from "../rules/wounds/describe.ts";
import { systemPath } from "../system.ts";
import { vetHazard } from "./hazards.ts";

export const ITEM_TYPES = [
  "skill",
  "weapon",
  "armour",
  "gear",
  "trait",
  "spell",
  "poison",
  "disease",
  "wound",
  "condition",
] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

export class UltenorItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const type = ITEM_TYPES.find((known) => known === data?.type) ?? "gear";
    return { img: systemPath(`assets/types/${type}.svg`) };
  }

  is<Wanted extends Item.SubType>(type: Wanted): this is UltenorItem<Wanted> {
    return (this.type as string) === type;
  }

  get label(): Label {
    return labelFor(this._source.name, this.system);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.name = shownNameOf(this);
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    giveSlug(this);
    return undefined;
  }

  protected override async _preUpdate(...[changes, options, user]: Parameters<Item["_preUpdate"]>) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const refused = (await orWarn(() => vetHazard(this, changes, user))) === null;
    // Its sheet goes back to the stored value.
    if (refused) this.render(false);
    return refused ? false : undefined;
  }
}

function shownNameOf(item: UltenorItem): string {
  const now = game.time.worldTime;
  if (item.is("wound")) return describeWound(item.system.fact, now, translate).title;
  return item.is("condition") ? describeCondition(item.system.fact, now, translate).title : nameOf(item.label);
}

/** A weapon finds its skill and its ammunition by slug, so one that a user makes needs one too, which its copies keep. */
function giveSlug(item: UltenorItem): void {
  if ((item.is("skill") || item.is("gear")) && !item.system.slug)
    item.updateSource({ system: { slug: foundry.utils.randomID() } });
}
