import { deltaCollections } from "../shared/actor-delta.ts";
import { isDocumentName, KINDS, OWNERSHIP_LEVELS } from "../shared/document-kinds.ts";
import { isId, randomID } from "../shared/ids.ts";
import { applyChanges, type Data, deepClone, getProperty, isPlain } from "../shared/objects.ts";
import type { Manifest, Operation, Source, WorldData, Write } from "../shared/protocol.ts";
import { TIME_SETTING } from "../shared/protocol.ts";
import { assertPermitted } from "./permissions.ts";
import { findIn, locate, memberOf, packIn, type Place } from "./place.ts";
import { vet } from "./vetting.ts";

function assertOperation(value: unknown): asserts value is Operation {
  const { action, documentName, parentUuid, data, options } = isPlain(value) ? value : ({} as Data);
  const isAction = action === "create" || action === "update" || action === "delete";
  const isData = Array.isArray(data) && data.every(isPlain) && isPlain(options);
  const isParent = parentUuid === null || typeof parentUuid === "string";
  if (!isAction || !isData || !isParent || !isDocumentName(documentName)) throw new Error("That is not an operation.");
}

/** The world's documents. An operation is carried out whole, or refused with an error and no change. */
export class World {
  constructor(
    readonly data: WorldData,
    private readonly manifest: Manifest,
  ) {}

  /** Returns the operation's write, then any that follows from it. */
  perform(operation: unknown, userId: string): Write[] {
    assertOperation(operation);
    const user = findIn(this.data, "users", userId);
    if (!user) throw new Error(`The world has no user "${userId}".`);
    const { pack } = operation.options;
    const root = typeof pack === "string" ? packIn(this.data, pack, user) : this.data;
    const parentUuid = operation.parentUuid?.replace(`Compendium.${String(pack)}.`, "") ?? null;
    const place = locate(this.data, parentUuid, operation.documentName, root);
    const data = operation.data.map((entry) => this.#check(operation, place, entry, user));
    if (new Set(data.map(({ _id }) => _id)).size < data.length) throw new Error("The operation repeats an id.");
    const write = commit({ ...operation, data, userId }, place);
    const seconds = operation.documentName === "Combat" && getProperty(operation.options, "worldTime.delta");
    return typeof seconds === "number" && seconds ? [write, this.#advanceTime(seconds, userId)] : [write];
  }

  /** One entry of an operation, as it will be stored and broadcast. */
  #check({ action, documentName: name, options }: Operation, place: Place, entry: Data, user: Source): Source {
    const source = action === "create" ? entry : memberOf(place, name, entry._id);
    const changes = action === "update" ? entry : {};
    assertPermitted({ world: this.data, user, action, name, source, changes, ancestors: place.ancestors });
    if (place.tokenActor && name === "Actor" && action !== "update") {
      throw new Error("A token's own actor comes and goes with the token.");
    }
    if (action === "delete") return { _id: String(entry._id) };
    vet(this.manifest, name, entry.type ?? source.type, entry);
    const stats = { ...(entry._stats as Data | undefined), modifiedTime: Date.now(), lastModifiedBy: user._id };
    if (action === "update") {
      // A trial run, so that changes which cannot be applied stop the operation before any is.
      applyChanges({}, entry);
      return { ...entry, _id: String(entry._id), _stats: stats };
    }
    const _id = options.keepId && isId(entry._id) ? entry._id : randomID();
    if (place.members.some((member) => member._id === _id)) {
      throw new Error(`The id "${_id}" already exists in ${KINDS[name].collection}.`);
    }
    if (isPlain(entry.ownership) && !place.ancestors.length) entry.ownership[user._id] = OWNERSHIP_LEVELS.OWNER;
    return { ...entry, _id, _stats: { ...stats, createdTime: stats.modifiedTime } };
  }

  /** A combat moves the clock on the server, so that a player who ends a round needs no right to the setting. */
  #advanceTime(seconds: number, userId: string): Write {
    const place = locate(this.data, null, "Setting");
    const stored = place.members.find(({ key }) => key === TIME_SETTING);
    const value = String(Number(stored?.value ?? 0) + seconds);
    const entry = stored ? { _id: stored._id, value } : { _id: randomID(), key: TIME_SETTING, value, user: null };
    const action = stored ? "update" : "create";
    const write: Write = { action, documentName: "Setting", parentUuid: null, data: [entry], options: {}, userId };
    return commit(write, place);
  }
}

function commit(write: Write, place: Place): Write {
  const { holder, members, tokenActor } = place;
  if (write.action === "create") holder[KINDS[write.documentName].collection] = members;
  for (const entry of write.data) {
    if (write.action === "create") members.push(deepClone(entry));
    else if (write.action === "update") applyChanges(memberOf(place, write.documentName, entry._id), entry);
    else members.splice(members.indexOf(memberOf(place, write.documentName, entry._id)), 1);
  }
  if (!tokenActor) return write;
  const delta = tokenActor.token.delta as Data;
  if (write.documentName === "Actor") for (const { _id, ...changes } of write.data) applyChanges(delta, changes);
  else Object.assign(delta, deltaCollections(tokenActor.base, tokenActor.actor));
  return { ...write, delta: deepClone(delta) };
}
