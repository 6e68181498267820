import { type DocumentName, OWNERSHIP_LEVELS } from "../shared/document-kinds.ts";
import type { Data } from "../shared/objects.ts";
import { isGamemaster, levelIn } from "../shared/ownership.ts";
import type { Action, Source, WorldData } from "../shared/protocol.ts";
import { findIn, type Link } from "./place.ts";

export interface Attempt {
  world: WorldData;
  user: Source;
  action: Action;
  name: DocumentName;
  /** The document as it is stored, or as it would be created. */
  source: Data;
  changes: Data;
  ancestors: Link[];
}

const owns = ({ user }: Attempt, source: Data | undefined) =>
  levelIn(source?.ownership, user._id) === OWNERSHIP_LEVELS.OWNER;

const changedKeys = ({ changes }: Attempt) => Object.keys(changes).map((key) => key.replace(/^[-=]=/, ""));
const changesOnly = (attempt: Attempt, ...keys: string[]) =>
  changedKeys(attempt).every((key) => key === "_id" || keys.includes(key));
const leaves = (attempt: Attempt, key: string) => !changedKeys(attempt).includes(key);

function ownsActorOf(attempt: Attempt, { actorId, sceneId, tokenId }: Data): boolean {
  const token = findIn(findIn(attempt.world, "scenes", sceneId) ?? {}, "tokens", tokenId);
  return owns(attempt, findIn(attempt.world, "actors", token?.actorId ?? actorId));
}

/** Owners change a world document, and do as they like inside it. Only a GM creates or deletes one. */
function byOwnership(attempt: Attempt): boolean {
  const outermost = attempt.ancestors.find(({ name }) => name !== "Scene" && name !== "Token");
  if (outermost) return owns(attempt, outermost.source);
  return attempt.action === "update" && owns(attempt, attempt.source) && leaves(attempt, "ownership");
}

const byAuthor = (attempt: Attempt) => attempt.source.author === attempt.user._id && leaves(attempt, "author");

/** What Foundry's default permissions let a player do. Here, any other kind is for GMs alone. */
const PLAYER_RULES: Partial<Record<DocumentName, (attempt: Attempt) => boolean>> = {
  Actor: byOwnership,
  Item: byOwnership,
  ActiveEffect: byOwnership,
  JournalEntry: byOwnership,
  JournalEntryPage: byOwnership,
  RollTable: byOwnership,
  TableResult: byOwnership,
  ChatMessage: byAuthor,
  Macro: byAuthor,
  Wall: (a) => a.action === "update" && a.source.door === 1 && a.source.ds !== 2 && changesOnly(a, "ds"),
  // Only v14's Regions have owners, so on v13 they are the GM's alone.
  Region: (a) => owns(a, a.source) && leaves(a, "ownership"),
  Token: (a) => a.action === "update" && ownsActorOf(a, a.source) && leaves(a, "actorId"),
  // The server does not know the turn order, which is the system's, so any combatant's owner may end a turn.
  Combat: (a) =>
    a.action === "update" &&
    changesOnly(a, "round", "turn") &&
    ((a.source.combatants ?? []) as Source[]).some((combatant) => ownsActorOf(a, combatant)),
  Combatant: (a) =>
    a.action !== "delete" && ownsActorOf(a, a.source) && changesOnly(a, "initiative", "defeated", "flags", "system"),
  Setting: (a) => a.source.user === a.user._id && changesOnly(a, "value"),
  User: (a) =>
    a.action === "update" && a.source._id === a.user._id && changesOnly(a, "hotbar", "flags", "character", "color"),
};

export function assertPermitted(attempt: Attempt): void {
  const { user, action, name } = attempt;
  if (name === "User" && action !== "update") throw new Error("The sandbox's users are its four seats.");
  if (isGamemaster(user.role) || PLAYER_RULES[name]?.(attempt)) return;
  throw new Error(`User ${String(user.name)} lacks permission to ${action} ${name}.`);
}
