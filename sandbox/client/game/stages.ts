import { DOCUMENT_NAMES, type DocumentName, KINDS, PRIMARY_NAMES } from "../../shared/document-kinds.ts";
import { sourcesIn, type Welcome } from "../../shared/protocol.ts";
import { SEATS } from "../../shared/seats.ts";
import { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { release } from "../core/release.ts";
import { seat } from "../core/seat.ts";
import { strict } from "../core/strict.ts";
import { StringField } from "../data/scalar-fields.ts";
import type { Document } from "../documents/document.ts";
import { MODE_OPTION, MODES } from "../documents/message-modes.ts";
import { guarded } from "../documents/receive.ts";
import type { Setting } from "../documents/setting.ts";
import { Scenes, Users, WorldCollection } from "./collections.ts";
import { game } from "./game.ts";
import { Localization } from "./i18n.ts";
import { ClientKeybindings } from "./keybindings.ts";
import { ClientSettings } from "./settings.ts";
import { SystemPack } from "./system-pack.ts";
import { GameTime } from "./time.ts";

const storedSettings = new WorldCollection<Setting>("Setting");

function fill(collection: WorldCollection<Document>, { world }: Welcome): void {
  const Class = collection.documentClass;
  for (const source of sourcesIn(world, KINDS[collection.documentName].collection)) {
    guarded(() => collection.set(source._id, new Class(Class.accept(source), { shared: true })));
  }
}

/** What `game` has during `init`. */
export function openGame(welcome: Welcome): void {
  game.userId = SEATS[seat.name]._id;
  game.release = strict("game.release", release);
  game.version = release.version;
  game.system = welcome.manifest;
  game.modules = new Collection();
  game.i18n = new Localization();
  game.settings = new ClientSettings(storedSettings);
  game.keybindings = new ClientKeybindings();
  fill(storedSettings, welcome);
  const type = new StringField({ required: true, choices: Object.values(MODES), initial: MODES.public });
  game.settings.register("core", MODE_OPTION, { type });
}

/** Names the subtypes and labels their fields, once the strings have loaded. */
export function localizeModels(): void {
  for (const name of DOCUMENT_NAMES) {
    const { dataModels, typeLabels } = CONFIG[name];
    for (const type of Object.keys(game.system.documentTypes?.[name] ?? {})) {
      typeLabels[type] ??= `TYPES.${name}.${type}`;
    }
    for (const model of Object.values(dataModels)) Localization.localizeDataModel(model);
  }
}

/** v14 keys the status effects by id, and breaks on an id that is repeated or that an array already has. */
function assertKeyedStatuses(): void {
  const ids = CONFIG.statusEffects.map(({ id }) => id);
  const bad = ids.find((id, index) => ids.indexOf(id) < index || id in [] || /^\d+$/.test(id));
  if (bad !== undefined) throw new Error(`v14 cannot take "${bad}" as the id of a status effect, or not twice.`);
}

function collectionFor(name: DocumentName): WorldCollection<Document> {
  if (name === "Setting") return storedSettings;
  if (name === "User") return new Users(name);
  return name === "Scene" ? new Scenes(name) : new WorldCollection(name);
}

/** Builds and prepares the world's documents, between `init` and `setup`. */
export function buildWorld(welcome: Welcome): void {
  if (release.generation === 14) assertKeyedStatuses();
  game.keybindings.initialize();
  game.time = new GameTime();
  const packs = (game.system.packs ?? []).map(
    (metadata) => new SystemPack(metadata, welcome.packIndexes[metadata.name] ?? []),
  );
  game.packs = new Collection(packs.map((pack) => [pack.collection, pack]));
  game.collections = new Collection(PRIMARY_NAMES.map((name) => [name, collectionFor(name)]));
  for (const collection of game.collections.filter((collection) => collection !== storedSettings)) {
    Object.assign(game, { [KINDS[collection.documentName].collection]: collection });
    fill(collection, welcome);
  }
  for (const user of game.users) user.active = welcome.activeUsers.includes(user.id);
  Object.defineProperties(game, {
    user: { get: () => game.users.get(game.userId) },
    combat: { get: currentCombat },
  });
  for (const document of game.collections.contents.flatMap((collection) => collection.contents)) {
    guarded(() => {
      document.prepareData();
    });
  }
}

function currentCombat() {
  const here = game.combats.filter(({ _source }) => !_source.scene || _source.scene === game.scenes.viewed?.id);
  return here.findLast((combat) => combat.active) ?? here[0] ?? null;
}
