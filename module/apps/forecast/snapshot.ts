/** Reads actors as they stand, and the world's settings, into the plain data that a forecast takes. */
import { SKILLS } from "../../data/item/skill.ts";
import { initiativeOf } from "../../documents/initiative.ts";
import { carried, pieceOf } from "../../documents/snapshot.ts";
import { readyWeapons } from "../../play/fight/hands.ts";
import { careSetting } from "../../play/healing/settings.ts";
import { courageDifficulty, roundSetting } from "../../play/rounds/settings.ts";
import { shotsLeft } from "../../play/supplies.ts";
import { armsOf, learntBy, lodgedIn } from "../../play/weapons.ts";
import { UNTRAINED } from "../../rules/attack/arms.ts";
import { DEFENCE_SKILLS } from "../../rules/attack/guard.ts";
import { byKey } from "../../rules/by-key.ts";
import type { Entrant, Weapon, WorldRules } from "../../rules/forecast/encounter.ts";
import { defenceRules, difficulties, rolledRank, setting, woundOptions } from "../../settings.ts";

function weaponsOf(actor: Actor.Implementation): Weapon[] {
  return readyWeapons(actor)
    .filter((weapon) => weapon.system.area.template === "none" && !lodgedIn(weapon))
    .map((weapon) => {
      const { skill, range, thrown, double, durability } = weapon.system;
      // With everyone in reach, a weapon that can stab is kept in hand.
      const ranged = range > 0 && !thrown;
      return {
        ...carried(weapon, actor.system.primaryHand),
        arms: armsOf(weapon),
        skill: learntBy(actor, skill) ?? (skill ? null : UNTRAINED),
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
    .map((item) => ({ ...pieceOf(item), ...carried(item, primaryHand) }));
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
      unarmed: learntBy(actor, SKILLS.unarmed) ?? UNTRAINED,
      ...byKey(DEFENCE_SKILLS, (name) => learntBy(actor, SKILLS[name])),
    },
    policy: defence === "never" ? defence : "best",
    tieBreak: initiativeOf(actor).tieBreak,
  };
}

export const worldRules = (): WorldRules => ({
  wounds: woundOptions(),
  ...defenceRules(),
  difficulties: difficulties(),
  initiativeDice: Number.parseInt(setting("initiativeDice"), 10),
  courage: roundSetting("courageTests") ? courageDifficulty() : null,
  highestRank: rolledRank(5),
  wear: setting("wear"),
  surpriseLowersPassive: setting("surpriseLowersPassive"),
  weakAfterParalysis: careSetting("weakAfterParalysis"),
});
