/* global foundry, CONFIG, Hooks, game, Actor, Combat */
const { fields } = foundry.data;

/** What has happened on this client, in order. */
const events = (globalThis.events = []);

class Hero extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["FIXTURE.Hero"];

  static defineSchema() {
    return {
      slug: new fields.StringField({ required: true }),
      health: new fields.NumberField({ required: true, nullable: false, integer: true, min: 0, max: 20, initial: 10 }),
      hand: new fields.StringField({ required: true, choices: ["left", "right"], initial: "right" }),
      tags: new fields.SetField(new fields.StringField()),
      notes: new fields.HTMLField(),
    };
  }

  prepareDerivedData() {
    this.load = this.parent.items.reduce((total, item) => total + item.system.weight, 0);
  }
}

class Tool extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { weight: new fields.NumberField({ required: true, nullable: false, initial: 1 }) };
  }
}

/** A subclass that records each call of the named methods. */
function recording(Base, methods) {
  const Recorder = class extends Base {};
  for (const method of methods) {
    Recorder.prototype[method] = function (...args) {
      events.push(method);
      return Base.prototype[method].apply(this, args);
    };
  }
  return Recorder;
}

for (const hook of ["init", "i18nInit", "setup", "ready", "preUpdateActor", "updateActor", "createItem"]) {
  Hooks.on(hook, () => void events.push(hook));
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Item.dataModels.tool = Tool;
  CONFIG.Actor.documentClass = recording(Actor, ["_preUpdate", "_onUpdate", "_onCreateDescendantDocuments"]);
  CONFIG.Combat.documentClass = recording(Combat, ["_onStartRound", "_onEndRound", "_onStartTurn", "_onEndTurn"]);
  CONFIG.time.roundTime = 10;
  for (const scope of ["world", "user", "client"]) {
    const onChange = (value) => events.push(`${scope}=${value}`);
    game.settings.register("fixture", scope, { scope, type: Number, default: 1, onChange });
  }
});
