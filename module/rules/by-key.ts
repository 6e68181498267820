/** A record with one value for each key of a list. */
export function byKey<K extends string, V>(keys: readonly K[], value: (key: K) => V): Record<K, V> {
  // The loop fills in every key.
  const record = {} as Record<K, V>;
  for (const key of keys) record[key] = value(key);
  return record;
}
