export type DocumentName =
  | "ActiveEffect"
  | "Actor"
  | "Adventure"
  | "AmbientLight"
  | "AmbientSound"
  | "Card"
  | "Cards"
  | "ChatMessage"
  | "Combat"
  | "Combatant"
  | "CombatantGroup"
  | "Drawing"
  | "Folder"
  | "Item"
  | "JournalEntry"
  | "JournalEntryCategory"
  | "JournalEntryPage"
  | "Macro"
  | "Note"
  | "Playlist"
  | "PlaylistSound"
  | "Region"
  | "RollTable"
  | "Scene"
  | "Setting"
  | "TableResult"
  | "Tile"
  | "Token"
  | "User"
  | "Wall";

interface Kind {
  /** The key that holds documents of this kind, in the world or in their parent. */
  collection: string;
  /** Whether the world holds them directly. */
  primary?: true;
  embedded?: DocumentName[];
  /** The subtypes that need no entry in the manifest. Absent when the kind has no subtypes. */
  coreTypes?: string[];
}

/** In the order that a client builds them: an unlinked token needs its base actor. */
export const KINDS: Record<DocumentName, Kind> = {
  User: { collection: "users", primary: true },
  Setting: { collection: "settings", primary: true },
  Folder: { collection: "folders", primary: true },
  Actor: { collection: "actors", primary: true, embedded: ["Item", "ActiveEffect"], coreTypes: [] },
  Item: { collection: "items", primary: true, embedded: ["ActiveEffect"], coreTypes: [] },
  ActiveEffect: { collection: "effects", coreTypes: ["base"] },
  Scene: {
    collection: "scenes",
    primary: true,
    embedded: ["Token", "Wall", "Region", "AmbientLight", "AmbientSound", "Drawing", "Note", "Tile"],
  },
  Token: { collection: "tokens" },
  Wall: { collection: "walls" },
  Region: { collection: "regions" },
  AmbientLight: { collection: "lights" },
  AmbientSound: { collection: "sounds" },
  Drawing: { collection: "drawings" },
  Note: { collection: "notes" },
  Tile: { collection: "tiles" },
  Combat: { collection: "combats", primary: true, embedded: ["Combatant", "CombatantGroup"], coreTypes: ["base"] },
  Combatant: { collection: "combatants", coreTypes: ["base"] },
  CombatantGroup: { collection: "groups", coreTypes: ["base"] },
  JournalEntry: { collection: "journal", primary: true, embedded: ["JournalEntryPage", "JournalEntryCategory"] },
  JournalEntryPage: { collection: "pages", coreTypes: ["text"] },
  JournalEntryCategory: { collection: "categories" },
  Adventure: { collection: "adventures" },
  RollTable: { collection: "tables", primary: true, embedded: ["TableResult"] },
  TableResult: { collection: "results", coreTypes: ["text", "document"] },
  Playlist: { collection: "playlists", primary: true, embedded: ["PlaylistSound"] },
  PlaylistSound: { collection: "sounds" },
  Cards: { collection: "cards", primary: true, embedded: ["Card"], coreTypes: ["deck", "hand", "pile"] },
  Card: { collection: "cards", coreTypes: ["base"] },
  Macro: { collection: "macros", primary: true, coreTypes: ["script", "chat"] },
  ChatMessage: { collection: "messages", primary: true, coreTypes: ["base"] },
};

export const isDocumentName = (name: unknown): name is DocumentName =>
  typeof name === "string" && Object.hasOwn(KINDS, name);

export const DOCUMENT_NAMES = Object.keys(KINDS).filter(isDocumentName);
export const PRIMARY_NAMES = DOCUMENT_NAMES.filter((name) => KINDS[name].primary);

export const OWNERSHIP_LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
