import { generation } from "../core/release.ts";
import type { Data } from "../core/utils.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { applyVisibility, MODE_OPTION, MODES } from "../documents/message-modes.ts";
import { game } from "../game/game.ts";
import type { Roll } from "./roll.ts";

export interface PostOptions {
  rollMode?: string;
  messageMode?: string;
  create?: boolean;
}

/** `Roll#toMessage`. Without a mode it takes the user's current one. */
export async function postRoll(roll: Roll, messageData: Data, options: PostOptions): Promise<object | undefined> {
  const foreign = generation === 13 ? "messageMode" : "rollMode";
  if (options[foreign]) throw new Error(`On v${generation}, toMessage takes ${MODE_OPTION}, not ${foreign}.`);
  const mode = options[MODE_OPTION] ?? String(game.settings.get("core", MODE_OPTION));
  // Whoever typed in the dice of a blind roll would know its result.
  if (!roll._evaluated) await roll.evaluate({ allowInteractive: mode !== MODES.blind });
  const data = { content: String(roll.total), ...messageData, rolls: [JSON.stringify(roll)] };
  return options.create === false ? applyVisibility(data, mode) : ChatMessage.create(data, { [MODE_OPTION]: mode });
}
