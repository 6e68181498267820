/** What a natural 20 on an attack can lead to. Only `disoriented`, on a 4, is the source's; the rest is house. */
export const FUMBLES = ["nothing", "stumble", "disoriented", "fall", "drop", "hitSelf", "break"] as const;
export type Fumble = (typeof FUMBLES)[number];

const rows = (fumble: Fumble, count: number): Fumble[] => Array.from({ length: count }, () => fumble);

/** One row for each face of a d20. */
export const DEFAULT_FUMBLES: readonly Fumble[] = [
  ...rows("stumble", 3),
  "disoriented",
  ...rows("stumble", 4),
  ...rows("fall", 4),
  ...rows("drop", 4),
  ...rows("hitSelf", 3),
  "break",
];

export const isFromSource = (face: number, fumble: Fumble): boolean => face === 4 && fumble === "disoriented";

/** A stored table, with the default in any row that is missing or unknown, so that every face has a row. */
export const fumbleTable = (stored: unknown): Fumble[] =>
  DEFAULT_FUMBLES.map(
    (initial, row) => (Array.isArray(stored) && FUMBLES.find((fumble) => fumble === stored[row])) || initial,
  );
