import type { Locator, Page } from "@playwright/test";
import { SEATS } from "../../../sandbox/shared/seats.ts";
import { targetToken } from "../support/canvas.ts";
import { cards, configure, expectStanding, lastCard } from "../support/cards.ts";
import { layOut, type Placed } from "../support/table-setup.ts";
import { expect, type Table } from "../support/test.ts";
import { closeCovered } from "../support/ui.ts";

/** The random numbers that make a die show these faces. */
export const d20 = (...faces: number[]) => faces.map((face) => (face - 0.5) / 20);
export const d6 = (...faces: number[]) => faces.map((face) => (face - 0.5) / 6);

/** Queues a page's next dice. A roll past the last one fails the test. */
export const script = (page: Page, ...dice: number[][]) =>
  page.evaluate((numbers) => {
    const queue = (globalThis.scriptedFaces ??= []);
    queue.push(...numbers);
    CONFIG.Dice.randomUniform = () => {
      if (queue.length) return queue.shift();
      reportError(new Error("The scripted dice have run out."));
      return 0.5;
    };
  }, dice.flat());

/** Gives the world's Ork and Alrik a token each, in that order, and Alrik to the first player. */
export const placeDuellists = (gm: Page) =>
  gm.evaluate(async (player) => {
    const [ork, alrik] = ["Ork", "Alrik"].map((name) => game.actors.find((actor) => actor.name === name));
    await alrik.update({ ownership: { [player]: 3 } });
    const tokens = [ork, alrik].map((actor, index) => ({
      ...actor.toObject().prototypeToken,
      ...{ actorId: actor.id, x: 300 + 100 * index, y: 300 },
    }));
    await canvas.scene.createEmbeddedDocuments("Token", tokens);
  }, SEATS.player._id);

/** Seats a GM at a table with the duel on, the two duellists and `others`. */
export async function setUpDuel(table: Table, options = {}, others: Placed[] = []) {
  layOut(table, { tokens: others });
  const gm = await table.join("gm", options);
  await configure(gm, { duel: true });
  await gm.evaluate(async () => {
    for (const actor of await game.packs.get("ultenor.duellists").getDocuments()) {
      await Actor.implementation.create(game.actors.fromCompendium(actor));
    }
  });
  await placeDuellists(gm);
  return gm;
}

/** Makes a combat of every token, in the scene's order, which is that of their initiative dice. */
export const enlist = (gm: Page) =>
  gm.evaluate(async () => {
    const combat = await Combat.implementation.create({ scene: canvas.scene.id, active: true });
    const combatants = canvas.scene.tokens.map(({ id, actorId }) => ({
      tokenId: id,
      actorId,
      sceneId: canvas.scene.id,
    }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
  });

/** The stored `system` of a token's actor. */
export const stored = (page: Page, name: string) =>
  page.evaluate((name) => canvas.scene.tokens.find((token) => token.name === name).actor.toObject().system, name);

export const alter = (page: Page, name: string, system: object) =>
  page.evaluate(
    async ([name, system]) =>
      void (await canvas.scene.tokens.find((token) => token.name === name).actor.update({ system })),
    [name, system],
  );

/** The names of the icons on a token. */
export const marks = (page: Page, name: string) =>
  page.evaluate(
    (name) => canvas.scene.tokens.find((token) => token.name === name).actor.effects.map((effect) => effect.name),
    name,
  );

export async function sheetOf(page: Page, name: string): Promise<Locator> {
  const id = await page.evaluate(async (name) => {
    const { sheet } = canvas.scene.tokens.find((token) => token.name === name).actor;
    await sheet.render({ force: true });
    return sheet.element.id;
  }, name);
  return page.locator(`[id="${id}"]`);
}

export const close = closeCovered;

export const field = (sheet: Locator, path: string) => sheet.locator(`[name="system.${path}"]`);

/** Presses one of a sheet's buttons, and closes the sheet. */
export async function press(page: Page, name: string, action: string) {
  const sheet = await sheetOf(page, name);
  await sheet.locator(`[data-action="${action}"]`).click();
  await close(sheet);
}

/** The card that `act` posts, once it stands so. */
export async function cardOf(page: Page, act: () => Promise<unknown>, standing = "applied"): Promise<Locator> {
  const before = await cards(page).count();
  await act();
  await expect(cards(page)).toHaveCount(before + 1);
  const card = page.locator(`#chat [data-card="${await lastCard(page).getAttribute("data-card")}"]`);
  await expectStanding(card, standing);
  return card;
}

/** Attacks from the sheet, on exactly these dice. */
export async function attack(page: Page, by: string, target: string, dice: number[][], standing = "applied") {
  await targetToken(page, target);
  await script(page, ...dice);
  const card = await cardOf(page, () => press(page, by, "attack"), standing);
  expect(await page.evaluate(() => globalThis.scriptedFaces)).toEqual([]);
  return card;
}

/** Each line of a card, without its reasons. */
export const lines = (card: Locator) =>
  card.evaluate((element) =>
    [...element.querySelectorAll(".ultenor-step")].map((step) =>
      [...step.querySelectorAll(".ultenor-label, .ultenor-die, .ultenor-value, .ultenor-verdict")]
        .map(({ textContent }) => textContent.trim())
        .filter(Boolean)
        .join(" | "),
    ),
  );
