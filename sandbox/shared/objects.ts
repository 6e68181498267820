/** Plain data: what a document stores and what crosses the wire. */
export type Data = Record<string, unknown>;

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

const isObject = (value: unknown): value is Data => typeof value === "object" && value !== null;

function safeKey(key: string): string {
  if (key === "__proto__" || key === "constructor") throw new Error(`"${key}" cannot be a key of stored data.`);
  return key;
}

/** Copies arrays and plain objects. Anything else, a Set included, is shared with the original. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, deepClone(child)])) as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (isObject(object) && path in object) return object[path];
  return path.split(".").reduce((node, key) => (isObject(node) ? node[key] : undefined), object);
}

export function hasProperty(object: unknown, path: string): boolean {
  if (isObject(object) && path in object) return true;
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  const holder = keys.length ? getProperty(object, keys.join(".")) : object;
  return isObject(holder) && last in holder;
}

/** Returns whether the value changed. */
export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".").map(safeKey);
  const last = keys.pop() ?? "";
  const holder = keys.reduce((node, key) => (node[key] ??= {}) as Data, object as Data);
  const changed = !(last in holder) || holder[last] !== value;
  holder[last] = value;
  return changed;
}

export function expandObject(object: object): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isPlain(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expand(value));
  return expanded;
}

export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) && Object.keys(value).length === 0;
}

export function objectsEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((v, i) => objectsEqual(v, b[i]));
  if (!isPlain(a) || !isPlain(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && objectsEqual(a[key], b[key]));
}

/** What `other` adds to or changes in `original`. */
export function diffObject(original: Data, other: Data): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const before = original[key];
    if (isPlain(before) && isPlain(value)) {
      const inner = diffObject(before, value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!objectsEqual(before, value)) diff[key] = value;
  }
  return diff;
}

export interface MergeOptions {
  inplace?: boolean;
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
}

export function mergeObject<A extends object, B extends object>(original: A, other: B, options: MergeOptions = {}) {
  const { inplace = true, insertKeys = true, insertValues = true, overwrite = true, recursive = true } = options;
  const merge = (target: Data, source: Data, insert: boolean): Data => {
    for (const [key, value] of Object.entries(source)) {
      const before = target[key];
      if (recursive && isPlain(before) && isPlain(value)) merge(before, value, insertValues);
      else if (Object.hasOwn(target, key) ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  return merge((inplace ? original : deepClone(original)) as Data, expandObject(other), insertKeys) as A & B;
}

/** Applies a stored change: objects merge, anything else replaces, `-=key` deletes and `==key` replaces whole. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const before = target[safeKey(key)];
    if (key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (key.startsWith("==")) target[safeKey(key.slice(2))] = deepClone(value);
    else target[key] = isPlain(value) ? applyChanges(isPlain(before) ? before : {}, value) : deepClone(value);
  }
  return target;
}

/** The change that `applyChanges` needs to turn `before` into `after`. */
export function changesBetween(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key of Object.keys(before)) if (!(key in after)) changes[`-=${key}`] = null;
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (objectsEqual(old, value)) continue;
    changes[key] = isPlain(old) && isPlain(value) ? changesBetween(old, value) : deepClone(value);
  }
  return changes;
}
