/** Searches, filters and sorts the browser's entries. Each order is sorted once, so a search is one pass. */
import { words } from "../../fold.ts";
import { canonical } from "../../json.ts";
import type { Entry } from "./entry.ts";

export const COLUMNS = ["name", "type", "damage", "damageType", "potencia", "rd", "size", "pack"] as const;
export type Column = (typeof COLUMNS)[number];

export const RANGES = ["damage", "potencia", "rd"] as const;
export const CHOICES = ["type", "damageType", "size", "pack"] as const;

export const PAGE_ROWS = 50;

export interface Query {
  text?: string;
  /** A blank choice is no filter. */
  choices?: Partial<Record<(typeof CHOICES)[number], string>>;
  ranges?: Partial<Record<(typeof RANGES)[number], { min: number | null; max: number | null }>>;
  sort?: Column;
  descending?: boolean;
  /** From 0. One past the end gives the last. */
  page?: number;
}

export interface Found {
  rows: Entry[];
  total: number;
  page: number;
  pages: number;
}

/** What the reader sees for a type, a damage type or a pack, which is what they sort by. */
export type Labeller = (column: Column, entry: Entry) => string;

function testsFor({ text = "", choices = {}, ranges = {} }: Query): ((entry: Entry) => boolean)[] {
  const tests = [];
  for (const column of CHOICES) {
    const wanted = choices[column];
    if (wanted) tests.push((entry: Entry) => String(entry[column]) === wanted);
  }
  for (const column of RANGES) {
    const { min = null, max = null } = ranges[column] ?? {};
    if (min === null && max === null) continue;
    tests.push(({ [column]: value }: Entry) => value !== null && value >= (min ?? value) && value <= (max ?? value));
  }
  const sought = words(text).split(" ");
  return [...tests, ...sought.map((word) => (entry: Entry) => entry.text.includes(word))];
}

export class Catalogue {
  readonly #entries: Map<string, Entry>;
  #sortedByName: Entry[] | undefined;
  readonly #orders = new Map<string, Entry[]>();
  readonly #collator: Intl.Collator;
  readonly #label: Labeller;

  constructor(entries: Entry[], language: string, label: Labeller) {
    this.#collator = new Intl.Collator(language, { numeric: true });
    this.#label = label;
    this.#entries = new Map(entries.map((entry) => [entry.uuid, entry]));
  }

  get #byName(): Entry[] {
    return (this.#sortedByName ??= [...this.#entries.values()].sort((a, b) => this.#collator.compare(a.name, b.name)));
  }

  /** Adds or replaces a document's entry or, given none, removes it. Returns whether that changed anything. */
  put(uuid: string, entry: Entry | undefined): boolean {
    if (canonical(entry) === canonical(this.#entries.get(uuid))) return false;
    if (entry) this.#entries.set(uuid, entry);
    else this.#entries.delete(uuid);
    this.#sortedByName = undefined;
    this.#orders.clear();
    return true;
  }

  /** The entries that have each value of a column, by name, with the values in their order. */
  groups(column: Exclude<Column, "name">): [Entry, ...Entry[]][] {
    const groups = new Map<unknown, [Entry, ...Entry[]]>();
    for (const entry of this.#byName) {
      const group = groups.get(entry[column]);
      if (group) group.push(entry);
      else if (entry[column] !== null) groups.set(entry[column], [entry]);
    }
    return [...groups.values()].sort(([a], [b]) =>
      typeof a[column] === "number"
        ? a[column] - Number(b[column])
        : this.#collator.compare(this.#label(column, a), this.#label(column, b)),
    );
  }

  /** Ties go by name, and entries that lack the figure come last, in both directions. */
  #sorted(column: Column, descending: boolean): Entry[] {
    if (column === "name") return descending ? this.#byName.toReversed() : this.#byName;
    const groups = this.groups(column);
    return [...(descending ? groups.reverse() : groups), this.#byName.filter((entry) => entry[column] === null)].flat();
  }

  search(query: Query): Found {
    const { sort = "name", descending = false } = query;
    const key = `${sort} ${String(descending)}`;
    const order = this.#orders.get(key) ?? this.#sorted(sort, descending);
    this.#orders.set(key, order);
    const tests = testsFor(query);
    const found = order.filter((entry) => tests.every((test) => test(entry)));
    const pages = Math.max(1, Math.ceil(found.length / PAGE_ROWS));
    const page = Math.max(0, Math.min(query.page ?? 0, pages - 1));
    return { rows: found.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS), total: found.length, page, pages };
  }
}
