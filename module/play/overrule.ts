/** A GM can overrule whatever the game's rules forbid. The card then says what was overruled. */
import { canonical } from "../json.ts";
import { type Cause, Refusal } from "../refusal.ts";
import type { Moment } from "./moment.ts";

let switchedOn = false;

/** The switch belongs to one GM's tab, and is off again after a reload. */
export const isOverruling = (): boolean => switchedOn && game.user.isGM;

export function setOverruling(on: boolean): void {
  switchedOn = on;
}

/** Refuses, unless the moment is one that a GM overrules. What follows a call must therefore still work. */
export function forbid({ waived }: Pick<Moment, "waived">, why: string | Refusal, data: Cause["data"] = {}): void {
  const cause = typeof why === "string" ? { key: why, data } : why.cause;
  if (!waived) throw new Refusal(cause.key, cause.data, { overrulable: true });
  if (!waived.some((other) => canonical(other) === canonical(cause))) waived.push(cause);
}
