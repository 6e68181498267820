/** A document's stored data, in whatever format it was saved. */
export type Stored = Readonly<Record<string, unknown>>;

/**
 * Returns the update that brings one document to the new format, or null if it is already there. A step meets such
 * documents whenever a migration resumes, on unlinked tokens, which inherit from actors that are already done, and
 * whenever an actor or item is created or changed, since that may be an import.
 */
export type Step = (source: Stored) => Record<string, unknown> | null;

export interface Migration {
  /** The format that it leads to. */
  version: number;
  actor?: Step;
  /** For world items and for those on actors. */
  item?: Step;
  message?: Step;
}

/** The format that the system's first release stored. */
export const FIRST_FORMAT = 1;

export const MIGRATIONS: readonly Migration[] = [];

/** In the order that they run. */
export const migrationsAfter = (format: number): Migration[] =>
  MIGRATIONS.filter(({ version }) => version > format).sort((a, b) => a.version - b.version);

export const latestFormat = (): number => Math.max(FIRST_FORMAT, ...MIGRATIONS.map(({ version }) => version));
