import { generation } from "../core/release.ts";
import { getDocumentClass } from "../documents/document.ts";
import { game } from "../game/game.ts";
import type { Roll } from "./roll.ts";

export type Visibility = "public" | "gm" | "blind" | "self";

export interface PostOptions {
  rollMode?: string;
  messageMode?: string;
  create?: boolean;
}

/** What this version calls the option and the setting, and what the other one does. */
const [MODE, FOREIGN_MODE] =
  generation === 13 ? (["rollMode", "messageMode"] as const) : (["messageMode", "rollMode"] as const);

const modeName = (visibility: Visibility) => (generation === 13 ? `${visibility}roll` : visibility);

export const modeOption = (visibility?: Visibility | null): PostOptions =>
  visibility ? { [MODE]: modeName(visibility) } : {};

/** `Roll#toMessage`. Without a mode it takes the user's current one. */
export async function postRoll(roll: Roll, messageData: Record<string, unknown>, options: PostOptions) {
  if (options[FOREIGN_MODE]) throw new Error(`On v${generation}, toMessage takes ${MODE}, not ${FOREIGN_MODE}.`);
  const mode = options[MODE] ?? String(game.settings.get("core", MODE));
  // Whoever typed in the dice of a blind roll would know its result.
  if (!roll._evaluated) await roll.evaluate({ allowInteractive: mode !== modeName("blind") });
  const messages = getDocumentClass("ChatMessage");
  const data = { content: String(roll.total), ...messageData, rolls: [roll] };
  if (options.create !== false) return messages.create(data, { [MODE]: mode });
  return applyVisibility(data, mode);
}
