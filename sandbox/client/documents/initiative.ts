import { generation } from "../core/release.ts";
import { ChatMessage } from "./chat-message.ts";
import type { Combat } from "./combat.ts";

export interface InitiativeOptions {
  formula?: string | null;
  /** Whether the turn stays with the same combatant when the order changes. */
  updateTurn?: boolean;
}

const PRIVATE = generation === 14 ? { messageMode: "gm" } : { rollMode: "gmroll" };

export async function rollInitiative(combat: Combat, ids: string[], { formula, updateTurn = true }: InitiativeOptions) {
  const acting = combat.combatant;
  const rolled = [];
  for (const combatant of combat.combatants.filter(({ id, isOwner }) => isOwner && ids.includes(id))) {
    const roll = combatant.getInitiativeRoll(formula);
    await roll.evaluate();
    rolled.push({ combatant, roll });
  }
  const updates = rolled.map(({ combatant, roll }) => ({ _id: combatant.id, initiative: roll.total }));
  await combat.updateEmbeddedDocuments("Combatant", updates);
  if (updateTurn && acting) await combat.update({ turn: combat.turns.indexOf(acting) }, { turnEvents: false });
  for (const { combatant, roll } of rolled) {
    const speaker = ChatMessage.getSpeaker({ actor: combatant.actor, token: combatant.token, alias: combatant.name });
    await roll.toMessage({ speaker, flags: { core: { initiativeRoll: true } } }, combatant.hidden ? PRIVATE : {});
  }
}
