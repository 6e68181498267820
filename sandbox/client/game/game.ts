import type { Manifest } from "../../shared/protocol.ts";
import type { Collection } from "../core/collection.ts";
import type { release } from "../core/release.ts";
import { strict } from "../core/strict.ts";
import type { Actor } from "../documents/actor.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { Combat } from "../documents/combat.ts";
import type { Document } from "../documents/document.ts";
import type { Item } from "../documents/item.ts";
import type { JournalEntry } from "../documents/journal.ts";
import type { Macro } from "../documents/macro.ts";
import type { User } from "../documents/user.ts";
import type { Scenes, Users, WorldCollection } from "./collections.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Localization } from "./i18n.ts";
import type { ClientKeybindings } from "./keybindings.ts";
import type { ClientSettings } from "./settings.ts";
import type { GameTime } from "./time.ts";

/** Other parts of the sandbox add their own keys, such as `tooltip`. */
export interface Game {
  ready: boolean;
  /** Nothing here pauses the game. */
  paused: boolean;
  userId: string;
  release: typeof release;
  version: string;
  system: Manifest;
  modules: Collection<never>;
  i18n: Localization;
  settings: ClientSettings;
  keybindings: ClientKeybindings;
  // The rest arrives between `init` and `setup`.
  time: GameTime;
  packs: Collection<CompendiumCollection>;
  /** The world's collections, by document name. */
  collections: Collection<WorldCollection<Document>>;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  scenes: Scenes;
  combats: WorldCollection<Combat>;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  messages: WorldCollection<ChatMessage>;
  user: User;
  readonly combat: Combat | null;
}

/** Filled in stages by boot.ts, so that reading a part too early throws. Only a module would set `dice3d`. */
export const game = strict("game", { ready: false, paused: false, dice3d: undefined } as Partial<Game> as Game);
