/** Sides come from the tokens' dispositions, as enmity on the table does. */

const SIDES = ["friendly", "hostile", "neutral", "unknown"] as const;
export type Side = (typeof SIDES)[number];

/** A secret disposition counts as hostile, which only a GM is told. */
export function sideOf({ token }: Combatant.Implementation): Side {
  const { FRIENDLY, HOSTILE, SECRET } = CONST.TOKEN_DISPOSITIONS;
  if (token?.disposition === SECRET) return game.user.isGM ? "hostile" : "unknown";
  if (token?.disposition === FRIENDLY) return "friendly";
  return token?.disposition === HOSTILE ? "hostile" : "neutral";
}

/** A stun doesn't take a model out of the fight; being helpless, or marked as defeated, does. */
export const isStanding = ({ actor, isDefeated }: Combatant.Implementation): boolean =>
  !isDefeated && !(actor?.isUltenor && actor.model.state.helpless);

/** The sides that have anyone whom this user can see in the tracker. */
export function sidesOf(combat: Combat.Implementation): { side: Side; members: Combatant.Implementation[] }[] {
  const seen = combat.turns.filter(({ hidden, isOwner }) => isOwner || !hidden);
  const sides = SIDES.map((side) => ({ side, members: seen.filter((combatant) => sideOf(combatant) === side) }));
  return sides.filter(({ members }) => members.length > 0);
}
