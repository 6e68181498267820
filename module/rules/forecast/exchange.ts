/** One blow between two contenders: it gathers what `engage` takes, and stores what `strike` gives. */
import { UNARMED, UNTRAINED } from "../attack/arms.ts";
import { engage, type Guard, strike } from "../attack/blow.ts";
import { armouredAt, WEAR_THRESHOLD } from "../attack/damage.ts";
import type { Harm, Victim } from "../attack/harm.ts";
import { defenceModifiers, situationFrom } from "../attack/situation.ts";
import { type Dice, run } from "../dice/sources.ts";
import type { Test } from "../dice/test.ts";
import { nextActionPenalty } from "../fight/actions.ts";
import { hasStatus } from "../fight/statuses.ts";
import { checkTest } from "../model/checks.ts";
import { pieceAt } from "../model/figures.ts";
import { significant } from "../parts.ts";
import { type DamageType, type Location, LOCATIONS } from "../terms.ts";
import { accumulation, lodgedIndex } from "../wounds/inflict.ts";
import { type Contender, isInHand } from "./contender.ts";
import type { Weapon, WorldRules } from "./encounter.ts";

/** Face to face, in the open. */
const OPEN_GROUND = situationFrom(null);

/** The test to hold a weapon, if a wound calls for one. */
export function gripTest({ model }: Contender, { hands }: Weapon, rules: WorldRules): Test | undefined {
  const check = model.state.checks.holding.find(({ side }) => hands.some((hand) => side === hand || side === "both"));
  return check && checkTest(model, check, rules.difficulties);
}

function guardOf(target: Contender, ranged: boolean, rules: WorldRules): Guard | null {
  const { policy, skills } = target.entrant;
  const { state, armour } = target.model;
  if (policy === "never" || state.cannotAct || target.used >= rules.actions.most) return null;
  const effort = nextActionPenalty(target.used, rules.actions);
  const { keepBetterDefence: keepBetter, sizeOnRolledDefence: withSize } = rules;
  if (ranged) return { policy, keepBetter, withSize, skill: skills.dodge ?? UNTRAINED, parts: effort };
  const shield = Math.max(0, ...armour.map(({ block }) => block));
  const blocks = (weapon: Weapon): boolean =>
    weapon.hands.length > 0 && weapon.durability > 0 && weapon !== target.stuck?.weapon && isInHand(weapon, state);
  return {
    policy,
    keepBetter,
    withSize,
    skill: shield > 0 || target.weapons.some(blocks) ? skills.armedBlock : skills.unarmedBlock,
    parts: [...significant({ reason: "named", amount: shield }), ...effort],
    dodge: skills.dodge ? { skill: skills.dodge, parts: effort } : undefined,
  };
}

const earlierHit = ({ body, now }: Contender, type: DamageType, location: Location | null, rules: WorldRules) =>
  accumulation(body.wounds, { type, location, damage: 1, at: now }, rules.wounds);

function victimOf(target: Contender, type: DamageType, rules: WorldRules): Victim {
  const earlier = rules.wounds.accumulate
    ? LOCATIONS.map((location) => earlierHit(target, type, location, rules)?.wound.damage ?? 0)
    : undefined;
  return { at: target.now, primaryHand: target.body.primaryHand, options: rules.wounds, earlier };
}

function suffer(target: Contender, attacker: Contender, weapon: Weapon | undefined, harm: Harm, rules: WorldRules) {
  const { type, magical } = weapon?.arms ?? UNARMED;
  const melee = !weapon?.ranged;
  // Only a weapon that is still in hand as it strikes wears, or can stay in the wound.
  const held = melee && weapon?.hands.length ? weapon : undefined;
  const location = armouredAt(harm.location);
  const wears = rules.wear && harm.damage > WEAR_THRESHOLD;
  const piece = wears && pieceAt(target.model, location, magical);
  if (harm.wounds.length > 0) {
    const replaces = harm.earlier > 0 ? earlierHit(target, type, harm.location, rules)?.replaces : [];
    const ids = target.addWounds(harm.wounds, replaces);
    const holding = target.body.wounds.find((wound) => ids.includes(wound.id) && lodgedIndex(wound, target.now) >= 0);
    if (held && holding) attacker.stuck = { weapon: held, victim: target, wound: holding.id };
    target.shaken ||= melee && harm.wounds.some(({ level }) => level !== "none");
  }
  if (wears && held) held.durability--;
  if (piece) target.wear(piece, location);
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
    skill: weapon?.skill ?? attacker.entrant.skills.unarmed,
    guard: guardOf(target, ranged, rules),
    extra: { attack: nextActionPenalty(attacker.used, rules.actions), passive, rolled },
  });
  toHit.twin = !ranged && weapon?.double;
  const grip = weapon && gripTest(attacker, weapon, rules);
  const { attack, harm } = run(strike({ grip, toHit, impact, victim: victimOf(target, impact.type, rules) }), dice);
  if (attack?.defence) target.used++;
  if (attack && weapon?.shots) weapon.shots--;
  if (harm) suffer(target, attacker, weapon, harm, rules);
}
