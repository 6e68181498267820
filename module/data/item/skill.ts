import { ATTRIBUTES } from "../../rules/terms.ts";
import { choice, whole } from "../fields.ts";
import { ItemData, itemSchema } from "./base.ts";

const SKILL_KINDS = ["arquetipo", "comum", "incomum"] as const;

/** The slugs of the skills that the rules call for by name. */
export const SKILLS = {
  unarmed: "luta-corporal",
  unarmedBlock: "bloqueio-luta-corporal",
  armedBlock: "bloqueio-com-armas",
  dodge: "desvio",
  firstAid: "primeiros-socorros",
} as const;

const schema = () => ({
  ...itemSchema(),
  attribute: choice(ATTRIBUTES, "agilidade"),
  kind: choice(SKILL_KINDS, "comum"),
  rank: whole(0, 0, 5),
});

export class SkillData extends ItemData<ReturnType<typeof schema>> {
  static override defineSchema() {
    return schema();
  }
}
