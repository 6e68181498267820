import type { DocumentName } from "./document-kinds.ts";
import type { Data } from "./objects.ts";

/** A stored document. */
export type Source = Data & { _id: string };

/** The world's documents, by collection. */
export type WorldData = Record<string, Source[]>;

export type Action = "create" | "update" | "delete";

export interface Operation {
  action: Action;
  documentName: DocumentName;
  parentUuid: string | null;
  /** Whole documents to create, changes with an `_id` to update, or a bare `_id` to delete. */
  data: Data[];
  options: Data;
}

/** An operation that the server has carried out. */
export interface Write extends Operation {
  data: Source[];
  userId: string;
  /** The token's new delta, when the write went to an unlinked token's actor or to a document inside it. */
  delta?: Data;
  /** Set when it came in the same request as the write before it. */
  batched?: true;
}

export interface PackMetadata {
  name: string;
  label: string;
  type: DocumentName;
  path: string;
  /** Added by the server, from the pack itself. */
  folders?: Source[];
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Partial<Record<DocumentName, Record<string, { htmlFields?: string[] }>>>;
  packs?: PackMetadata[];
  grid?: { type: number; distance: number; units: string };
  initiative?: string;
}

export interface Welcome {
  type: "welcome";
  manifest: Manifest;
  world: WorldData;
  packIndexes: Record<string, Source[]>;
  activeUsers: string[];
}

export type ClientRequest = { type: "write"; operation: Operation | Operation[] } | { type: "ping" };

export type ServerMessage =
  | Welcome
  | { type: "presence"; userId: string; active: boolean }
  | { type: "written"; writes: Write[]; requestId?: number }
  | { type: "pong"; requestId: number }
  | { type: "refused"; requestId: number; reason: string };

export const TIME_SETTING = "core.time";

/** The documents that `holder` keeps under a collection's key. */
export const sourcesIn = (holder: Data, collection: string) => (holder[collection] ?? []) as Source[];
