import type { Page } from "@playwright/test";
import { expect, type Table } from "./test.ts";
import { notifications } from "./ui.ts";

export const bar = (page: Page) => page.locator(".ultenor-action-bar");

/** The button of one of the selected model's actions. Its group is opened first. */
export async function actionButton(page: Page, id: string) {
  const tab = bar(page).locator(`[data-ids~="${id}"]`);
  if ((await tab.getAttribute("aria-pressed")) !== "true") await tab.click();
  // The bar is drawn a frame later, and a second click before that would fold it.
  await expect(tab).toHaveAttribute("aria-pressed", "true");
  return bar(page).locator(`[data-act="${id}"]`);
}

/** Presses an action once it is on. `dialog` holds Shift. It doesn't wait for the card. */
export async function act(page: Page, id: string, { dialog = false } = {}) {
  const button = await actionButton(page, id);
  // An action that is off says why, which a failure here then shows.
  await expect(button.and(page.locator('[aria-disabled="true"]')), `"${id}" is on`)
    .toHaveCount(0)
    .catch(async () => Promise.reject(new Error(`"${id}" is off: ${await button.getAttribute("aria-description")}`)));
  await button.click({ modifiers: dialog ? ["Shift"] : [] });
}

/** Checks that an action is off for this reason, and that a click on it only warns of the same. */
export async function expectOff(page: Page, id: string, reason: string | RegExp) {
  const button = await actionButton(page, id);
  await expect(button).toHaveAttribute("aria-disabled", "true");
  await expect(button).toHaveAccessibleDescription(
    typeof reason === "string" ? new RegExp(reason.replace(/[.*+?()[\]]/g, "\\$&")) : reason,
  );
  const messages = () => page.evaluate(() => game.messages.size);
  const before = await messages();
  await button.click({ force: true });
  await expect(notifications(page).filter({ hasText: reason }).first()).toBeVisible();
  expect(await messages()).toBe(before);
}

/**
 * Begins a combat of every token on the scene. With `order`, the tokens of those names take their turns in that order,
 * before the rest; without it nobody has an initiative, so anyone may act at any time.
 */
export async function startFight(table: Table, gm: Page, order?: string[]) {
  await gm.evaluate(async (order) => {
    const combat = await Combat.implementation.create({ scene: canvas.scene.id, active: true });
    const combatants = canvas.scene.tokens.map(({ id, actorId, name }) => ({
      tokenId: id,
      actorId,
      sceneId: canvas.scene.id,
      ...(order && { initiative: order.includes(name) ? 50 - order.indexOf(name) : 1 }),
    }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
  }, order);
  await table.settle();
}

export async function nextRound(table: Table, gm: Page) {
  await gm.evaluate(async () => void (await game.combat.nextRound()));
  await table.settle();
}

/** An actor's statuses, in the order of their list. */
export const statusesOf = (page: Page, uuid: string): Promise<string[]> =>
  page.evaluate((uuid) => fromUuidSync(uuid).model.state.conditions.map(({ status }) => status), uuid);

/** The uuid of the actor of a token that `layOut` placed. */
export const actorUuid = (token): string =>
  token.actorLink ? `Actor.${token.actorId}` : `Scene.demoScene0000000.Token.${token._id}.Actor.${token.actorId}`;
