/** An optional rule set: its switch, and what is hidden while that is off. Nothing stored is ever touched. */
import { redrawEverything } from "../apps/redraw.ts";
import { UltenorActor } from "../documents/actor.ts";
import { SYSTEM_ID, systemPath } from "../system.ts";

export interface Variant {
  /** The key of its world setting, which `ULTENOR.Setting.<key>` names. */
  key: string;
  /** The names of its compendia in system.json. */
  packs: string[];
  actorTypes?: string[];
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
  variants.find(({ actorTypes }) => actorTypes?.some((own) => own === type));

type CreateDialog = Parameters<typeof Actor.createDialog>;

class VariantActor<Type extends Actor.SubType = Actor.SubType> extends UltenorActor<Type> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    if (!data || !variantOf(data.type)) return super.getDefaultArtwork(data);
    const img = systemPath(`assets/types/${data.type}.svg`);
    return { img, texture: { src: img } };
  }

  static override createDialog(data?: CreateDialog[0], operation?: CreateDialog[1], options?: CreateDialog[2]) {
    // The typings can't tell, from the parameters alone, that actors have types. Hence both casts.
    const { types: asked = this.TYPES } = (options ?? {}) as { types?: string[] };
    const types = asked.filter((type) => {
      const variant = variantOf(type);
      return type !== "base" && (!variant || isOn(variant));
    });
    return super.createDialog(data, operation, { ...options, types } as never);
  }
}

export function hideWhatIsOff(): void {
  CONFIG.Actor.documentClass = VariantActor;
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    for (const shown of directories) if (!shown.isConnected) directories.delete(shown);
    directories.add(element);
    hidePacks();
  });
}
