import { t } from "./i18n.ts";
import type { Label } from "./rules/parts.ts";
import { type Party, shownName } from "./secrets.ts";

/** Why something can't be done, in no one's language: the end of the key `ULTENOR.Refusal.<key>`, and its values. */
export interface Cause {
  key: string;
  data: Record<string, string | number | Label | Party>;
}

export function describeCause({ key, data }: Cause): string {
  const values = Object.entries(data).map(
    ([name, value]) => [name, typeof value === "object" ? shownName(value) : value] as const,
  );
  return t(`Refusal.${key}`, Object.fromEntries(values));
}

/** Thrown before anything has changed, when a user asks for what can't be done. */
export class Refusal extends Error {
  override readonly cause: Cause;

  /** Whether it comes from a rule of the game, which a GM may set aside. */
  readonly overrulable: boolean;

  constructor(key: string, data: Cause["data"] = {}, { overrulable = false } = {}) {
    super(describeCause({ key, data }));
    this.cause = { key, data };
    this.overrulable = overrulable;
  }
}

/** The result of `attempt` or, if that is refused, of `instead`. */
export function orElse<T, U = T>(attempt: () => T, instead: (refusal: Refusal) => U): T | U {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return instead(error);
    throw error;
  }
}

export const refusalOf = (check: () => void): Refusal | null =>
  orElse(
    () => {
      check();
      return null;
    },
    (refusal) => refusal,
  );

/**
 * Text that looks the same in a notification whether Foundry reads it as HTML or escapes it first. A zero-width space
 * keeps each `<` from opening a tag, and each `&` from opening an entity.
 */
export const inert = (text: string): string => text.replace(/<(?=[a-z/!?])|&(?=[a-z#])/gi, "$&\u200b");

/** Warns this user. */
export function warn(text: string): void {
  ui.notifications.warn(inert(text));
}

/** Runs something that a user asked for. A refusal becomes a warning, and the result is then null. */
export async function orWarn<T>(attempt: () => T | Promise<T>): Promise<T | null> {
  try {
    return await attempt();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warn(error.overrulable && game.user.isGM ? `${error.message} ${t("Bar.toOverrule")}` : error.message);
    return null;
  }
}
