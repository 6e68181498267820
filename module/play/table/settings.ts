/** The table's world settings. Its many lengths are stored together, and only those that differ from the default. */
import { DEFAULT_TEMPLATE_SIZES, type TemplateSizes } from "../../rules/table/template-kinds.ts";
import { DEFAULT_TABLE_RULES, type TableRules } from "../../rules/table/types.ts";
import { SIZES } from "../../rules/terms.ts";
import { SYSTEM_ID } from "../../system.ts";
import { isToScale, pixelsPerCm } from "./scene.ts";

const { diameters, contact, controlZone, chargeFactor } = DEFAULT_TABLE_RULES;

/** House defaults, all of them. */
export const DEFAULT_FIGURES = {
  ...diameters,
  contact,
  controlZone,
  chargeFactor,
  taxa: 15,
  ...DEFAULT_TEMPLATE_SIZES,
};
export type FigureName = keyof typeof DEFAULT_FIGURES;
export type Figures = Readonly<Record<FigureName, number>>;

// `Object.keys` forgets the keys' type.
export const FIGURE_NAMES = Object.keys(DEFAULT_FIGURES) as FigureName[];

/** Tokens stand on whole pixels, so on a coarse map bases that touch can be this far apart. */
const CONTACT_PIXELS = 1.5;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "ultenor.tableFigures": Partial<Record<FigureName, number>>;
    "ultenor.wholeBaseInRange": boolean;
    "ultenor.wholeBaseUnderTemplate": boolean;
  }
}

let current: { figures: Figures; rules: TableRules } | undefined;

export function limitsOf(name: FigureName): { min: number; max: number } {
  if (name.endsWith("Angle")) return { min: 1, max: 360 };
  if (name === "chargeFactor") return { min: 1, max: 10 };
  return { min: ["contact", "controlZone", "taxa"].includes(name) ? 0 : 0.1, max: name === "contact" ? 5 : 500 };
}

function read(): NonNullable<typeof current> {
  const stored = game.settings.get(SYSTEM_ID, "tableFigures");
  const figures = { ...DEFAULT_FIGURES };
  for (const name of FIGURE_NAMES) {
    const [value, { min, max }] = [stored[name], limitsOf(name)];
    // A macro can store anything.
    if (typeof value === "number" && value >= min && value <= max) figures[name] = value;
  }
  const rules = {
    diameters: { ...diameters },
    contact: figures.contact,
    controlZone: figures.controlZone,
    chargeFactor: figures.chargeFactor,
    wholeBaseInRange: game.settings.get(SYSTEM_ID, "wholeBaseInRange"),
    wholeBaseUnderTemplate: game.settings.get(SYSTEM_ID, "wholeBaseUnderTemplate"),
  };
  for (const size of SIZES) rules.diameters[size] = figures[size];
  return { figures, rules };
}

/** The same object until a setting changes. */
export const tableFigures = (): Figures => (current ??= read()).figures;

export const templateSizes = (): TemplateSizes => tableFigures();

/** Pass the scene wherever contact is judged, since a coarse map widens the tolerance. */
export function tableRules(scene?: Scene.Implementation | null): TableRules {
  const { rules } = (current ??= read());
  if (!scene || !isToScale(scene)) return rules;
  return { ...rules, contact: Math.max(rules.contact, CONTACT_PIXELS / pixelsPerCm(scene)) };
}

export async function saveFigures(figures: Figures): Promise<void> {
  const changed = FIGURE_NAMES.filter((name) => figures[name] !== DEFAULT_FIGURES[name]);
  await game.settings.set(SYSTEM_ID, "tableFigures", Object.fromEntries(changed.map((name) => [name, figures[name]])));
}

/** `changed` runs on every client when one of them changes. */
export function registerTableSettings(changed: () => void): void {
  const onChange = (): void => {
    current = undefined;
    changed();
  };
  const world = { scope: "world" as const, onChange };
  game.settings.register(SYSTEM_ID, "tableFigures", { ...world, config: false, type: Object, default: {} });
  for (const key of ["wholeBaseInRange", "wholeBaseUnderTemplate"] as const) {
    const text = { name: `ULTENOR.Setting.${key}.name`, hint: `ULTENOR.Setting.${key}.hint` };
    const initial = DEFAULT_TABLE_RULES[key];
    game.settings.register(SYSTEM_ID, key, { ...world, ...text, config: true, type: Boolean, default: initial });
  }
}
