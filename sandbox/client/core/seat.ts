import { isSeat, LANGUAGES, type Seat, type SeatOptions, THEMES } from "../../shared/seats.ts";

const query = new URLSearchParams(location.search);
const name = query.get("seat");

/** Who this tab is and how it looks: from its URL, else from the browser's preferences. */
export const seat: Required<SeatOptions> & { name: Seat } = {
  name: isSeat(name) ? name : "player",
  lang: LANGUAGES.find((lang) => lang === query.get("lang")) ?? (navigator.language.startsWith("pt") ? "pt-BR" : "en"),
  theme:
    THEMES.find((theme) => theme === query.get("theme")) ??
    (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"),
  diceSoNice: query.get("diceSoNice") === "1",
  rough: query.get("rough") === "1",
};
