import { drive } from "../../rolls/driver.ts";
import type { Rule } from "../../rules/dice/request.ts";

/** Runs a rule to its end on this client, with no prompts and no dice on show. */
export async function unattended<T>(rule: Rule<T>): Promise<T> {
  const { step } = await drive(rule, [], { mine: () => true, interactive: false });
  if (!step.done) throw new Error("A rule stopped though every request was answered.");
  return step.value;
}
