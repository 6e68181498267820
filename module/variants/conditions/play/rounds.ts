/** One card for all that conditions do in a stretch of time, however long. It runs in the commit queue. */
import { allActors } from "../../../documents/find.ts";
import { audienceOf } from "../../../platform/visibility.ts";
import { post } from "../../../play/cards/post.ts";
import { noDice, type Procedure } from "../../../play/cards/procedure.ts";
import { isHidden, ROOM } from "../../../play/clock/news.ts";
import { unattended } from "../../../play/clock/unattended.ts";
import { type Change, makeChanges } from "../../../play/commit/changes.ts";
import { transact } from "../../../play/commit/journal.ts";
import { lastSeq } from "../../../play/commit/ledger.ts";
import type { Party } from "../../../secrets.ts";
import { NEW } from "../rules/onset.ts";
import { pass, type Passage, resume, skip } from "../rules/passage.ts";
import { holdsAt, type Sufferer } from "../rules/sufferer.ts";
import { slugOf } from "../rules/table.ts";
import { areConditionsOn } from "../settings.ts";
import { changesTo, cursorChanges, isCombatCondition, suffererOf } from "./state.ts";

export interface Report extends Pick<Passage, "damage" | "rolls"> {
  party: Party;
  /** Whether only GMs are told of it. */
  hidden: boolean;
  /** By slug. */
  began: string[];
  ended: string[];
}

export interface Reports {
  reports: Report[];
  /** How many more actors had something happen. */
  more: number;
}

/** It only tells: its entry in the ledger is made before it is posted, and is what makes it undoable. */
export const conditionRound: Procedure<Reports, object, null> = {
  kind: "conditionRound",
  gmOnly: true,
  prepare: () => ({}),
  rule: noDice,
};

const MOST_ROLLS = 4;

export const afflicted = (): Actor.Implementation[] =>
  allActors().filter((actor) => actor.isUltenor && actor.items.some(isCombatCondition));

function reportOn(actor: Actor.Implementation, before: Sufferer, passage: Passage, to: number): Report[] {
  const { sufferer, damage, rolls, expired } = passage;
  const began = sufferer.facts.filter((fact) => fact.id.startsWith(NEW) && holdsAt(fact, to)).map(slugOf);
  const ended = before.facts
    .filter(({ id, endedAt }, index) => expired.includes(id) || endedAt !== sufferer.facts[index]?.endedAt)
    .map(slugOf);
  if (began.length + ended.length + rolls.length + Object.keys(damage).length === 0) return [];
  return [{ party: actor.party, hidden: isHidden(actor), damage, rolls: rolls.slice(-MOST_ROLLS), began, ended }];
}

/** Plays what is due by `to`. With nothing due, as after a rewind, it does nothing. */
export async function playRounds(to: number): Promise<void> {
  if (!areConditionsOn()) return;
  const card = foundry.utils.randomID();
  const [cursors, changes, all]: [Change[], Change[], Report[]] = [[], [], []];
  for (const actor of afflicted()) {
    const before = suffererOf(actor);
    // Death stops every condition's work.
    const alive = !actor.model.state.dead;
    const passage = alive ? await unattended(pass(before, to)) : null;
    cursors.push(...cursorChanges(actor, passage?.sufferer ?? skip(before, to)));
    if (!passage) continue;
    changes.push(...changesTo(card, actor, passage.sufferer));
    all.push(...reportOn(actor, before, passage, to));
  }
  if (all.length === 0) {
    await makeChanges(cursors);
    return;
  }
  const entry = { seq: lastSeq() + 1, card, kind: conditionRound.kind, actor: null, target: null, round: "" };
  // An unlinked token's actor may inherit a fact, and must have its own copy before its base actor's is stamped.
  await transact({ ...entry, actions: [], state: "applied", changes }, [...cursors.toReversed(), ...changes]);

  let room = ROOM.card;
  const reports = all
    .sort((a, b) => Number(a.party.npc) - Number(b.party.npc))
    .filter((report) => (room -= JSON.stringify(report).length) >= 0);
  const options = { id: card, unattended: true, audience: audienceOf(reports.every(({ hidden }) => hidden)) };
  await post(conditionRound, {}, { reports, more: all.length - reports.length }, options);
}

/** The time that passed with the switch off brings no events, and leaves no pool empty for good. */
export function skipRounds(to: number): Promise<void> {
  const card = foundry.utils.randomID();
  return makeChanges(
    afflicted().flatMap((actor) => {
      const after = resume(suffererOf(actor), to);
      return [...cursorChanges(actor, after), ...changesTo(card, actor, after)];
    }),
  );
}
