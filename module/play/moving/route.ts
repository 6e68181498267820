/** Which deed a drag is, the way that it goes, and what the table has against it. */
import { figure } from "../../i18n.ts";
import type { Cause } from "../../refusal.ts";
import { closesIn, placed } from "../../rules/reactions/engagement.ts";
import { circle } from "../../rules/reactions/shift.ts";
import { baseAt, gap } from "../../rules/table/measure.ts";
import { followRoute, type Route, type Trip } from "../../rules/table/route.ts";
import type { Party } from "../../secrets.ts";
import type { Standing } from "../table/bases.ts";
import type { Armable } from "./armed.ts";
import { engagedWith, type Surroundings } from "./ground.ts";
import type { Deed } from "./procedures.ts";

/** A base that is dropped this near to the enemy that it fights, in cm, is meant to stay in contact. */
const CLINGS = 0.5;

export interface Way {
  deed: Deed;
  route: Route;
  /** Whom it ends against. */
  enemy: Standing | null;
  objections: Cause[];
}

export interface Going extends Omit<Trip, "others" | "moveWalls"> {
  name: Party;
  /** Everyone who may be in the way, as `around` has them. */
  standing: Standing[];
  around: Surroundings;
  /** What a button has declared it to be. */
  declared: Armable | "charge" | null;
  routed: boolean;
}

/** The enemy that a drag goes round. A key, which has no pointer, does so only when it is told to. */
function pivotOf({ mover, waypoints, pointer, around, declared, routed }: Going): Standing | undefined {
  const end = placed(mover, waypoints.at(-1) ?? mover);
  const engaged = engagedWith(mover, around);
  const bases = around.enemies.map(({ base }) => base);
  const pointed = pointer && around.enemies[baseAt(pointer, bases) ?? -1];
  const [nearest] = engaged.toSorted((a, b) => gap(end, a.base) - gap(end, b.base));
  if (declared === "shift") return pointed && engaged.includes(pointed) ? pointed : nearest;
  if (declared || !pointer) return undefined;
  if (pointed) return engaged.includes(pointed) ? pointed : undefined;
  return nearest && !routed && gap(end, nearest.base) <= CLINGS ? nearest : undefined;
}

function shiftRound(enemy: Standing, { mover, waypoints, pointer, standing, around, name }: Going): Way {
  const { points, cm, facing, blocked } = circle(mover, enemy.base, pointer ?? waypoints.at(-1) ?? mover, around);
  const route = { points, cm, against: { enemy: standing.indexOf(enemy), facing }, charge: null, walled: false };
  return {
    deed: "shift",
    route,
    enemy,
    objections: blocked ? [{ key: `moving.shift.${blocked}`, data: { name } }] : [],
  };
}

function objectionsTo({ charge, points }: Route, { mover, around, declared, routed, name }: Going): Cause[] {
  if (charge) {
    const lengths = { cm: figure(Math.ceil(charge.distance * 10) / 10), reach: figure(charge.reach) };
    return charge.reason ? [{ key: `moving.charge.${charge.reason}`, data: { name, ...lengths } }] : [];
  }
  const end = placed(mover, points.at(-1) ?? mover);
  const engages = (): boolean => engagedWith(end, around).some((one) => !engagedWith(mover, around).includes(one));
  const seen = (): Standing[] => around.enemies.filter(({ token }) => !token.hidden);
  const closes = (): boolean =>
    closesIn(
      mover,
      end,
      seen().map(({ base }) => base),
      around.contact,
    );
  if (routed && (closes() || engages())) return [{ key: "moving.routed", data: { name } }];
  return declared === "run" && engages() ? [{ key: "moving.runIntoContact", data: { name } }] : [];
}

export function wayOf(going: Going): Way {
  const { standing, around, pointer, declared, fighting } = going;
  const pivot = fighting ? pivotOf(going) : undefined;
  if (pivot) return shiftRound(pivot, going);
  const snaps = new Set(pointer && declared !== "run" ? around.enemies : []);
  const others = standing.map((other) => ({ ...other.base, enemy: snaps.has(other) }));
  const route = followRoute({ ...going, others, moveWalls: around.walls });
  return {
    deed: route.charge ? "charge" : declared === "run" ? "run" : "move",
    route,
    enemy: (route.against && standing[route.against.enemy]) ?? null,
    objections: fighting ? objectionsTo(route, going) : [],
  };
}
