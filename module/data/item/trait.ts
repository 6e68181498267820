import { MODIFIER_TARGETS } from "../../rules/terms.ts";
import { bonus, choice } from "../fields.ts";
import { ItemData, itemSchema } from "./base.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

export const TRAIT_KINDS = [
  "caminho",
  "arquetipo",
  "especie",
  "ocupacao",
  "vivencia",
  "regional",
  "marca",
  "talento",
  "desvantagem",
] as const;

const schema = () => ({
  ...itemSchema(),
  kind: choice(TRAIT_KINDS, "talento"),
  modifiers: new ArrayField(new SchemaField({ target: choice(MODIFIER_TARGETS, "rolls"), amount: bonus() })),
});

export class TraitData extends ItemData<ReturnType<typeof schema>> {
  static override defineSchema() {
    return schema();
  }
}
