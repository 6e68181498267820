/** One card for a stretch of time that the tracker or a calendar module has passed. These run in the commit queue. */
import { canonical } from "../../json.ts";
import { audienceOf } from "../../platform/visibility.ts";
import { cardsOfKind } from "../cards/log.ts";
import { post } from "../cards/post.ts";
import { makeChanges } from "../commit/changes.ts";
import { transact } from "../commit/journal.ts";
import { entries, entryFor, lastSeq, record } from "../commit/ledger.ts";
import { news } from "../procedures/time.ts";
import { elapse } from "./events.ts";
import { type Aside, asideOf, isEmpty, isPublic, type News, newsOf, ROOM, type Scope } from "./news.ts";

const linesOf = ({ reports, ended = [] }: News): string[] => [
  ...reports.flatMap(({ party, changes }) => changes.map((change) => canonical([party.uuid, change]))),
  ...ended.map((ending) => canonical(ending)),
];

/** Whether a card that stands already tells all this, as after stepping back a round and forward again. */
function isTold(latest: News): boolean {
  const lines = linesOf(latest);
  return ["news", "pass"].flatMap(cardsOfKind).some(({ id, system: { input } }) => {
    if (input.to !== latest.to) return false;
    if (entryFor(id ?? "")?.state === "undone") return false;
    // The input of these two kinds is their news, but anyone can post a message.
    const told = asideOf(id ?? "")?.news ?? (Array.isArray(input.reports) ? (input as unknown as News) : null);
    const said = new Set(told ? linesOf(told) : []);
    return lines.every((line) => said.has(line));
  });
}

/** Tells what has been stored already, or only follows from it. There is nothing to undo. */
export async function tell(stretch: Scope): Promise<void> {
  const latest = newsOf(stretch);
  if (isEmpty(latest) || isTold(latest)) return;
  await post(news, {}, stretch, { unattended: true, audience: audienceOf(!isPublic(latest)) });
}

/** Posts the card of each entry that still lacks one, even if the GM who made the entry dropped before posting it. */
async function postUntold(): Promise<void> {
  for (const entry of entries().filter(({ kind, pending }) => kind === news.kind && !pending)) {
    const { card: id } = entry;
    const whole = asideOf(id);
    if (!whole?.untold) continue;
    const { untold, ...aside } = whole;
    if (!game.messages.has(id))
      await post(news, {}, untold, { id, unattended: true, audience: audienceOf(!isPublic(aside.news)) });
    await record({ ...entry, aside });
  }
}

/**
 * Plays what is due by `to`, and tells of the whole stretch. The card is posted last, as only then is it known what it
 * says and who may read it; its entry in the ledger is what makes it undoable.
 */
export async function bringUpTo(from: number, to: number): Promise<void> {
  await postUntold();
  const card = foundry.utils.randomID();
  const { changes, events, stretch, ...happened } = await elapse(card, from, to);
  const aside: Aside | null =
    events.length > 0 ? { news: newsOf({ from, to }, ROOM.ledger, happened), events, untold: stretch } : null;
  if (!aside || isEmpty(aside.news)) {
    // Bookkeeping that no card tells of stays out of the ledger, where it would bar the undoing of earlier cards.
    await makeChanges(changes);
    if (to > from) await tell({ from, to });
    return;
  }
  const entry = { seq: lastSeq() + 1, card, kind: news.kind, actor: null, target: null, round: "", actions: [] };
  await transact({ ...entry, state: "applied", changes, aside }, changes);
  await postUntold();
}
