import type { Page } from "@playwright/test";
import { selectToken } from "../support/canvas.ts";
import { strike, UUID } from "../support/cards.ts";
import { expect } from "../support/test.ts";
import { notifications, openTab, tracker } from "../support/ui.ts";

/** A roll of 8, then the left arm. From Anphar's fist it leaves Anfalor, or the orc, Injuriado, and rolls no more. */
export const JAB = [4, 4, 3];

/** The orc's block of 4, a roll of 10, the torso, and the rounds of Fadiga. From Anfalor's sword it is 13 damage. */
export const CLEAVE = [2, 2, 5, 5, 5, 3];

/** Anphar punches, from his player's page or a GM's. */
export const punch = (page: Page, target: string, dice?: number[], index = 0) =>
  strike(page, { by: UUID.anphar, weapon: null, target, dice, index });

export const cardById = (page: Page, id: string) => page.locator(`#chat .ultenor-card[data-card="${id}"]`);

export const expectWarning = (page: Page, text: string | RegExp) =>
  expect(notifications(page, "warning").filter({ hasText: text }).first()).toBeVisible();

export const durability = (page: Page) =>
  page.evaluate(
    ([attacker, target]) => ({
      sword: fromUuidSync(attacker).itemTypes.weapon[0].system.durability.value,
      armour: fromUuidSync(target).itemTypes.armour[0].system.locations.torso.durability,
    }),
    [UUID.anfalor, UUID.orc],
  );

export async function passTime(gm: Page, span: string) {
  await gm.locator('[data-tool="ultenor-pass"]').press("Enter");
  const dialog = gm.locator(".ultenor-dialog.ultenor-pass");
  await dialog.locator("select").selectOption(span);
  await dialog.locator('[type="submit"]').press("Enter");
  await expect(dialog).toHaveCount(0);
}

export async function beginCombat(gm: Page, ...names: string[]) {
  const combat = tracker(gm);
  await combat.create();
  for (const name of names) {
    await selectToken(gm, name);
    await combat.addSelectedTokens();
  }
  await combat.begin();
  await openTab(gm, "chat");
  return combat;
}

/** Gives an actor a compendium's item, with changes to its `system`. */
export const giveStock = (gm: Page, uuid: string, pack: string, slug: string, changes = {}) =>
  gm.evaluate(
    async ([uuid, pack, slug, changes]) => {
      const items = await game.packs.get(`ultenor.${pack}`).getDocuments();
      const source = items.find(({ system }) => system.slug === slug).toObject();
      await fromUuidSync(uuid).createEmbeddedDocuments("Item", [
        { ...source, system: { ...source.system, ...changes } },
      ]);
    },
    [uuid, pack, slug, changes],
  );
