import { t } from "../../i18n.ts";
import { LOCATIONS } from "../../rules/terms.ts";
import { type ActorSchema, actorSchema } from "./schema.ts";

class ActorData extends foundry.abstract.TypeDataModel<ActorSchema, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["ULTENOR.Actor"];

  override prepareDerivedData(): void {
    if (this.anatomy === "humanoid") return;
    // Derived, so that each reader gets them in their own language.
    for (const location of LOCATIONS) this.locationNames[location] ||= t(`AnatomyLocation.${this.anatomy}.${location}`);
  }
}

export class CharacterData extends ActorData {
  static override defineSchema(): ActorSchema {
    return actorSchema("ask");
  }
}

export class CreatureData extends ActorData {
  static override defineSchema(): ActorSchema {
    return actorSchema("best");
  }
}
