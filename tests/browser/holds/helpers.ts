import { nextCard } from "../support/fight.ts";
import type { Page } from "@playwright/test";
import { act, actorUuid } from "../support/bar.ts";
import { layOut } from "../support/table-setup.ts";
import { scriptDice, type Table } from "../support/test.ts";

/**
 * Anfalor face to face with an orc that never defends, and a goblin further off. Unarmed, he needs 4 to hit it, and
 * then 5 to choke it.
 */
export function brawl(table: Table, system = {}) {
  const tokens = layOut(table, {
    tokens: [
      { actor: "anfalor", x: 20, y: 15, facing: 270 },
      { actor: "orc", x: 22.5, y: 15, facing: 90, system: { defence: "never", secondaries: { vigor: 8 }, ...system } },
      { actor: "goblin", x: 28, y: 12, facing: 90 },
    ],
  });
  const [anfalor, orc, goblin] = tokens.map(actorUuid);
  return { anfalor, orc, goblin, tokens };
}

/** Presses an action of the selected model with these dice, and gives its card. */
export const play = (page: Page, id: string, dice: number[], { kind = id, standing = "applied" } = {}) =>
  nextCard(page, kind, () => scriptDice(page, dice).then(() => act(page, id)), standing);

/** The actions that the ledger has on an actor, in all rounds. */
export const actionsSpent = (table: Table, uuid: string): number =>
  table.world.settings
    .filter(({ key }) => key.startsWith("ultenor.ledger"))
    .flatMap(({ value }) => (typeof value === "string" ? JSON.parse(value) : value).entries)
    .filter(({ state }) => state === "applied")
    .flatMap(({ actions }) => actions)
    .filter((one) => one === uuid).length;

/** All that is stored of these actors, but for the times of the writes. */
export const snapshot = (page: Page, ...uuids: string[]) =>
  page.evaluate((uuids) => {
    const byId = (list) => list.toSorted((a, b) => a._id.localeCompare(b._id));
    const actors = uuids.map((uuid) => fromUuidSync(uuid).toObject());
    const sorted = actors.map((actor) => ({ ...actor, items: byId(actor.items), effects: byId(actor.effects) }));
    return JSON.parse(JSON.stringify(sorted, (key, value) => (key === "_stats" ? undefined : value)));
  }, uuids);

export const largestCard = (table: Table): number =>
  Math.max(...table.world.messages.map((message) => Buffer.byteLength(JSON.stringify(message))));
