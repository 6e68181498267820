import { type Data, getProperty, setProperty } from "../../shared/objects.ts";
import { generation } from "../core/release.ts";
import type { ActiveEffect } from "./active-effect.ts";

/** v13 numbers the kinds of change, and v14 names them. */
const MODES: Partial<Record<number, string>> = { 2: "add", 5: "override" };

function changesOf({ _source }: ActiveEffect, phase?: string): Data[] {
  if (generation === 13) return (_source.changes as Data[]).map((one) => ({ ...one, type: MODES[Number(one.mode)] }));
  const changes = (getProperty(_source, "system.changes") ?? []) as Data[];
  return changes.filter((one) => (one.phase ?? "initial") === phase);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // A word needs no quotes.
    return text;
  }
}

/** Changes the prepared data, never the source. A blank number counts as 0. */
export function applyEffect(target: object, effect: ActiveEffect, phase?: string): void {
  for (const { key, type, value } of changesOf(effect, phase)) {
    const [path, given] = [String(key), parsed(String(value))];
    if (type === "override") setProperty(target, path, given);
    else if (type === "add" && typeof given === "number")
      setProperty(target, path, Number(getProperty(target, path)) + given);
    else throw new Error("The sandbox's effects only override a value, or add to a number.");
  }
}
