import Handlebars from "handlebars";
import { game } from "../game/game.ts";
import { h } from "./dom.ts";

interface Call<Hash> {
  hash: Hash;
}

interface SelectHash {
  selected?: unknown;
  blank?: string;
  localize?: boolean;
  sort?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

const text = (value: unknown) => String(value);

function selectOptions(choices: object, { hash }: Call<SelectHash>): Handlebars.SafeString {
  const { selected, blank, localize, sort, valueAttr = "value", labelAttr = "label" } = hash;
  const chosen = new Set([selected instanceof Set ? [...selected] : (selected ?? [])].flat().map(text));
  const translate = (label: unknown) => (localize ? game.i18n.localize(text(label)) : text(label));
  // A list of plain labels is keyed by position, as in Foundry.
  const entries = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    if (typeof choice !== "object" || !choice) return { value: key, label: translate(choice) };
    return { value: text(Reflect.get(choice, valueAttr) ?? key), label: translate(Reflect.get(choice, labelAttr)) };
  });
  if (sort) entries.sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
  if (blank !== undefined) entries.unshift({ value: "", label: translate(blank) });
  const options = entries.map(({ value, label }) =>
    h("option", chosen.has(value) ? { value, selected: "" } : { value }, label),
  );
  return new Handlebars.SafeString(options.map((option) => option.outerHTML).join(""));
}

function numberFormat(value: unknown, { hash }: Call<{ decimals?: number; sign?: boolean }>): string {
  const number = Number(value);
  return (hash.sign && number >= 0 ? "+" : "") + number.toFixed(hash.decimals ?? 0);
}

export function registerHelpers(): void {
  // Handlebars adds its own options as the last argument.
  const given = (args: unknown[]) => args.slice(0, -1);
  Handlebars.registerHelper({
    selectOptions,
    numberFormat,
    localize: (key: unknown, { hash }: Call<Record<string, string>>) =>
      Object.keys(hash).length ? game.i18n.format(text(key), hash) : game.i18n.localize(text(key ?? "")),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    // Foundry's result is not escaped, so users' text must not pass through it.
    concat: (...args: unknown[]) => new Handlebars.SafeString(given(args).join("")),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...args: unknown[]) => given(args).every(Boolean),
    or: (...args: unknown[]) => given(args).some(Boolean),
    ifThen: (condition: unknown, yes: unknown, no: unknown) => (condition ? yes : no),
  });
}
