import { type ActorSchema, actorSchema } from "./schema.ts";

class ActorData extends foundry.abstract.TypeDataModel<ActorSchema, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["ULTENOR.Actor"];

  override prepareDerivedData(): void {
    const { mana, energiaVital } = this.resources;
    mana.max ??= this.attributes.intelecto;
    mana.value ??= mana.max;
    energiaVital.max ??= this.attributes.forca;
    energiaVital.value ??= energiaVital.max;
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
