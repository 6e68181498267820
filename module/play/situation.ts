/** Reads the table for an attack. */
import { type Reading, situationFrom } from "../rules/attack/situation.ts";
import { heading, reaches } from "../rules/table/measure.ts";
import { pushBack } from "../rules/table/moves.ts";
import type { Point } from "../rules/table/types.ts";
import { briefly } from "../soon.ts";
import { basesAround } from "./moving/plan.ts";
import type { Line } from "./procedures/aftermath.ts";
import { type AttackIntent, modesOf, wielded } from "./procedures/wielding.ts";
import { baseOf, sightingOf, visionOf } from "./table/bases.ts";
import { tableMarks } from "./table/marks.ts";
import { isToScale, sceneOf } from "./table/scene.ts";
import { tableRules } from "./table/settings.ts";
import { wallsOf } from "./table/walls.ts";
import type { Weapon } from "./weapons.ts";

type TokenDoc = TokenDocument.Implementation;

/** In cm: more than any wound pushes. */
const LONGEST_PUSH = 10;

const rounded = (value: number): number => Math.round(value * 100) / 100;

/** `base` is where the target is taken to stand. */
export function readingOf(attacker: TokenDoc, target: TokenDoc, range: number, base = baseOf(target)): Reading {
  const seen = sightingOf(attacker, target, base);
  const whole = range > 0 && tableRules().wholeBaseInRange;
  return {
    distance: rounded(whole ? seen.farGap : seen.gap),
    contact: seen.contact && seen.cover !== "total",
    range: reaches(baseOf(attacker), base, range, whole),
    sight: seen.inFieldOfView,
    // House default: what sees all round has no back to be surprised from.
    rear: seen.face === "rear" && visionOf(target).angle < 360,
    cover: seen.cover,
    ...tableMarks(attacker, target),
  };
}

/** The way that a target is pushed by what comes from a point. */
export function lineFrom(source: Point, target: TokenDoc): Line {
  const scene = sceneOf(target);
  const base = baseOf(target);
  const away = rounded(heading(source, base));
  const others = basesAround(target).flatMap(({ token, base: other }) => (token.hidden ? [] : [other]));
  const { distance } = pushBack(base, away, LONGEST_PUSH, others, wallsOf(target, "move"), tableRules(scene).contact);
  return { token: target.uuid, x: target._source.x, y: target._source.y, heading: away, room: rounded(distance) };
}

/** Each of the bar's blows asks for the same line, which takes a look at every base on the scene. */
const lines = briefly(() => new Map<string, Line>());

function lineBetween(attacker: TokenDoc, target: TokenDoc): Line {
  const key = `${attacker.uuid} ${target.uuid}`;
  const line = lines().get(key) ?? lineFrom(baseOf(attacker), target);
  lines().set(key, line);
  return { ...line };
}

/** Both are null unless the two stand on one scene that is in cm. A base of no size is refused. */
export function survey(
  attacker: TokenDoc | undefined,
  target: TokenDoc | undefined,
  range: number,
): { reading: Reading | null; line: Line | null } {
  const scene = attacker?.parent;
  if (!attacker || !scene || scene !== target?.parent || !isToScale(scene)) return { reading: null, line: null };
  return { reading: readingOf(attacker, target, range), line: lineBetween(attacker, target) };
}

/** The attack that one click makes. A weapon that can both stab and be thrown stabs a foe in contact. */
export function plainAttack(
  weapon: Weapon | null,
  attacker: TokenDoc | undefined,
  target: TokenDoc | undefined,
): AttackIntent {
  const { reading, line } = survey(attacker, target, weapon?.system.range ?? 0);
  const modes = modesOf(weapon);
  const mode = modes.includes("direct") && !(reading?.contact && modes.includes("melee")) ? "direct" : "melee";
  const situation = situationFrom(reading);
  return { weapon: weapon?.id ?? "", ...wielded(weapon, mode), mode, situation, bonus: 0, damageBonus: 0, line };
}

/** The same, for a manoeuvre that allows one mode. */
export const attackIn = (mode: "melee" | "direct", ...blow: Parameters<typeof plainAttack>): AttackIntent => ({
  ...plainAttack(...blow),
  mode,
});
