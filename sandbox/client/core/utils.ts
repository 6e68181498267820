import { randomID } from "../../shared/ids.ts";
import * as objects from "../../shared/objects.ts";
import { Collection } from "./collection.ts";
import { CONST } from "./config.ts";
import { strict } from "./strict.ts";

export { randomID };
export { deepClone, diffObject, expandObject, flattenObject, getProperty, hasProperty } from "../../shared/objects.ts";
export { type Data, isEmpty, isPlain, mergeObject, objectsEqual, setProperty } from "../../shared/objects.ts";

function debounce<Args extends unknown[]>(callback: (...args: Args) => unknown, delay: number) {
  let timer: number | undefined;
  return function (this: unknown, ...args: Args): void {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(text: unknown): string {
  return String(text).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

interface SortOptions<T> {
  target?: T | null;
  siblings?: T[];
  sortBefore?: boolean;
}

/** The updates that put `source` next to `target`. Siblings are renumbered only when there is no gap. */
export function performIntegerSort<T extends { sort: number }>(source: T, options: SortOptions<T> = {}) {
  const { target = null, siblings = [], sortBefore = source.sort > (target?.sort ?? 0) } = options;
  const density = CONST.SORT_INTEGER_DENSITY;
  const order = siblings.filter((sibling) => sibling !== source).sort((a, b) => a.sort - b.sort);
  const found = target ? order.indexOf(target) : -1;
  const index = found < 0 ? order.length : found + (sortBefore ? 0 : 1);
  const low = order[index - 1]?.sort ?? (order[index]?.sort ?? 2 * density) - 2 * density;
  const high = order[index]?.sort ?? low + 2 * density;
  if (high - low > 1) return [{ target: source, update: { sort: Math.round((low + high) / 2) } }];
  return order.toSpliced(index, 0, source).map((entry, i) => ({ target: entry, update: { sort: (i + 1) * density } }));
}

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

export const utils = strict("foundry.utils", {
  deepClone: objects.deepClone,
  diffObject: objects.diffObject,
  expandObject: objects.expandObject,
  flattenObject: objects.flattenObject,
  getProperty: objects.getProperty,
  hasProperty: objects.hasProperty,
  isEmpty: objects.isEmpty,
  mergeObject: objects.mergeObject,
  objectsEqual: objects.objectsEqual,
  setProperty: objects.setProperty,
  Collection,
  debounce,
  escapeHTML,
  performIntegerSort,
  randomID,
});
