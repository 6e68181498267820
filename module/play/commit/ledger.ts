/**
 * What became of each card, and how to take it back. It lives in world settings, which only a GM can write and which
 * clearing the chat doesn't reach. It is a ring of pages, so that a commit rewrites one page and old ones fall away.
 */
import { withSharedStrings } from "../../json.ts";
import type { Cause } from "../../refusal.ts";
import type { Party } from "../../secrets.ts";
import { SYSTEM_ID } from "../../system.ts";
import type { Change } from "./changes.ts";
import type { Toll } from "./toll.ts";

const PAGES = 21;
const PAGE_LENGTH = 25;

export interface Entry {
  /** Counts up from 1. A card that the GM overrules gets a second entry, and the later one stands. */
  seq: number;
  card: string;
  kind: string;
  actor: Party | null;
  target: Party | null;
  state: "applied" | "undone" | "dismissed" | "refused";
  cause?: Cause;
  /** The combat round, and the uuid of whoever spent an action in it, once for each action. */
  round: string;
  actions: string[];
  /** Set on a blow in melee, whose wounds call for Coragem at the round's end. */
  melee?: true;
  /** Set on a spell that does no harm, which is no part of the fighting. */
  harmless?: true;
  changes: Change[];
  /** For each actor that it left worse off than the wounds say. */
  tolls?: { uuid: string; toll: Toll }[];
  /** What the GM's client rolled by itself. */
  aside?: object;
  /** Changes that are being made. If they are still here when a GM connects, they are made again. */
  pending?: Change[];
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    // One key stands for all the pages.
    "ultenor.ledger0": { entries: Entry[] };
  }
}

const pageKey = (page: number) => `ledger${page}` as "ledger0";
const readPage = (page: number): Entry[] => game.settings.get(SYSTEM_ID, pageKey(page)).entries;

/** A commit rewrites one page, so the others are not read again. */
const pages: (Entry[] | undefined)[] = [];
const keptPage = (page: number): Entry[] => (pages[page] ??= withSharedStrings(readPage(page)));

let index: { all: Entry[]; byCard: Map<string, Entry> } | null = null;

function read(): NonNullable<typeof index> {
  if (index) return index;
  const all = Array.from({ length: PAGES }, (_, page) => keptPage(page))
    .flat()
    .sort((a, b) => a.seq - b.seq);
  return (index = { all, byCard: new Map(all.map((entry) => [entry.card, entry])) });
}

const phaseOf = (entry: Entry | undefined): string => `${entry?.state} ${!!entry?.pending}`;

/** `onChange` runs on every client, with the entries that are new, in a new state, or have fallen away. */
export function registerLedger(onChange: (changed: Entry[]) => void): void {
  for (let page = 0; page < PAGES; page++) {
    game.settings.register(SYSTEM_ID, pageKey(page), {
      scope: "world",
      config: false,
      // The typings have no constructor for a plain object.
      type: Object as never,
      default: { entries: [] },
      onChange: () => {
        const before = new Map(index?.all.map((entry) => [entry.seq, entry]));
        [index, pages[page]] = [null, undefined];
        const changed = keptPage(page).filter((entry) => phaseOf(before.get(entry.seq)) !== phaseOf(entry));
        onChange([...changed, ...[...before.values()].filter(({ card }) => !entryFor(card))]);
      },
    });
  }
}

/** Oldest first. */
export const entries = (): readonly Entry[] => read().all;

export const entryFor = (card: string): Entry | undefined => read().byCard.get(card);

export const lastSeq = (): number => entries().at(-1)?.seq ?? 0;

/** Whether entries made after `seq` may have fallen away, so that having no entry says nothing about a card. */
export const isForgotten = (seq: number): boolean => seq + 1 < (entries()[0]?.seq ?? 0);

/** Adds an entry, or replaces the one with its `seq`. Only the commit queue calls this. */
export async function record(entry: Entry): Promise<void> {
  const lap = (seq: number): number => Math.floor((seq - 1) / PAGE_LENGTH);
  const page = lap(entry.seq) % PAGES;
  const kept = readPage(page).filter(({ seq }) => lap(seq) === lap(entry.seq) && seq !== entry.seq);
  await game.settings.set(SYSTEM_ID, pageKey(page), { entries: [...kept, entry] });
}
