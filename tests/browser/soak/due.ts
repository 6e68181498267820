/** The wounds that a card calls for, from the card and the rules alone. */
import { unpack } from "../../../module/play/cards/packing.ts";
import { fall, loose } from "../../../module/rules/attack/area.ts";
import { burst } from "../../../module/rules/attack/blast.ts";
import { replay } from "../../../module/rules/dice/tape.ts";
import { cellAt } from "../../../module/rules/wounds/table.ts";

function* area(input) {
  return (yield* loose(input)).drift ? yield* fall(input, input.victims) : { harms: [] };
}

const placed = (harms, tokens: string[]) => harms.map((harm, index) => ({ ...harm, token: tokens[index] }));

const isWound = ({ level }) => level !== "none";

/**
 * Each as `{ damage, location, level }`, with the `victim`'s uuid or the id of its `token`. Undefined for a card whose
 * outcome tells of no damage: a poison's, a choke's, or a weapon's as it is pulled out.
 */
export function hitsOf(system) {
  const { outcome, target, intent, tape } = system;
  if (outcome.damage === undefined) return undefined;
  const hits = intent.struck
    ? placed(replay(area(unpack(system)), tape).value.harms, intent.struck)
    : [{ ...outcome, victim: target.uuid }];
  return hits.filter(isWound);
}

/** The same for the hidden models under a template, whom the GM's client rolled for and put in the entry's `aside`. */
export function covertHitsOf(system, aside) {
  if (!system || !aside?.struck) return [];
  const { payload } = replay(area(unpack(system)), system.tape).value;
  return placed(replay(burst(payload, aside.victims), aside.tape).value, aside.struck).filter(isWound);
}

/** How many organs a stored wound's cell calls for. */
export const organsOf = ({ origin, type, location, damage }): number =>
  origin === "cell" && cellAt(type, location, damage).organ ? 1 : 0;
