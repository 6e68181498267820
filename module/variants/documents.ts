/** The optional rule sets' types: their artwork, and their absence from the create dialogs while switched off. */
import { UltenorActor } from "../documents/actor.ts";
import { UltenorItem } from "../documents/item.ts";
import { systemPath } from "../system.ts";
import { isOn, variantOf } from "./variant.ts";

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

export function hideTypesThatAreOff(): void {
  CONFIG.Item.documentClass = VariantItem;
  CONFIG.Actor.documentClass = VariantActor;
}
