/** What a blow does to the world. */
import { findToken } from "../../documents/find.ts";
import type { Blow } from "../../rules/attack/blow.ts";
import type { Harm } from "../../rules/attack/harm.ts";
import type { Mode } from "../../rules/attack/situation.ts";
import { wearFrom } from "../../rules/resources/durability.ts";
import { along } from "../../rules/table/measure.ts";
import { setting } from "../../settings.ts";
import { type Played, required } from "../cards/procedure.ts";
import type { Change } from "../commit/changes.ts";
import { shift } from "../resources/pools.ts";
import { spendShot } from "../supplies.ts";
import { isToScale, pixelsPerCm } from "../table/scene.ts";
import type { Weapon } from "../weapons.ts";
import { woundChanges } from "./wounding.ts";

export function wear(weapon: Weapon | undefined, target: Actor.Implementation, harm: Harm, magical: boolean): Change[] {
  const worn = setting("wear") && wearFrom(harm, target.model, magical);
  if (!worn) return [];
  const armour = target.items.get(worn.piece?.id ?? "");
  return [
    ...(weapon ? shift(weapon.uuid, "system.durability.value", -1) : []),
    ...(armour ? shift(armour.uuid, `system.locations.${worn.location}.durability`, -1) : []),
  ];
}

/** Where the target's token stood when the blow was declared, which way is away from the attacker, and the cm free. */
export interface Line {
  token: string;
  x: number;
  y: number;
  heading: number;
  room: number;
}

/** Pushes the target's token back, as far as walls and bases allow, unless it has been moved since. */
export function push(line: Line | null, target: Actor.Implementation, centimetres: number): Change[] {
  const token = findToken(line?.token ?? "");
  if (!line || token?.actor?.uuid !== target.uuid) return [];
  const cm = Math.min(line.room, centimetres);
  if (!(cm > 0) || !token.parent || !isToScale(token.parent)) return [];
  const { x, y } = along(line, line.heading, cm * pixelsPerCm(token.parent));
  const to = { x: Math.round(x), y: Math.round(y) };
  if (![line, to].some(({ x, y }) => x === token._source.x && y === token._source.y)) return [];
  const fields = (["x", "y"] as const).map((path) => ({ path, from: line[path], to: to[path], relative: true }));
  return [{ op: "set", uuid: line.token, fields, fixed: true }];
}

type Struck = Played<{ mode: Mode; line: Line | null }, Pick<Blow, "impact" | "victim">, { harm: Harm | null }>;

/** All that follows from an attack that was made, hit or miss. */
export function aftermath(played: Struck, weapon: Weapon | undefined): Change[] {
  const { intent, input, outcome } = played;
  const target = required(played, "target");
  const melee = intent.mode === "melee";
  const spent = melee ? [] : spendShot(weapon);
  if (!outcome.harm) return spent;
  // Only a weapon that is still in hand as it strikes wears, or can stay in the wound.
  const held = melee && weapon?.system.hands ? weapon : undefined;
  const { type, magical } = input.impact;
  return [
    ...woundChanges(played, target, { type, harm: outcome.harm, victim: input.victim, weapon: held?.uuid }),
    ...wear(held, target, outcome.harm, magical),
    ...push(intent.line, target, outcome.harm.push),
    ...spent,
  ];
}
