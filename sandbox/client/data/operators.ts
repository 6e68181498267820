import { type Data, expandObject, isPlain } from "../../shared/objects.ts";
import { generation } from "../core/release.ts";

class Replacement {
  constructor(readonly value: unknown) {}
}

const DELETION = Symbol("_del");

/** The globals with which v14 deletes and replaces a key. */
export const operators = { _del: DELETION, _replace: (value: unknown) => new Replacement(value) };

/** The change that deletes the key `key` of the object at `path`, as this generation spells it. */
export const deletion = (path: string, key: string): Data =>
  generation === 14 ? { [`${path}.${key}`]: DELETION } : { [`${path}.-=${key}`]: null };

/** Expands a caller's changes, and spells their deletions and replacements in the way that `applyChanges` reads. */
export function storedChanges(changes: Data): Data {
  const entries = Object.entries(expandObject(changes)).flatMap(([key, value]): [string, unknown][] => {
    if (generation === 14 && /^[-=]=/.test(key)) throw new Error(`"${key}" is v13 syntax: use _del or _replace.`);
    if (value === DELETION) return [[`-=${key}`, null]];
    if (value instanceof Replacement) return [[`==${key}`, value.value]];
    return value === undefined ? [] : [[key, isPlain(value) ? storedChanges(value) : value]];
  });
  return Object.fromEntries(entries);
}
