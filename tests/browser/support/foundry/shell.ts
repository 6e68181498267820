import type { Page } from "@playwright/test";
import type { Shell } from "../ui.ts";

// Foundry's own buttons are not under test, and move between builds, so these call what the buttons call.

/** Opens the application that a page's function gives, and finds its window. */
async function opened(page: Page, find: (id?: string) => unknown, id?: string) {
  const application = await page.evaluateHandle(find, id);
  const windowId = await application.evaluate(async (app) => (await app.render({ force: true })).element.id);
  return page.locator(`[id="${windowId}"]`);
}

export const foundryShell: Shell = {
  showTab: (page, tab) => page.evaluate((tab) => void ui.sidebar.changeTab(tab, "primary"), tab),
  // Not awaited, like a key press: the message may wait on a prompt.
  say: (page, text) =>
    page.evaluate((text) => void ui.chat.processMessage(text).catch((error) => ui.notifications.error(error)), text),
  pickRollMode: (page, mode) =>
    page.evaluate(async (mode) => {
      if (game.release.generation >= 14) await game.settings.set("core", "messageMode", mode);
      else await game.settings.set("core", "rollMode", `${mode}roll`);
    }, mode),
  askToClearChat: (page) => page.evaluate(() => void game.messages.flush()),
  openCompendium: (page, pack) => opened(page, (id) => game.packs.get(id).apps[0], pack),
  importEntry: ({ row, pack }) =>
    row.evaluate(({ dataset }, id) => {
      const pack = game.packs.get(id);
      void game.collections.get(pack.documentName).importFromCompendium(pack, dataset.entryId);
    }, pack),
  drawFrom: ({ row, pack }) =>
    row.evaluate(async ({ dataset }, id) => {
      await (await game.packs.get(id).getDocument(dataset.entryId)).draw();
    }, pack),
  async openSettings(page) {
    const form = await opened(page, () => game.settings.sheet);
    await form.locator('[data-action="tab"][data-tab="system"]').click();
    return form;
  },
  pressInTracker: (within, action) =>
    within.evaluate(async ({ dataset }, action) => {
      if (action === "createCombat") await Combat.implementation.create({ scene: canvas.scene?.id, active: true });
      else if (action === "addTokens") {
        await TokenDocument.implementation.createCombatants(canvas.tokens.controlled.map((token) => token.document));
      } else if (action === "rollInitiative") void game.combat.rollInitiative([dataset.combatantId]);
      // The other buttons are named after the methods that they call.
      else void game.combat[action]();
    }, action),
};
