/** Field builders. Each states `required`, `nullable` and `initial`, whose defaults vary from field to field. */
import { LARGEST_FIGURE } from "../rules/arguments.ts";

const fields = foundry.data.fields;

/** Anything on a sheet; far above any figure in the game, and low enough that sums stay within `LARGEST_FIGURE`. */
const SHEET_LIMIT = 999;

export const whole = (initial: number, min = 0, max = SHEET_LIMIT) =>
  new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });

export const bonus = () => whole(0, -SHEET_LIMIT);

export const wholeOrNull = () =>
  new fields.NumberField({ required: true, nullable: true, integer: true, initial: null, min: 0, max: SHEET_LIMIT });

export const centimetres = (initial: number) =>
  new fields.NumberField({ required: true, nullable: false, initial, min: 0, max: LARGEST_FIGURE });

/** A length that must be above 0, where one is given. */
export const centimetresOrNull = (min = 0.1) =>
  new fields.NumberField({ required: true, nullable: true, initial: null, min, max: SHEET_LIMIT });

/** Any number, such as a world time. */
export const amount = () => new fields.NumberField({ required: true, nullable: false, initial: 0 });

export const timeOrNull = () => new fields.NumberField({ required: true, nullable: true, initial: null });

export const flag = (initial = false) => new fields.BooleanField({ required: true, nullable: false, initial });

export const text = () => new fields.StringField({ required: true, nullable: false, blank: true, initial: "" });

export const textOrNull = () => new fields.StringField({ required: true, nullable: true, blank: false, initial: null });

export const html = () => new fields.HTMLField({ required: true, nullable: false, blank: true, initial: "" });

type Choice<T extends string, Empty extends null> = foundry.data.fields.StringField<
  { required: true },
  T | Empty,
  T | Empty,
  T | Empty
>;

export const choice = <T extends string>(choices: readonly T[], initial: NoInfer<T>): Choice<T, never> =>
  // The typings widen a generic list of choices to `string`.
  new fields.StringField({ required: true, nullable: false, blank: false, choices: [...choices], initial }) as never;

export const choiceOrNull = <T extends string>(choices: readonly T[]): Choice<T, null> =>
  // As in `choice`.
  new fields.StringField({
    required: true,
    nullable: true,
    blank: false,
    choices: [...choices],
    initial: null,
  }) as never;
