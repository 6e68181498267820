import type { Page } from "@playwright/test";
import { act, actorUuid, statusesOf } from "../support/bar.ts";
import { selectToken, targetToken } from "../support/canvas.ts";
import { expectStanding, pressCard } from "../support/cards.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, scriptDice, type Table } from "../support/test.ts";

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

export const idsOf = (page: Page, kind: string): Promise<string[]> =>
  page.evaluate((kind) => game.messages.filter(({ system }) => system.kind === kind).map(({ id }) => id), kind);

export const cardWithId = (page: Page, id: string) => page.locator(`#chat .chat-log [data-card="${id}"]`);

/** The card of this kind that `cause` brings, once it stands so. */
export async function nextCard(page: Page, kind: string, cause: () => Promise<unknown>, standing = "applied") {
  const before = (await idsOf(page, kind)).length;
  await cause();
  await expect.poll(() => idsOf(page, kind), { message: `a card of kind ${kind}` }).toHaveLength(before + 1);
  const card = cardWithId(page, (await idsOf(page, kind)).at(-1));
  await expectStanding(card, standing);
  return card;
}

/** Presses an action of the selected model with these dice, and gives its card. */
export const play = (page: Page, id: string, dice: number[], { kind = id, standing = "applied" } = {}) =>
  nextCard(page, kind, () => scriptDice(page, dice).then(() => act(page, id)), standing);

export async function face(page: Page, actor: string, target: string) {
  await selectToken(page, actor);
  await targetToken(page, target);
}

export const expectStatuses = (page: Page, uuid: string, statuses: string[]) =>
  expect.poll(async () => (await statusesOf(page, uuid)).sort(), { message: uuid }).toEqual(statuses);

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

export async function undo(table: Table, card) {
  await pressCard(card, "undo");
  await expectStanding(card, "undone");
  await table.settle();
}

export const largestCard = (table: Table): number =>
  Math.max(...table.world.messages.map((message) => Buffer.byteLength(JSON.stringify(message))));
