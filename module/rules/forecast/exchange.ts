/** One blow between two contenders: it gathers what `engage` takes, and stores what `strike` gives. */
import { UNARMED } from "../attack/arms.ts";
import { engage, type Guard, strike } from "../attack/blow.ts";
import { DEFENCE_SKILLS, defenceSkillOf, guardOf } from "../attack/guard.ts";
import { type Harm, replacedBy, victimFrom } from "../attack/harm.ts";
import { defenceModifiers, situationFrom } from "../attack/situation.ts";
import { byKey } from "../by-key.ts";
import { type Dice, run } from "../dice/sources.ts";
import { nextActionPenalty } from "../fight/actions.ts";
import { hasStatus } from "../fight/statuses.ts";
import { holdingTest, isInHand } from "../model/hands.ts";
import { wearFrom } from "../resources/durability.ts";
import { lodgedIndex } from "../wounds/inflict.ts";
import type { Contender } from "./contender.ts";
import type { Weapon, WorldRules } from "./encounter.ts";

/** Face to face, in the open. */
const OPEN_GROUND = situationFrom(null);

function guardOn(target: Contender, ranged: boolean, rules: WorldRules): Guard | null {
  const { model, used, weapons, stuck, entrant } = target;
  const skills = byKey(DEFENCE_SKILLS, (name) => entrant.skills[name] && target.skill(entrant.skills[name]));
  const blocks = (weapon: Weapon): boolean =>
    weapon.hands.length > 0 && weapon.durability > 0 && weapon !== stuck?.weapon && isInHand(weapon, model.state);
  return guardOf(
    { model, policy: entrant.policy, used, skills },
    defenceSkillOf(model, ranged, () => weapons.some(blocks)),
    rules,
  );
}

function suffer(target: Contender, attacker: Contender, weapon: Weapon | undefined, harm: Harm, rules: WorldRules) {
  const { type, magical } = weapon?.arms ?? UNARMED;
  const melee = !weapon?.ranged;
  // Only a weapon that is still in hand as it strikes wears, or can stay in the wound.
  const held = melee && weapon?.hands.length ? weapon : undefined;
  const wear = rules.wear && wearFrom(harm, target.model, magical);
  if (harm.wounds.length > 0) {
    const replaces = replacedBy(harm, type, target.body.wounds, { at: target.now, options: rules.wounds });
    const ids = target.addWounds(harm.wounds, replaces);
    const holding = target.body.wounds.find((wound) => ids.includes(wound.id) && lodgedIndex(wound, target.now) >= 0);
    if (held && holding) attacker.stuck = { weapon: held, victim: target, wound: holding.id };
    target.shaken ||= melee && harm.wounds.some(({ level }) => level !== "none");
  }
  if (!wear) return;
  if (held) held.durability--;
  if (wear.piece) target.wear(wear.piece, wear.location);
}

/** With no weapon, it is the unarmed blow. The attacker's action is the caller's to count. */
export function exchange(
  attacker: Contender,
  target: Contender,
  weapon: Weapon | undefined,
  rules: WorldRules,
  dice: Dice,
): void {
  const ranged = weapon?.ranged ?? false;
  const surprise = { already: hasStatus(target.state, "surprised"), lowersPassive: rules.surpriseLowersPassive };
  const { passive, rolled } = defenceModifiers(ranged ? "direct" : "melee", OPEN_GROUND, surprise);
  const { toHit, impact } = engage({
    attacker: attacker.model,
    target: target.model,
    arms: weapon?.arms ?? UNARMED,
    skill: attacker.skill(weapon?.skill ?? attacker.entrant.skills.unarmed),
    guard: guardOn(target, ranged, rules),
    extra: { attack: nextActionPenalty(attacker.used, rules.actions), passive, rolled },
  });
  toHit.twin = !ranged && weapon?.double;
  const grip = weapon && holdingTest(attacker.model, weapon.hands, rules.difficulties);
  const victim = victimFrom(target.body, impact.type, target.now, rules.wounds);
  const { attack, harm } = run(strike({ grip, toHit, impact, victim }), dice);
  if (attack?.defence) target.used++;
  if (attack && weapon?.shots) weapon.shots--;
  if (harm) suffer(target, attacker, weapon, harm, rules);
}
