/**
 * Checks pack sources against the system's own data models, so that no field, choice or default is listed twice.
 * The models are written for Foundry, so they are loaded over field classes that only note what they were given.
 */

export type Data = Record<string, unknown>;

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

interface Options {
  initial?: unknown;
  nullable?: boolean;
  choices?: string[];
  integer?: boolean;
  min?: number;
  max?: number;
}

export type Field =
  | { kind: "number" | "string" | "boolean"; options: Options }
  | { kind: "schema"; fields: Record<string, Field>; options?: Options }
  | { kind: "array"; element: Field };

/** A class whose instances are the plain description that `describe` makes of the constructor's arguments. */
const noting = (describe: (...given: never[]) => Field) =>
  function (...given: never[]) {
    return describe(...given);
  };

const FIELD_CLASSES = {
  NumberField: noting((options: Options) => ({ kind: "number", options })),
  StringField: noting((options: Options) => ({ kind: "string", options })),
  HTMLField: noting((options: Options) => ({ kind: "string", options })),
  BooleanField: noting((options: Options) => ({ kind: "boolean", options })),
  SchemaField: noting((fields: Record<string, Field>, options?: Options) => ({ kind: "schema", fields, options })),
  ArrayField: noting((element: Field) => ({ kind: "array", element })),
};

/** The types that a pack may hold: the file under `module/` and the class that define each. */
const MODELS = {
  character: ["data/actor/models", "CharacterData"],
  creature: ["data/actor/models", "CreatureData"],
  duellist: ["variants/duel/data", "DuellistData"],
  skill: ["data/item/skill", "SkillData"],
  weapon: ["data/item/weapon", "WeaponData"],
  armour: ["data/item/armour", "ArmourData"],
  gear: ["data/item/gear", "GearData"],
  trait: ["data/item/trait", "TraitData"],
  spell: ["data/item/spell", "SpellData"],
  poison: ["data/item/hazard", "PoisonData"],
  disease: ["data/item/hazard", "DiseaseData"],
  combatCondition: ["variants/conditions/data", "CombatConditionData"],
} as const;

type Models = Partial<Record<string, { defineSchema(): Record<string, Field> }>>;

/** The schema of `system`, by document type. */
export async function loadSchemas(): Promise<Map<string, Field>> {
  Reflect.set(globalThis, "foundry", { data: { fields: FIELD_CLASSES }, abstract: { TypeDataModel: Object } });
  try {
    const schemas = new Map<string, Field>();
    for (const [type, [file, name]] of Object.entries(MODELS)) {
      // A computed path keeps the models, which need Foundry's typings, out of the tools' type check.
      const model = ((await import(new URL(`../../module/${file}.ts`, import.meta.url).href)) as Models)[name];
      if (!model) throw new Error(`module/${file}.ts does not export ${name}.`);
      schemas.set(type, { kind: "schema", fields: model.defineSchema() });
    }
    return schemas;
  } finally {
    Reflect.deleteProperty(globalThis, "foundry");
  }
}

/** The whole value of a field: what is `given`, checked, over `base`, over the field's default. */
export function complete(field: Field, given: unknown, path: string, base?: unknown): unknown {
  const refuse = (expected: string): never => {
    throw new Error(`${path} must be ${expected}, not ${JSON.stringify(given)}`);
  };
  if (field.kind === "schema") {
    if (given === undefined && !base && field.options?.initial === null) return null;
    const data = given === undefined ? {} : isData(given) ? given : refuse("a map of fields");
    const names = Object.keys(field.fields);
    const stray = Object.keys(data).find((name) => !names.includes(name));
    if (stray !== undefined) throw new Error(`${path} has no field "${stray}"; it has ${names.join(", ")}`);
    return Object.fromEntries(
      Object.entries(field.fields).map(([name, child]) => [
        name,
        complete(child, data[name], `${path}.${name}`, isData(base) ? base[name] : undefined),
      ]),
    );
  }
  if (field.kind === "array") {
    if (given === undefined) return base ?? [];
    if (!Array.isArray(given)) return refuse("a list");
    return given.map((element, index) => complete(field.element, element, `${path}[${index}]`));
  }
  const { initial, nullable, choices, integer, min = -Infinity, max = Infinity } = field.options;
  if (given === undefined) return base === undefined ? initial : base;
  if (given === null && nullable) return null;
  if (choices && !choices.some((choice) => choice === given)) refuse(`one of ${choices.join(", ")}`);
  if (typeof given !== field.kind) refuse(`a ${field.kind}`);
  if (typeof given === "number" && (!(given >= min && given <= max) || (integer && !Number.isInteger(given)))) {
    refuse(`a ${integer ? "whole " : ""}number from ${min} to ${max}`);
  }
  return given;
}
