/** Reads actors as they stand, and the world's settings, into the plain data that a forecast takes. */
import { SKILLS } from "../../data/item/skill.ts";
import { initiativeOf } from "../../documents/initiative.ts";
import { blockOf, handsFor } from "../../documents/snapshot.ts";
import { readyWeapons } from "../../play/fight/hands.ts";
import { careSetting } from "../../play/healing/settings.ts";
import { roundSetting } from "../../play/rounds/settings.ts";
import { shotsLeft } from "../../play/supplies.ts";
import { armsOf, lodgedIn, skillOf } from "../../play/weapons.ts";
import { DIFFICULTY_NAMES } from "../../rules/dice/test.ts";
import type { Entrant, Weapon, WorldRules } from "../../rules/forecast/encounter.ts";
import { difficulties, setting, woundOptions } from "../../settings.ts";

function weaponsOf(actor: Actor.Implementation): Weapon[] {
  return readyWeapons(actor)
    .filter((weapon) => weapon.system.area.template === "none" && !lodgedIn(weapon))
    .map((weapon) => {
      const { skill, range, thrown, double, durability } = weapon.system;
      // With everyone in reach, a weapon that can stab is kept in hand.
      const ranged = range > 0 && !thrown;
      return {
        id: weapon.id ?? "",
        hands: handsFor(weapon, actor.system.primaryHand),
        arms: armsOf(weapon),
        skill: !skill || actor.skill(skill) ? skillOf(actor, skill) : null,
        ranged,
        double,
        durability: durability.value,
        shots: ranged || shotsLeft(weapon) === 0 ? shotsLeft(weapon) : null,
      };
    });
}

export function entrantOf(actor: Actor.Implementation, name: string, count: number): Entrant {
  const { stats, size, modifiers } = actor.model;
  const { primaryHand, defence } = actor.system;
  const armour = actor
    .itemsOf("armour")
    .filter(({ system }) => system.equipped)
    .map((item) => {
      const { magical, locations } = item.system;
      const hands = handsFor(item, primaryHand);
      return { id: item.id ?? "", ...item.label, hands, magical, block: blockOf(item.system), locations };
    });
  return {
    name,
    count,
    stats,
    size,
    modifiers,
    // Nobody is there to confirm a death.
    body: { ...actor.body, deathNeedsConfirmation: false },
    armour,
    weapons: weaponsOf(actor),
    skills: {
      unarmed: skillOf(actor, SKILLS.unarmed),
      armedBlock: skillOf(actor, SKILLS.armedBlock),
      unarmedBlock: skillOf(actor, SKILLS.unarmedBlock),
      dodge: actor.skill(SKILLS.dodge) ? skillOf(actor, SKILLS.dodge) : null,
    },
    policy: defence === "never" ? defence : "best",
    tieBreak: initiativeOf(actor).tieBreak,
  };
}

export const worldRules = (): WorldRules => ({
  wounds: woundOptions(),
  actions: { free: setting("freeActions"), most: setting("mostActions") },
  difficulties: difficulties(),
  initiativeDice: Number.parseInt(setting("initiativeDice"), 10),
  courage: roundSetting("courageTests") ? (DIFFICULTY_NAMES[roundSetting("courageLevel") - 1] ?? "facil") : null,
  wear: setting("wear"),
  keepBetterDefence: setting("keepBetterDefence"),
  sizeOnRolledDefence: setting("sizeOnRolledDefence"),
  surpriseLowersPassive: setting("surpriseLowersPassive"),
  weakAfterParalysis: careSetting("weakAfterParalysis"),
});
