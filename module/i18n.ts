import { type Label, type Part, type Sum, TWIN_NUMBER } from "./rules/parts.ts";

/** One of our strings, by its full key. The result is text, never HTML. */
export function translate(key: string, data: Record<string, string | number> = {}): string {
  // Filled in here, in one pass, so that braces and dollar signs in a user's text stay as they were typed.
  return game.i18n.localize(key).replace(/\{(\w+)\}/g, (whole, name: string) => String(data[name] ?? whole));
}

/** One of our strings, by its key under `ULTENOR`. */
export const t = (key: string, data?: Record<string, string | number>): string => translate(`ULTENOR.${key}`, data);

/** A name that the user hasn't changed is shown in the reader's language. */
export function nameOf({ name, slug }: Label): string {
  if (!slug || !game.i18n.has(`ULTENOR.Name.${slug}`)) return name;
  return t(`Name.${slug}`) + (TWIN_NUMBER.exec(name)?.[0] ?? "");
}

/** The name of what is known by its slug alone. */
export const slugName = (slug: string): string => nameOf({ name: slug, slug });

/** "A, B and C", in the reader's language. */
export const listed = (names: readonly string[]): string => game.i18n.getListFormatter().format(names);

/** Sorts in the alphabetical order of the reader's language. */
export const byName = (a: { name: string }, b: { name: string }): number =>
  a.name.localeCompare(b.name, game.i18n.lang);

/** Making a formatter costs far more than using one, and a change of language reloads the page. */
let figures: Intl.NumberFormat | undefined;
let percentages: Intl.NumberFormat | undefined;

/** A number as the reader writes it, with a true minus sign. */
export function figure(value: number): string {
  // Only damaged data gives one, and a card that throws as it is drawn says that it can't be read.
  if (isNaN(value)) throw new RangeError("A figure is not a number.");
  figures ??= new Intl.NumberFormat(game.i18n.lang, { useGrouping: false, maximumFractionDigits: 2 });
  return figures.format(value).replace("-", "−");
}

export const signed = (value: number): string => (value < 0 ? figure(value) : `+${figure(value)}`);

/** The number that dice must reach. */
export const orMore = ({ total }: Pick<Sum, "total">): string => `${figure(total)}+`;

/** A chance as a percentage. Only a certainty reads as 100% or 0%. */
export function percent(chance: number): string {
  const style = (percentages ??= new Intl.NumberFormat(game.i18n.lang, { style: "percent", maximumFractionDigits: 1 }));
  if (chance > 0 && chance < 0.001) return `< ${style.format(0.001)}`;
  return chance < 1 && chance > 0.999 ? `> ${style.format(0.999)}` : style.format(chance);
}

export function reasonOf({ reason, name = "", slug, theirs }: Part): string {
  // A timed modifier goes by the name that the GM gave it, if any.
  const text = reason === "named" || name ? nameOf({ name, slug }) : t(`Reason.${reason}`);
  return theirs && !reason.endsWith("Target") ? t("Theirs", { reason: text }) : text;
}
