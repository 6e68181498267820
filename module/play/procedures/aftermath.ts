/** What a blow does besides wounding. */
import { findDocument } from "../../documents/find.ts";
import { armouredAt, WEAR_THRESHOLD } from "../../rules/attack/damage.ts";
import type { Harm } from "../../rules/attack/harm.ts";
import { pieceAt } from "../../rules/model/figures.ts";
import { setting } from "../../settings.ts";
import { type Change, storedValue } from "../commit/changes.ts";
import type { Weapon } from "../weapons.ts";

function wearOne(uuid: string | undefined, path: string): Change[] {
  const from = uuid ? storedValue(uuid, path) : null;
  if (!uuid || typeof from !== "number" || from === 0) return [];
  return [{ op: "set", uuid, fields: [{ path, from, to: from - 1, relative: true }] }];
}

/** A heavy blow costs the weapon, and the armour where it landed, a point of Durabilidade each. */
export function wear(weapon: Weapon | undefined, target: Actor.Implementation, harm: Harm, magical: boolean): Change[] {
  if (!setting("wear") || harm.damage <= WEAR_THRESHOLD) return [];
  const location = armouredAt(harm.location);
  const armour = target.items.get(pieceAt(target.model, location, magical)?.id ?? "");
  return [
    ...wearOne(weapon?.uuid, "system.durability.value"),
    ...wearOne(armour?.uuid, `system.locations.${location}.durability`),
  ];
}

/** Where the target's token stood when the blow was declared, and which way is away from the attacker, in radians. */
export interface Line {
  token: string;
  x: number;
  y: number;
  angle: number;
}

export function lineBetween(attacker: TokenDocument.Implementation, target: TokenDocument.Implementation): Line {
  const [from, to] = [attacker.getCenterPoint(), target.getCenterPoint()];
  const angle = Math.round(Math.atan2(to.y - from.y, to.x - from.x) * 1000) / 1000;
  return { token: target.uuid, x: target._source.x, y: target._source.y, angle };
}

/** Pushes the target's token back, unless it has been moved since. */
export function push(line: Line | null, target: Actor.Implementation, centimetres: number): Change[] {
  const token = findDocument(line?.token ?? "");
  if (!line || centimetres === 0 || !(token instanceof TokenDocument) || token.actor?.uuid !== target.uuid) return [];
  const grid = token.parent?.grid;
  const pixels = grid ? (centimetres * grid.size) / grid.distance : 0;
  const to = {
    x: Math.round(line.x + pixels * Math.cos(line.angle)),
    y: Math.round(line.y + pixels * Math.sin(line.angle)),
  };
  if (![line, to].some(({ x, y }) => x === token._source.x && y === token._source.y)) return [];
  const fields = (["x", "y"] as const).map((path) => ({ path, from: line[path], to: to[path], relative: true }));
  return [{ op: "set", uuid: line.token, fields, fixed: true }];
}
