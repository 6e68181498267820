/** A spell or a talent in a few words. */
import { figure, signed, t, translate } from "../../i18n.ts";
import { boonOf, type Spell, takesRounds } from "../../play/magic/spells.ts";
import type { Boon, TimedModifier } from "../../rules/magic/spell.ts";
import { isGabarito } from "../../rules/table/templates.ts";
import { timedModifier } from "../../rules/wounds/conditions.ts";
import { describeCondition } from "../../rules/wounds/describe.ts";
import { endAfter } from "../../rules/wounds/time.ts";
import { joined } from "../sheets/views/common.ts";

/** `key` has a string for `one` and for `other`. */
export const counted = (key: string, count: number): string =>
  t(`Magic.${key}.${count === 1 ? "one" : "other"}`, { count });

export const manaPrice = (mana: number): string => t("Magic.mana", { mana });

export const modifierLines = (modifiers: readonly TimedModifier[]): string[] =>
  modifiers.flatMap(({ rounds, ...modifier }) => {
    const fact = timedModifier({ ...modifier, at: 0, end: endAfter(0, rounds) });
    return describeCondition(fact, 0, translate).lines.map(({ text }) => text);
  });

export const boonLines = ({ heals, modifier }: Boon): string[] => [
  ...(heals > 0 ? [counted("heals", heals)] : []),
  ...modifierLines(modifier ? [modifier] : []),
];

export const diceWords = (bonus: number): string => `1d6${bonus === 0 ? "" : signed(bonus)}`;

function damageWords({ system: { does, type, damageBonus, ongoingDamage } }: Spell): string | false {
  const data = { dice: diceWords(damageBonus), type: t(`DamageType.${type}`) };
  return does === "damage" && t(ongoingDamage ? "Magic.ongoingDamage" : "Magic.damage", data);
}

/** Whether its range counts: a gabarito or a centred marker has none. */
export const isRanged = ({ system: { area } }: Spell): boolean =>
  area.template === "none" || !(isGabarito(area.template) || area.centred);

export function spellSummary(spell: Spell): string {
  const { mana, casting, range, area } = spell.system;
  return joined(
    manaPrice(mana),
    counted(takesRounds(spell) ? "rounds" : "actions", casting.time),
    isRanged(spell) && (range > 0 ? `${figure(range)} cm` : t("Magic.touch")),
    area.template !== "none" && t(`Template.${area.template}`),
    damageWords(spell),
    ...boonLines(boonOf(spell)),
  );
}
