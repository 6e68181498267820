/** An optional rule set: its switch, and its compendia, which are hidden while that is off. Nothing stored is ever touched. */
import { redrawEverything } from "../apps/redraw.ts";
import { offerPacksWhile } from "../compendia/visible.ts";
import { SYSTEM_ID } from "../system.ts";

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

export const variantOf = (type: unknown): Variant | undefined =>
  variants.find(({ actorTypes = [], itemTypes = [] }) => [...actorTypes, ...itemTypes].some((own) => own === type));

export function hidePacksThatAreOff(): void {
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    for (const shown of directories) if (!shown.isConnected) directories.delete(shown);
    directories.add(element);
    hidePacks();
  });
}
