/** What a soak has done, and whether it did everything. */
import type { Oracle } from "./oracle.ts";

/** Each must take effect in a run: as an applied card of one of these kinds, or as a deed of that name. */
const MAIN: Record<string, { deed: string; cards?: string[] }> = {
  blow: { deed: "attack", cards: ["attack"] },
  move: { deed: "move", cards: ["move"] },
  spell: { deed: "spell", cards: ["cast"] },
  area: { deed: "spell", cards: ["castArea", "blast"] },
  hold: { deed: "hold", cards: ["grapple", "strangle", "entangle", "pin", "hold"] },
  reaction: { deed: "move", cards: ["opportunity", "reactionShot"] },
  poison: { deed: "poison", cards: ["expose"] },
  healing: { deed: "care", cards: ["firstAid", "potion", "mend", "stabilise"] },
  time: { deed: "pass", cards: ["pass"] },
};

type Counts = Record<string, Record<string, number>>;

function add(counts: Counts, kind: string, outcome: string) {
  counts[kind] ??= {};
  counts[kind][outcome] = (counts[kind][outcome] ?? 0) + 1;
}

const lines = (counts: Counts) =>
  Object.keys(counts)
    .sort()
    .map(
      (kind) =>
        `  ${kind.padEnd(16)}${Object.entries(counts[kind])
          .map(([outcome, count]) => `${count} ${outcome}`)
          .join(", ")}`,
    );

/** These must each have been done, with a write to show for it. */
const EVENTS = ["nextTurn", "nextRound", "stepBack", "rewind", "reload", "cut", "noGm", "together"];

export class Tally {
  actions = 0;
  readonly recent: string[] = [];
  readonly #deeds: Counts = {};
  readonly #oracle: Oracle;

  constructor(oracle: Oracle) {
    this.#oracle = oracle;
  }

  count(kind: string, outcome: string) {
    add(this.#deeds, kind, outcome);
  }

  action(seat: string, kind: string, outcome: string, detail = "") {
    this.count(kind, outcome);
    this.recent.push(`${++this.actions}. ${seat} ${kind} (${outcome}) ${detail}`);
    if (this.recent.length > 40) this.recent.shift();
  }

  /** The main kinds that have yet to take effect, each with the deed that would bring it. */
  get missing(): Record<string, string> {
    const entries = [...this.#oracle.entries.values()];
    const made = new Set(
      entries.filter(({ state }) => state === "applied" || state === "undone").map(({ kind }) => kind),
    );
    return Object.fromEntries([
      ...Object.entries(MAIN).flatMap(([name, { deed, cards }]) =>
        cards.some((kind) => made.has(kind)) ? [] : [[name, deed]],
      ),
      ...EVENTS.filter((event) => !this.#deeds[event]?.done).map((event) => [event, event]),
      ...(entries.some(({ state }) => state === "undone") ? [] : [["undo", "undo"]]),
      ...(this.#oracle.woundsDealt > 0 ? [] : [["wound", "attack"]]),
    ]);
  }

  toString(): string {
    const cards: Counts = {};
    for (const [id, { kind }] of this.#oracle.cards) {
      const { state = "told or left open", cause } = this.#oracle.entries.get(id) ?? {};
      add(cards, kind, cause ? `${state} (${cause})` : state);
    }
    const totals = `${this.actions} actions, ${this.#oracle.cards.size} cards, ${this.#oracle.woundsDealt} wounds`;
    return ["Actions:", ...lines(this.#deeds), "Cards:", ...lines(cards), totals].join("\n");
  }
}
