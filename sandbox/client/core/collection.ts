/** Foundry's Collection: a map by id that iterates over its values. */
export class Collection<V> {
  readonly #entries: Map<string, V>;

  constructor(entries: Iterable<readonly [string, V]> = []) {
    this.#entries = new Map(entries);
  }

  [Symbol.iterator]() {
    return this.#entries.values();
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): V[] {
    return [...this];
  }

  get(id: string | null | undefined, { strict = false } = {}): V | undefined {
    const value = this.#entries.get(id ?? "");
    if (strict && !value) throw new Error(`The collection has nothing with the id "${String(id)}".`);
    return value;
  }

  getName(name: string): V | undefined {
    return this.find((value) => (value as { name?: string }).name === name);
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  set(id: string, value: V): this {
    this.#entries.set(id, value);
    return this;
  }

  delete(id: string): boolean {
    return this.#entries.delete(id);
  }

  keys() {
    return this.#entries.keys();
  }

  values() {
    return this.#entries.values();
  }

  entries() {
    return this.#entries.entries();
  }

  find(test: (value: V) => unknown): V | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: V) => unknown): V[] {
    return this.contents.filter(test);
  }

  some(test: (value: V) => unknown): boolean {
    return this.contents.some(test);
  }

  map<T>(transform: (value: V, index: number) => T): T[] {
    return this.contents.map(transform);
  }

  reduce<T>(step: (total: T, value: V) => T, initial: T): T {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (value: V) => void): void {
    this.contents.forEach(visit);
  }
}
