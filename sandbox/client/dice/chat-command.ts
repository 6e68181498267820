import { canvas } from "../canvas/canvas.ts";
import { escapeHTML } from "../core/utils.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { MODE_OPTION, MODES } from "../documents/message-modes.ts";
import { game } from "../game/game.ts";
import { Roll } from "./roll.ts";

/** Each command's visibility. Null follows the user's current mode. */
const COMMANDS = new Map<string, keyof typeof MODES | null>([
  ["r", null],
  ["roll", null],
  ["pr", "public"],
  ["publicroll", "public"],
  ["gmr", "gm"],
  ["gmroll", "gm"],
  ["br", "blind"],
  ["blindroll", "blind"],
  ["sr", "self"],
  ["selfroll", "self"],
]);

export interface RollCommand {
  name: string;
  formula: string;
  flavor: string;
}

/** Reads a line such as `/gmr 2d6 + 1 # Stealth`. Null for any line that isn't a roll. */
export function parseRollCommand(text: string): RollCommand | null {
  const [, name = "", formula = "", flavor = ""] = /^\/([a-z]+)(?:\s([^#]*)(?:#(.*))?)?$/is.exec(text.trim()) ?? [];
  if (!COMMANDS.has(name.toLowerCase())) return null;
  return { name: name.toLowerCase(), formula: formula.trim(), flavor: flavor.trim() };
}

/** Rolls as the user's selected token or character, whose data the formula may name. */
export async function runRollCommand({ name, formula, flavor }: RollCommand): Promise<true> {
  if (!formula) throw new SyntaxError(game.i18n.format("SANDBOX.Dice.NoFormula", { command: `/${name}` }));
  const speaker = ChatMessage.getSpeaker({ token: canvas.tokens.controlled[0]?.document });
  const mode = COMMANDS.get(name);
  const roll = Roll.create(formula, ChatMessage.getSpeakerActor(speaker)?.getRollData());
  await roll.toMessage({ speaker, flavor: escapeHTML(flavor) }, mode ? { [MODE_OPTION]: MODES[mode] } : {});
  return true;
}

/** False, at once, for a line that isn't a roll. The promise rejects when the formula cannot be rolled. */
export function rollCommand(text: string): Promise<true> | false {
  const command = parseRollCommand(text);
  return command ? runRollCommand(command) : false;
}
