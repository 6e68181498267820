import { reject } from "../arguments.ts";
import { SECONDS } from "../terms.ts";

export type Unit = "round" | "turno" | "day";

/** A periodic check falls due every second round. */
export const CHECK_INTERVAL = 2 * SECONDS.round;

/** All turns of a round share one timestamp, so a length in rounds or turnos runs from the end of the current round. */
export function endAfter(at: number, count: number, unit: Unit = "round"): number {
  return at + count * SECONDS[unit] + (unit === "day" ? 0 : SECONDS.round);
}

/** A stamp's time if the clock has reached it, and otherwise never. */
export const seen = (stamp: number | null, now: number): number => (stamp !== null && stamp <= now ? stamp : Infinity);

/** Facts and states are JSON, which has no Infinity. */
export const orNull = (time: number): number | null => (time === Infinity ? null : time);

export function worldTime(name: string, value: unknown): number {
  return typeof value === "number" && Number.isFinite(value) ? value : reject(name, "a time in seconds", value);
}
