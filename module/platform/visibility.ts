import { isV14 } from "./generation.ts";

export interface Audience {
  whisper: string[];
  blind: boolean;
}

export const gmIds = (): string[] => game.users.filter((user) => user.isGM).map((user) => user.id);

/** The GMs alone, or everyone, whatever this user's roll mode. */
export const audienceOf = (secret: boolean): Audience => ({ whisper: secret ? gmIds() : [], blind: false });

/** Who sees a message that this user posts now. v13 calls it the roll mode, and v14 the message mode. */
export function currentAudience(): Audience {
  // The typings are v13's, and don't know v14's key.
  const mode: unknown = game.settings.get("core", (isV14() ? "messageMode" : "rollMode") as "rollMode");
  switch (String(mode).replace(/roll$/, "")) {
    case "gm":
      return { whisper: gmIds(), blind: false };
    case "blind":
      return { whisper: gmIds(), blind: true };
    case "self":
      return { whisper: [game.user.id], blind: false };
    default:
      return { whisper: [], blind: false };
  }
}
