/** A failure's words go into a bug report, so they are in English, and tell only of what the check itself has made. */
import { canonical } from "../../json.ts";

export function must<T>(what: string, value: T | null | undefined | false): T {
  if (!value) throw new Error(`Missing: ${what}.`);
  return value;
}

export function same(what: string, found: unknown, expected: unknown): void {
  const [ours, theirs] = [expected, found].map((value) => canonical(value ?? null));
  if (ours !== theirs) throw new Error(`${what}: expected ${String(ours)}, found ${String(theirs)}.`);
}
