import type { HoldIntent } from "../../play/holds/taking.ts";
import { modesOf } from "../../play/procedures/wielding.ts";
import { plainAttack } from "../../play/situation.ts";
import { type Weapon, whyUnusable } from "../../play/weapons.ts";
import { type HoldKind, HOLDS } from "../../rules/holds/table.ts";
import type { Selected } from "../bar/actions.ts";

/** What an actor could take this hold with, best first: weapons that are ready, bare hands (null), then the rest. */
export function meansOf(actor: Actor.Implementation, kind: HoldKind): (Weapon | null)[] {
  const { unarmed, weapon: property, gripped } = HOLDS[kind];
  const weapons = actor
    .itemsOf("weapon")
    .filter((weapon) => property && weapon.system[property] && (!gripped || modesOf(weapon).includes("melee")));
  const ready = weapons.filter((weapon) => !whyUnusable(weapon));
  return [...ready, ...(unarmed ? [null] : []), ...weapons.filter((weapon) => !ready.includes(weapon))];
}

/** A net is thrown even at a foe in contact, since it stays on the victim. */
export function holdIntent({ token, target }: Selected, kind: HoldKind, weapon: Weapon | null): HoldIntent {
  const thrown = !HOLDS[kind].gripped && modesOf(weapon).includes("direct");
  return { ...plainAttack(weapon, token, target().token), mode: thrown ? "direct" : "melee", takeDown: false };
}
