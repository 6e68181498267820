import { bonus, choice, flag, html, text, whole, wholeOrNull } from "../../data/fields.ts";
import { identitySchema } from "../../data/identity.ts";
import { type Weapon, WEAPON_STATES } from "./rules/duellist.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

const MOST_DICE = 10;

/** House defaults. */
export const NEW_WEAPON: Weapon = {
  name: "",
  slug: "duel-weapon",
  state: "stowed",
  initiative: 5,
  attack: 10,
  parry: 8,
  dice: 1,
  bonus: 0,
};

const weapon = () =>
  new SchemaField({
    name: text(),
    slug: text(),
    state: choice(WEAPON_STATES, NEW_WEAPON.state),
    initiative: whole(NEW_WEAPON.initiative),
    attack: whole(NEW_WEAPON.attack),
    parry: whole(NEW_WEAPON.parry),
    dice: whole(NEW_WEAPON.dice, 1, MOST_DICE),
    bonus: bonus(),
  });

const schema = () => ({
  ...identitySchema(),
  pv: new SchemaField({ value: whole(20, -9999), max: whole(20, 1) }),
  endurance: wholeOrNull(),
  protection: whole(0),
  constitution: whole(10),
  speed: whole(8),
  rm: whole(0),
  wounds: whole(0),
  prone: flag(),
  beaten: flag(),
  ownDice: flag(),
  stumbles: new ArrayField(text()),
  weapons: new ArrayField(weapon()),
  notes: html(),
});

type Base = foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation>;

export class DuellistData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema() {
    return schema();
  }

  protected override async _preCreate(...[data, options, user]: Parameters<Base["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // One that is imported or copied comes with its own.
    if (!("prototypeToken" in data)) this.parent.updateSource({ prototypeToken: { actorLink: true } });
    if (this.weapons.length === 0) {
      this.parent.updateSource({ system: { weapons: [{ ...NEW_WEAPON, state: "held" }] } });
    }
    return undefined;
  }
}
