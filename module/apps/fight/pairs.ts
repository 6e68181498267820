/** The action bar's two attacks that post two cards. Both blows are checked before either is struck. */
import { prepareCard } from "../../play/action-checks.ts";
import { post } from "../../play/cards/post.ts";
import { weaponIn } from "../../play/fight/hands.ts";
import { secondEnd, secondEndId, sweep, twoWeapons } from "../../play/fight/pairs.ts";
import { type Moment, now } from "../../play/moment.ts";
import { attack } from "../../play/procedures/attack.ts";
import { attackIn } from "../../play/situation.ts";
import type { Weapon } from "../../play/weapons.ts";
import { Refusal } from "../../refusal.ts";
import type { Action, Selected } from "../bar/actions.ts";
import { allTargets } from "../selection.ts";
import { hitChance, weaponsFor } from "./blows.ts";

/** A blow for each of two weapons. The second is at the second target, or at the first if there is only one. */
function blowsOf({ actor, token }: Selected, weapons: [Weapon | undefined, Weapon | undefined]) {
  const [first, second, ...more] = allTargets();
  if (!first) throw new Refusal("noTarget");
  if (more.length > 0) throw new Refusal("blow.twoAtMost");
  const blow = (weapon: Weapon | undefined, target = first) =>
    [{ actor, target: target.actor }, attackIn("melee", weapon ?? null, token, target.token)] as const;
  return { one: blow(weapons[0]), other: blow(weapons[1], second), apart: !!second };
}

function twoWeaponsAction(selected: Selected): Action {
  const { actor } = selected;
  const ready = (moment: Moment) => {
    const blows = blowsOf(selected, [weaponIn(actor, "primary", moment), weaponIn(actor, "secondary", moment)]);
    const input = prepareCard(twoWeapons, ...blows.one, moment);
    prepareCard(attack, ...blows.other, moment);
    return { ...blows, input };
  };
  return {
    ...{ id: twoWeapons.kind, group: "attack", icon: "xmark", cost: 2 },
    look: (moment) => hitChance(ready(moment).input),
    async run() {
      const { one, other } = ready(now(actor));
      if (await post(twoWeapons, ...one)) await post(attack, ...other);
    },
  };
}

function sweepAction(selected: Selected): Action {
  const { actor } = selected;
  const ready = (moment: Moment) => {
    const weapon = weaponsFor(actor, "melee").find(({ system }) => system.double);
    const blows = blowsOf(selected, [weapon, weapon]);
    const input = prepareCard(sweep, ...blows.one, moment);
    if (!blows.apart) throw new Refusal("blow.twoTargets");
    prepareCard(sweep, ...blows.other, moment);
    return { ...blows, input };
  };
  return {
    ...{ id: sweep.kind, group: "attack", icon: "arrows-spin", cost: 1 },
    look: (moment) => hitChance(ready(moment).input),
    async run() {
      const {
        one,
        other: [cast, intent],
      } = ready(now(actor));
      const first = (await post(sweep, ...one))?.id;
      if (first) await post(secondEnd, cast, { ...intent, first }, { id: secondEndId(first) });
    },
  };
}

export const pairActions = (selected: Selected): Action[] => [sweepAction(selected), twoWeaponsAction(selected)];
