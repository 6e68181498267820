import { SECONDS } from "../rules/terms.ts";
import { UltenorActor } from "./actor.ts";
import { UltenorCombat, UltenorCombatant } from "./combat.ts";
import { UltenorItem } from "./item.ts";
import { registerStatuses } from "./statuses.ts";
import { UltenorTokenDocument } from "./token.ts";

declare module "fvtt-types/configuration" {
  interface DocumentClassConfig {
    Actor: typeof UltenorActor<Actor.SubType>;
    Item: typeof UltenorItem<Item.SubType>;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: UltenorActor<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: UltenorItem<SubType>;
  }
}

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = UltenorActor;
  CONFIG.Item.documentClass = UltenorItem;
  CONFIG.Combat.documentClass = UltenorCombat;
  CONFIG.Combatant.documentClass = UltenorCombatant;
  CONFIG.Token.documentClass = UltenorTokenDocument;
  CONFIG.time.roundTime = SECONDS.round;
  registerStatuses();
}
