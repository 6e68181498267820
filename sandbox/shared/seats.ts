export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;

/** The users that a world may have. A tab picks one with `?seat=`. */
export const SEATS = {
  gm: { _id: "userGamemaster01", name: "Gamemaster", role: USER_ROLES.GAMEMASTER, color: "#c9862b" },
  gm2: { _id: "userGamemaster02", name: "Gamemaster 2", role: USER_ROLES.GAMEMASTER, color: "#9a62c9" },
  player: { _id: "userPlayer000001", name: "Player", role: USER_ROLES.PLAYER, color: "#3a8fd9" },
  player2: { _id: "userPlayer000002", name: "Player 2", role: USER_ROLES.PLAYER, color: "#3fa863" },
  player3: { _id: "userPlayer000003", name: "Player 3", role: USER_ROLES.PLAYER, color: "#d9534f" },
  player4: { _id: "userPlayer000004", name: "Player 4", role: USER_ROLES.PLAYER, color: "#2fb5b0" },
  player5: { _id: "userPlayer000005", name: "Player 5", role: USER_ROLES.PLAYER, color: "#d96fb0" },
  player6: { _id: "userPlayer000006", name: "Player 6", role: USER_ROLES.PLAYER, color: "#8a9a2f" },
  player7: { _id: "userPlayer000007", name: "Player 7", role: USER_ROLES.PLAYER, color: "#7a8699" },
} as const;

export const LANGUAGES = ["en", "pt-BR", "fr"] as const;
export const THEMES = ["light", "dark"] as const;

export type Seat = keyof typeof SEATS;
export type Generation = 13 | 14;

/** Those that the sandbox's own worlds have. The rest are for a test that adds their users. */
export const USUAL_SEATS: readonly Seat[] = ["gm", "gm2", "player", "player2"];

export interface SeatOptions {
  lang?: (typeof LANGUAGES)[number];
  theme?: (typeof THEMES)[number];
  diceSoNice?: boolean;
  /** Draws the canvas coarsely, and so quickly. */
  rough?: boolean;
}

export const isSeat = (name: unknown): name is Seat => typeof name === "string" && Object.hasOwn(SEATS, name);

/** The path and query of a seat's page. */
export function seatPath(seat: Seat, { lang, theme, diceSoNice, rough }: SeatOptions = {}): string {
  const query = new URLSearchParams({ seat });
  if (lang) query.set("lang", lang);
  if (theme) query.set("theme", theme);
  if (diceSoNice) query.set("diceSoNice", "1");
  if (rough) query.set("rough", "1");
  return `/game?${query.toString()}`;
}
