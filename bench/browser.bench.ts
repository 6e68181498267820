/** The compendium browser's search, without its drawing, which is one page of rows at any size. */
import { Catalogue, type Query } from "../module/apps/browser/catalogue.ts";
import { entryOf } from "../module/apps/browser/entry.ts";
import { DAMAGE_TYPES } from "../module/rules/terms.ts";
import type { Goal } from "./run.ts";

const MOST_MS = 50;
const NOUNS = ["Espada", "Lança", "Maça", "Facão", "Arco", "Machado", "Punhal"];
const KINDS = [
  "élfica",
  "anã",
  "de guerra",
  "do pântano",
  "rúnica",
  "de ébano",
  "curta",
  "longa",
  "real",
  "órquica",
  "nova",
];

/** A name typed a letter at a time, then filters. */
const QUERIES: Query[] = [
  ...[..."lanca elfica"].map((_, index) => ({ text: "lanca elfica".slice(0, index + 1) })),
  { text: "a", choices: { damageType: "fire" }, ranges: { damage: { min: 3, max: 9 } } },
  { page: 40 },
];

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function catalogueOf(size: number): Catalogue {
  const entries = Array.from({ length: size }, (_, index) => {
    const name = `${NOUNS[index % NOUNS.length]} ${KINDS[index % KINDS.length]} ${(index * 7919) % size}`;
    const system = { damage: index % 13, potencia: index % 3, type: DAMAGE_TYPES[index % DAMAGE_TYPES.length] };
    const reader = { spellings: () => [], stockName: String };
    return entryOf(
      { uuid: name, name, type: "weapon", system },
      { collection: "world.a", documentName: "Item" },
      reader,
    );
  });
  return new Catalogue(entries, "pt-BR", (column, entry) => String(entry[column]));
}

export default function measure(): Goal[] {
  return [5000, 50_000].map((size) => {
    let catalogue: Catalogue;
    const opening = timed(() => (catalogue = catalogueOf(size)));
    const sorting = timed(() => catalogue.search({ sort: "damage" }));
    const times = Array.from({ length: 10 }, () => QUERIES.map((query) => timed(() => catalogue.search(query))))
      .flat()
      .sort((a, b) => a - b);
    const [median, slow] = [0.5, 0.95].map((share) => times[Math.floor(times.length * share)]);
    const ms = (time: number) => `${time.toFixed(1)} ms`;
    console.log(
      `${size} entries: built in ${ms(opening)}; a new order ${ms(sorting)}; search median ${ms(median)}, p95 ${ms(slow)}`,
    );
    return { wanted: `a search of ${size} entries under ${MOST_MS} ms (p95)`, measured: ms(slow), met: slow < MOST_MS };
  });
}
