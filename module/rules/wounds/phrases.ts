/** Puts one effect, or one length of time, into words. Phrases start in lower case, so that they can be joined. */
import { SECONDS } from "../terms.ts";
import type { Span, Spec } from "./cells/cell.ts";
import { PAIRED_PARTS } from "./facts.ts";

/** The caller's translator: it looks a key up and fills in its `{placeholders}`. */
export type Translate = (key: string, data?: Record<string, string>) => string;

export const say = (t: Translate, key: string, data?: Record<string, string>): string =>
  t(`ULTENOR.WoundText.${key}`, data);

export const sentence = (phrase: string): string => phrase.charAt(0).toUpperCase() + phrase.slice(1);

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

const UNITS = { day: SECONDS.day, hour: SECONDS.hour, minute: 60, turno: SECONDS.turno, round: SECONDS.round };
type UnitName = keyof typeof UNITS;

const count = (amount: number | string, unit: UnitName, t: Translate): string =>
  say(t, `Unit.${unit}.${amount === 1 ? "one" : "other"}`, { count: String(amount) });

/** Rounds are counted for five minutes, which is longer than any fight. */
const MOST_ROUNDS = 30;

/** Time left, rounded up, in two units at most. */
export function describeSpan(seconds: number, t: Translate): string {
  const up = (unit: UnitName): number => Math.max(0, Math.ceil(seconds / UNITS[unit]));
  if (up("round") <= MOST_ROUNDS) return count(up("round"), "round", t);
  const [large, small] = up("minute") < 24 * 60 ? (["hour", "minute"] as const) : (["day", "hour"] as const);
  const ratio = UNITS[large] / UNITS[small];
  const [whole, rest] = [Math.floor(up(small) / ratio), up(small) % ratio];
  if (whole === 0 || rest === 0) return whole === 0 ? count(rest, small, t) : count(whole, large, t);
  return say(t, "and", { first: count(whole, large, t), second: count(rest, small, t) });
}

/** A table's length, unrolled; "" for the current round alone. */
export function spanPhrase({ unit, dice, sides, plus }: Span, t: Translate): string {
  if (dice === 0) return plus === 0 ? "" : count(plus, unit, t);
  return count(`${dice}d${sides}${plus ? `+${plus}` : ""}`, unit, t);
}

/** The length that was rolled for an effect, which leaves out the round in which it began. */
export function rolledPhrase(seconds: number, t: Translate): string {
  if (seconds <= SECONDS.round) return "";
  const rounds = seconds / SECONDS.round - 1;
  // The longest knockout in the tables is 36 rounds; an hour or a day set by the GM reads better as such.
  return seconds < 10 * UNITS.minute ? count(Math.ceil(rounds), "round", t) : describeSpan(seconds, t);
}

export type Phrased = Omit<Spec, "span" | "extraction">;

function partPhrase({ part, side }: Phrased, t: Translate): string {
  const paired = PAIRED_PARTS.some((other) => other === part);
  return say(t, paired ? `Part.${part ?? ""}.${side ?? "both"}` : `Part.${part ?? "body"}`);
}

function keyOf({ kind, subject, part, amount, trigger }: Phrased): string {
  if (kind === "check") return `check.${trigger ?? "periodic"}`;
  if (kind === "lodged") return amount > 0 ? "lodged.stuck" : "lodged.optional";
  if (kind === "fatigue") return amount === 1 ? "fatigue.one" : "fatigue.other";
  if (kind === "modifier") return subject === "taxa" || subject === "vision" ? "modifier.length" : "modifier.number";
  if (subject === "paralysed") return `paralysis.${part === "neck" || part === "leg" ? part : "body"}`;
  return subject === null ? kind : `${kind}.${subject}`;
}

const SHOWN_LASTS: readonly Spec["lasts"][] = ["untilStabilised", "untilCured", "magicOnly", "permanent"];

/** `length` is null for an effect that has none, and "" for one that lasts the current round. */
export function effectPhrase(effect: Phrased, length: string | null, t: Translate): string {
  const { kind, subject, amount, difficulty, lasts } = effect;
  const target = kind === "modifier" || kind === "check" ? t(`ULTENOR.Stat.${subject ?? "rolls"}`) : "";
  const text = say(t, `Effect.${keyOf(effect)}`, {
    part: partPhrase(effect, t),
    amount: String(amount).replace(".", say(t, "decimalMark")),
    signed: signed(amount),
    target,
    needed: difficulty ? say(t, `Difficulty.${difficulty}`) : `${amount}+`,
    length: length || count(0, "round", t),
  });
  if (kind === "push") return text;
  if (length !== null && kind !== "countdown")
    return say(t, length ? "Lasts.timed" : "Lasts.thisRound", { text, length });
  // That a scar or a lost limb stays goes without saying.
  const shown = SHOWN_LASTS.includes(lasts) && kind !== "injury" && kind !== "note";
  return shown ? say(t, `${kind === "countdown" ? "Unless" : "Lasts"}.${lasts}`, { text }) : text;
}
