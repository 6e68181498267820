/** Reads one cell, or refuses it by its column's name. */
import { words } from "../../fold.ts";
import { t, translate } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import { RANKS } from "../../rules/terms.ts";
import { readNumber } from "../numbers.ts";
import {
  ALL_OVER,
  type Column,
  type Context,
  type Field,
  type Kind,
  type Listed,
  type ListType,
  type Value,
} from "./formats.ts";

/** What a spreadsheet would run. Apostrophes count too, so that a text which starts with one keeps it. */
export const FORMULA = /^'*[=+\-@]/;

export const unescaped = (cell: string): string => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);

/** How a printed table says "none". */
export const isDash = (cell: string): boolean => /^[-–—−]+$/.test(cell);

/** A refusal quotes no more of a cell than this. */
export const excerpt = (cell: string): string => (cell.length > 60 ? `${cell.slice(0, 60)}…` : cell);

const fieldFor = (kind: Kind, column: Column, { field }: Context): Field =>
  field(kind, column === ALL_OVER ? "locations.torso.rd" : column.path);

function numberIn(cell: string, label: string, { integer = false, min = 0, max = Infinity }: Field): number {
  return readNumber(excerpt(cell), { label, integer, min, max });
}

/** Médio and Média are one choice, and so are Fácil and ND Fácil. */
const stem = (text: string): string => words(text).replace(/^nd |[ao]$| /g, "");

function choiceIn(cell: string, label: string, ids: readonly string[], key: string, context: Context): string {
  const typed = stem(cell);
  const namesFor = (id: string) => [`ULTENOR.${key}.${id}`, `ULTENOR.Import.synonym.${id}`].flatMap(context.spellings);
  const found = ids.find((id) => [id, ...namesFor(id)].some((name) => stem(name) === typed));
  if (found) return found;
  const choices = ids.map((id) => t(`${key}.${id}`)).join(", ");
  throw new Refusal("import.choice", { label, typed: excerpt(cell), choices });
}

function flagIn(cell: string, label: string): boolean {
  if (/^(sim|s|yes|y|verdadeiro|true|x|1)$/.test(words(cell)) || /^[✓✔]/.test(cell)) return true;
  if (/^(nao|n|no|falso|false|0)$/.test(words(cell))) return false;
  throw new Refusal("import.flag", { label, typed: excerpt(cell) });
}

/** The path of the figure that may follow a listed item's name. */
export const AMOUNTS: Partial<Record<ListType, string>> = { skill: "rank", weapon: "quantity", gear: "quantity" };

/** `Desvio 2`, `Desvio (Amarela)`, `Flechas x20`. */
function countedIn(text: string, type: ListType, context: Context): Listed | undefined {
  const [, name = "", figure = ""] = /^(.+)[\s(:][x×]?(-?[\d.,]*\d|\p{L}+)\)?$/iu.exec(text) ?? [];
  const [known, path] = [context.library.named(type, name.trim()), AMOUNTS[type]];
  if (!known || !path) return undefined;
  if (/\d/.test(figure)) return { name: known.name, amount: numberIn(figure, known.name, context.field(type, path)) };
  const rank = RANKS.findIndex((id) => type === "skill" && stem(id) === stem(figure));
  return rank < 0 ? undefined : { name: known.name, amount: rank };
}

/** Undefined if no such item is known. Punctuation is overlooked last, or `Adaga (2)` would be an "Adaga +2". */
function listedIn(text: string, type: ListType, context: Context): Listed | undefined {
  const counted = context.library.exactly(type, text) ? undefined : countedIn(text, type, context);
  const whole = context.library.named(type, text);
  return counted ?? (whole && { name: whole.name, amount: null });
}

/** How many separators one name may hold. */
const MOST_PIECES = 4;

const unknown = (label: string, typed: string) => new Refusal("import.unknown", { label, typed: excerpt(typed) });

/** A name may itself hold a comma, so the longest run of pieces that names something is taken first. */
function listIn(cell: string, label: string, type: ListType, context: Context): Listed[] {
  const pieces = cell.split(/(?<=[,;|\n])/).filter((piece) => /[^\s,;|]/.test(piece));
  const joined = (count: number) =>
    pieces
      .slice(0, count)
      .join("")
      .replace(/[,;|]$/, "")
      .trim();
  const list: Listed[] = [];
  while (pieces.length > 0) {
    let count = Math.min(MOST_PIECES, pieces.length);
    while (count > 1 && !listedIn(joined(count), type, context)) count--;
    const listed = listedIn(joined(count), type, context);
    if (!listed) throw unknown(label, joined(1));
    if (type === "skill" && list.some(({ name }) => name === listed.name))
      throw new Refusal("import.listedTwice", { label, typed: listed.name });
    list.push(listed);
    pieces.splice(0, count);
  }
  return list;
}

/** A blank cell is the field's default. */
export function readCell(cell: string, kind: Kind, column: Column, context: Context): Value {
  const label = translate(column.label);
  const none = cell === "" || isDash(cell);
  if (column.list) return none ? [] : listIn(cell, label, column.list, context);
  if (column.prose) return cell;
  const field = fieldFor(kind, column, context);
  if (isDash(cell) && field.min === 0 && !field.nullable) return 0;
  if (none) return field.initial ?? null;
  if (column.link) {
    const known = context.library.named(column.link, cell);
    if (known) return known.slug;
    throw unknown(label, cell);
  }
  if (column.choices) return choiceIn(cell, label, field.choices ?? [], column.choices, context);
  return typeof field.initial === "boolean" ? flagIn(cell, label) : numberIn(cell, label, field);
}
