import type { Page } from "@playwright/test";
import { expect } from "../support/test.ts";
import { applied, openTool } from "../tools/helpers.ts";

export const [HOUR, DAY] = [3600, 86_400];

export const length = (amount: number | string, unit = "round") => ({ amount: String(amount), unit });

/** Makes a world item, as an import would, and gives its uuid. By default it is Injuriado at once, every 3 rounds. */
export const makeHazard = (
  gm: Page,
  name: string,
  hazard = {},
  { type = "poison", secret = true } = {},
): Promise<string> =>
  gm.evaluate(async (data) => (await Item.implementation.create(data)).uuid, {
    name,
    type,
    system: { secret, hazard: { onset: length(0), interval: length(3), ...hazard } },
  });

/** Drops an item on an actor's sheet, without the mouse. It doesn't wait for the card. */
export const dropOn = (page: Page, item: string, actor: string) =>
  page.evaluate(
    async ([item, actor]) => {
      const sheet = await fromUuidSync(actor).sheet.render({ force: true });
      await sheet._onDropItem(new DragEvent("drop"), await fromUuid(item));
      await sheet.close();
    },
    [item, actor],
  );

export const expose = (gm: Page, item: string, actor: string) => applied(gm, () => dropOn(gm, item, actor));

export const expectLevel = (page: Page, uuid: string, level: string) =>
  expect.poll(() => page.evaluate((uuid) => fromUuidSync(uuid).model.state.level, uuid)).toBe(level);

export const exposuresOf = (page: Page, uuid: string) => page.evaluate((uuid) => fromUuidSync(uuid).exposures, uuid);

export const infirmary = (page: Page) => page.locator(".ultenor-infirmary");

export async function openInfirmary(page: Page) {
  await openTool(page, "infirmary");
  await expect(infirmary(page)).toBeVisible();
}

export const bed = (page: Page, uuid: string) => infirmary(page).locator(`.ultenor-bed[data-item-id="${uuid}"]`);

/** `id` is an option's id, or the start of one that goes on to name an item. */
export const care = (page: Page, uuid: string, id: string) => bed(page, uuid).locator(`[data-care^="${id}"]`);

export const passTime = (gm: Page, span: "hour" | "day" | "next") =>
  applied(gm, () => infirmary(gm).locator(`[data-pass="${span}"]`).click());

/** All that is stored of the world's actors, tokens and messages. */
export const stored = (table) => JSON.stringify([table.world.actors, table.world.scenes, table.world.messages]);
