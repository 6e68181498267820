/** The shape of the wound tables: effects before their dice are rolled and their sides are known. */
import type { Level } from "../../terms.ts";
import type { Effect, EffectSide } from "../facts.ts";
import type { Unit } from "../time.ts";

/** `dice`d`sides` + `plus` units. Effects that share one Span object share one roll. */
export interface Span {
  unit: Unit;
  dice: number;
  sides: 2 | 3 | 6;
  plus: number;
}

export type Selector = EffectSide | "struck" | "primary" | "secondary";

export interface Spec extends Pick<
  Effect,
  "kind" | "subject" | "part" | "amount" | "lasts" | "trigger" | "difficulty"
> {
  side: Selector | null;
  span: Span | null;
  /** What pulling a lodged weapon out deals: a row of the same column, or a bare level. */
  extraction: number | Level | null;
}

/** One die decides which list applies. */
export interface Choice {
  kind: "choice";
  options: readonly [Entry[], Entry[]] | readonly [Entry[], Entry[], Entry[], Entry[], Entry[], Entry[]];
}

export type Entry = Spec | Choice;

export interface Cell {
  level: Level;
  entries: readonly Entry[];
  /** Whether it also rolls on the organ table. */
  organ: boolean;
}

type Ten = [Cell, Cell, Cell, Cell, Cell, Cell, Cell, Cell, Cell, Cell];

/** The cells for damage 1 to 20. */
export type Column = readonly [...Ten, ...Ten];

export const ORGAN = "organ";

const cell =
  (level: Level) =>
  (...entries: (Entry | Entry[] | typeof ORGAN)[]): Cell => ({
    level,
    entries: entries.flat().filter((entry) => entry !== ORGAN),
    organ: entries.includes(ORGAN),
  });

export const HARMLESS = cell("none")();
export const tonto = cell("tonto");
export const atordoado = cell("atordoado");
export const injuriado = cell("injuriado");
export const ferido = cell("ferido");
export const duplamente = cell("duplamenteFerido");
export const muito = cell("muitoFerido");
export const incapacitado = cell("incapacitado");
export const morte = cell("morte");
