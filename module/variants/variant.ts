/** An optional rule set: its switch, and what is hidden while that is off. Nothing stored is ever touched. */
import { redrawEverything } from "../apps/redraw.ts";
import { offerPacksWhile } from "../compendia/visible.ts";
import { UltenorActor } from "../documents/actor.ts";
import { UltenorItem } from "../documents/item.ts";
import { SYSTEM_ID, systemPath } from "../system.ts";

export interface Variant {
  /** The key of its world setting, which `ULTENOR.Setting.<key>` names. */
  key: string;
  /** The names of its compendia in system.json. */
  packs: string[];
  actorTypes?: string[];
  itemTypes?: string[];
}

const variants: Variant[] = [];

// The typings take only the keys that they know, so one switch stands for all.
export const isOn = ({ key }: Variant): boolean => game.settings.get(SYSTEM_ID, key as "wear");

/** The compendium directory, and its pop-out. */
const directories = new Set<HTMLElement>();

/** Foundry has no way to hide a compendium from a GM, so its entry in the directory is hidden by a class. */
function hidePacks(): void {
  for (const variant of variants) {
    const entries = [...directories].flatMap((directory) =>
      variant.packs.flatMap((name) => [...directory.querySelectorAll(`[data-pack="${SYSTEM_ID}.${name}"]`)]),
    );
    for (const { classList } of entries) {
      for (const name of ["ultenor", "ultenor-switched-off"]) classList.toggle(name, !isOn(variant));
    }
  }
}

/** Registers its switch, which is off by default. `onChange` runs on every client. */
export function registerVariant(variant: Variant, onChange: () => void): void {
  const { key } = variant;
  variants.push(variant);
  offerPacksWhile(variant.packs, () => isOn(variant));
  // As in `isOn`.
  game.settings.register(SYSTEM_ID, key as "wear", {
    name: `ULTENOR.Setting.${key}.name`,
    hint: `ULTENOR.Setting.${key}.hint`,
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
    onChange: () => {
      hidePacks();
      redrawEverything();
      onChange();
    },
  });
}

const variantOf = (type: unknown): Variant | undefined =>
  variants.find(({ actorTypes = [], itemTypes = [] }) => [...actorTypes, ...itemTypes].some((own) => own === type));

/** The options of a create dialog, without the types that are switched off. */
function offering(all: readonly string[], options: object | undefined): object {
  // The typings can't tell, from the parameters alone, that a document has types.
  const { types: asked = all } = (options ?? {}) as { types?: string[] };
  const types = asked.filter((type) => {
    const variant = variantOf(type);
    return type !== "base" && (!variant || isOn(variant));
  });
  return { ...options, types };
}

type CreateDialog = Parameters<typeof Actor.createDialog>;
type CreateItem = Parameters<typeof Item.createDialog>;

class VariantActor<Type extends Actor.SubType = Actor.SubType> extends UltenorActor<Type> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    if (!data || !variantOf(data.type)) return super.getDefaultArtwork(data);
    const img = systemPath(`assets/types/${data.type}.svg`);
    return { img, texture: { src: img } };
  }

  static override createDialog(data?: CreateDialog[0], operation?: CreateDialog[1], options?: CreateDialog[2]) {
    return super.createDialog(data, operation, offering(this.TYPES, options));
  }
}

class VariantItem<Type extends Item.SubType = Item.SubType> extends UltenorItem<Type> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return data && variantOf(data.type)
      ? { img: systemPath(`assets/types/${data.type}.svg`) }
      : super.getDefaultArtwork(data);
  }

  static override createDialog(data?: CreateItem[0], operation?: CreateItem[1], options?: CreateItem[2]) {
    return super.createDialog(data, operation, offering(this.TYPES, options));
  }
}

export function hideWhatIsOff(): void {
  CONFIG.Item.documentClass = VariantItem;
  CONFIG.Actor.documentClass = VariantActor;
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    for (const shown of directories) if (!shown.isConnected) directories.delete(shown);
    directories.add(element);
    hidePacks();
  });
}
