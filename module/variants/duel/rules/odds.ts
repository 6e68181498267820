/** The exact odds of an attack on its defender. What a fumble does to the attacker is not among them. */
import { totalOf } from "../../../rules/parts.ts";
import { CRITICAL, type Exchange, FUMBLE, injuryFrom, parryNeeded } from "./exchange.ts";

export interface DuelOdds {
  /** That the blow lands, unparried; and that it lands as a critical. */
  lands: number;
  critical: number;
  /** That it deals at least one serious wound. */
  wound: number;
  /** That it takes all the PV that the defender has. */
  out: number;
  /** The mean PV lost, misses included. */
  damage: number;
}

const share = (faces: number): number => Math.min(Math.max(faces, 0), 20) / 20;

/** The chance of each total of some d6, by that total. */
function totals(dice: number): number[] {
  if (dice === 0) return [1];
  const fewer = totals(dice - 1);
  return Array.from({ length: 6 * dice + 1 }, (_, total) =>
    fewer.slice(Math.max(0, total - 6), total).reduce((chance, part) => chance + part / 6, 0),
  );
}

export function duelOdds({ attacker: { arms }, defender }: Omit<Exchange, "fumbles">, pv = Infinity): DuelOdds {
  const odds = { lands: 0, critical: 0, wound: 0, out: 0, damage: 0 };
  if (!arms) return odds;
  for (const critical of [false, true]) {
    const faces = critical ? 1 : Math.min(totalOf(arms.attack), FUMBLE - 1) - CRITICAL;
    const parried = defender.arms ? share(parryNeeded(defender.arms, { critical }).total) : 0;
    const lands = share(faces) * (1 - parried);
    odds.lands += lands;
    if (critical) odds.critical = lands;
    for (const [rolled, chance] of totals(arms.dice).entries()) {
      const { damage, wounds } = injuryFrom(arms, rolled, critical, defender);
      odds.damage += lands * chance * damage.total;
      if (wounds.length > 0) odds.wound += lands * chance;
      if (damage.total >= pv) odds.out += lands * chance;
    }
  }
  return odds;
}
