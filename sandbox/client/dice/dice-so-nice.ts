import { Hooks } from "../core/hooks.ts";
import { strict } from "../core/strict.ts";
import { getProperty, randomID } from "../core/utils.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { User } from "../documents/user.ts";
import { game } from "../game/game.ts";
import { Roll } from "./roll.ts";

/** The sandbox has no sockets for packages, so a throw reaches other clients as a flag on the user who shows it. */
const SHARED_THROW = "flags.core.diceSoNice";

interface SharedThrow {
  roll: string;
  userId: string;
  viewers: string[];
  messageId: string | null;
}

interface Throw {
  formula: string;
  /** Every face that was rolled, kept or not. */
  faces: number[];
  /** For each face, the `appearance` option of its term, or null. */
  appearances: unknown[];
  userId: string;
  messageId: string | null;
}

/** What this client has been shown, oldest first. The real module has no such list: it is for tests. */
const shown: Throw[] = [];

/** `blind` hides the dice from this client. With `synchronize`, `users` see them too, or everyone if it is empty. */
async function showForRoll(
  roll: Roll,
  user: User = game.user,
  synchronize = false,
  users: (User | string)[] | null = null,
  blind = false,
  messageId: string | null = null,
): Promise<boolean> {
  if (!roll._evaluated) throw new Error(`Dice So Nice cannot show "${roll.formula}" before it is evaluated.`);
  // A handler may change these, or hand over other dice to show as `dsnRoll`.
  const context = { roll, user, users, blind, dsnRoll: undefined as Roll | undefined };
  Hooks.callAll("diceSoNiceRollStart", messageId, context);
  const hooked = context.dsnRoll ?? roll;
  const { dice, formula } = hooked;
  const faces = dice.flatMap(({ results }) => results.map(({ result }) => result));
  const appearances = dice.flatMap(({ results, options }) => results.map(() => options.appearance ?? null));
  const seen = faces.length > 0 && !context.blind && !Reflect.get(hooked, "ghost");
  if (seen) shown.push({ formula, faces, appearances, userId: user.id, messageId });
  if (synchronize) {
    const viewers = (context.users ?? []).map((viewer) => (typeof viewer === "string" ? viewer : viewer.id));
    const shared: SharedThrow = { roll: JSON.stringify(roll), userId: user.id, viewers, messageId };
    // Without the nonce, the same dice twice would be no change.
    await game.user.update({ [SHARED_THROW]: JSON.stringify({ ...shared, nonce: randomID() }) });
  }
  return seen;
}

function onUpdateUser(sender: User, changes: object): void {
  const json = getProperty(changes, SHARED_THROW);
  if (sender.isSelf || typeof json !== "string") return;
  const { roll, userId, viewers, messageId } = JSON.parse(json) as SharedThrow; // As showForRoll wrote it.
  if (viewers.length > 0 && !viewers.includes(game.userId)) return;
  showForRoll(Roll.fromJSON(roll), game.users.get(userId), false, null, false, messageId).catch(reportError);
}

/** As with the module's "ghost dice" on: a roll that this user may not see is thrown too, marked to have blank faces. */
function onCreateMessage({ id, author, rolls, isContentVisible }: ChatMessage): void {
  if (rolls.length === 0) return;
  if (!isContentVisible) for (const roll of rolls) Object.assign(roll, { ghost: true });
  const throws = rolls.map((roll) => showForRoll(roll as Roll, author ?? undefined, false, null, false, id));
  Promise.all(throws).then(() => Hooks.callAll("diceSoNiceRollComplete", id), reportError);
}

/** A stand-in for the Dice So Nice module. It draws nothing, and like the module it arrives only at `ready`. */
export function installDiceSoNice(): void {
  Hooks.once("ready", () => {
    const dice3d = strict("game.dice3d", { showForRoll, shown });
    Object.assign(game, { dice3d });
    Hooks.on("createChatMessage", onCreateMessage);
    Hooks.on("updateUser", onUpdateUser);
    Hooks.callAll("diceSoNiceReady", dice3d);
  });
}
