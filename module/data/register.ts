import { CharacterData, CreatureData } from "./actor/models.ts";
import { ArmourData } from "./item/armour.ts";
import { ConditionData, WoundData } from "./item/facts.ts";
import { GearData } from "./item/gear.ts";
import { DiseaseData, PoisonData } from "./item/hazard.ts";
import { SpellData } from "./item/spell.ts";
import { SkillData } from "./item/skill.ts";
import { TraitData } from "./item/trait.ts";
import { WeaponData } from "./item/weapon.ts";
import { AnswerData } from "./message/answer.ts";
import { CardData } from "./message/card.ts";

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: { character: typeof CharacterData; creature: typeof CreatureData };
    Item: {
      skill: typeof SkillData;
      weapon: typeof WeaponData;
      armour: typeof ArmourData;
      gear: typeof GearData;
      trait: typeof TraitData;
      spell: typeof SpellData;
      poison: typeof PoisonData;
      disease: typeof DiseaseData;
      wound: typeof WoundData;
      condition: typeof ConditionData;
    };
    ChatMessage: { card: typeof CardData; answer: typeof AnswerData };
  }
}

export function registerDataModels(): void {
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterData, creature: CreatureData });
  Object.assign(CONFIG.Item.dataModels, {
    skill: SkillData,
    weapon: WeaponData,
    armour: ArmourData,
    gear: GearData,
    trait: TraitData,
    spell: SpellData,
    poison: PoisonData,
    disease: DiseaseData,
    wound: WoundData,
    condition: ConditionData,
  });
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardData, answer: AnswerData });
}
