import { MODIFIER_TARGETS, type ModifierTarget, SKILL_TARGETS } from "../../rules/terms.ts";
import { bonus, choice, text, whole } from "../fields.ts";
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

const ACTIVATIONS = ["passive", "roll"] as const;

/** The manoeuvres that only a trait allows. */
export const GRANTS = ["none", "ambidestria", "esconjurar"] as const;

export const isOfSkills = ({ target }: { target: ModifierTarget }): boolean =>
  SKILL_TARGETS.some((id) => id === target);

const schema = () => ({
  ...itemSchema(),
  kind: choice(TRAIT_KINDS, "talento"),
  /** The modifiers of one that is rolled for apply only from a success, for this round and `rounds` more. */
  activation: choice(ACTIVATIONS, "passive"),
  rounds: whole(0),
  /** What activating it costs. */
  virtude: whole(0),
  grants: choice(GRANTS, "none"),
  modifiers: new ArrayField(new SchemaField({ target: choice(MODIFIER_TARGETS, "rolls"), amount: bonus() })),
  /** The slug of the one skill that its modifiers to skills and ranks count for; blank for every skill. */
  skill: text(),
});

export class TraitData extends ItemData<ReturnType<typeof schema>> {
  static override defineSchema() {
    return schema();
  }

  /** Its modifiers, as the rules take them. */
  get given(): { target: ModifierTarget; amount: number; only?: string }[] {
    return this.modifiers.map(({ target, amount }) => ({
      ...{ target, amount },
      ...(this.skill && isOfSkills({ target }) && { only: this.skill }),
    }));
  }
}
