import { Hooks } from "../core/hooks.ts";
import { strict } from "../core/strict.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { User } from "../documents/user.ts";
import { game } from "../game/game.ts";
import { Roll } from "./roll.ts";

/** One throw of 3D dice. */
interface Throw {
  formula: string;
  /** Every face that was rolled, kept or not. */
  faces: number[];
  userId: string | null;
  messageId: string | null;
}

/** What this client has been shown, oldest first. The real module has no such list: it is for tests. */
const shown: Throw[] = [];

function showForRoll(
  roll: Roll,
  user: User = game.user,
  _synchronize = false,
  users: (User | string)[] | null = null,
  blind = false,
  messageId: string | null = null,
): Promise<boolean> {
  if (!roll._evaluated) throw new Error(`Dice So Nice cannot show "${roll.formula}" before it is evaluated.`);
  // A handler hides the dice by setting `blind`.
  const context = { roll, user, users, blind };
  Hooks.callAll("diceSoNiceRollStart", messageId, context);
  const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
  const dice = { formula: roll.formula, faces, userId: user.id, messageId };
  const seen = faces.length > 0 && !context.blind;
  if (seen) shown.push(dice);
  return Promise.resolve(seen);
}

function onCreateMessage(message: ChatMessage): void {
  if (!message.isContentVisible || message.rolls.length === 0) return;
  const throws = message.rolls
    .filter((roll) => roll instanceof Roll)
    .map((roll) => showForRoll(roll, message.author ?? game.user, false, null, false, message.id));
  void Promise.all(throws).then(() => Hooks.callAll("diceSoNiceRollComplete", message.id));
}

/** A stand-in for the Dice So Nice module. It draws nothing, and like the module it arrives only at `ready`. */
export function installDiceSoNice(): void {
  Hooks.once("ready", () => {
    const dice3d = strict("game.dice3d", { showForRoll, shown });
    Object.assign(game, { dice3d });
    Hooks.on("createChatMessage", onCreateMessage);
    Hooks.callAll("diceSoNiceReady", dice3d);
  });
}
