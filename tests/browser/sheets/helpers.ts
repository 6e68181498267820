import type { Locator, Page } from "@playwright/test";
import { effect } from "../../../module/rules/wounds/facts.ts";
import { expect } from "../support/test.ts";
import { openTab } from "../support/ui.ts";

export const ANFALOR = "anfalorActor0000";
export const ANPHAR = "anpharActor00000";
export const ORC = "orcActor00000000";

/** Opens an actor's sheet from the directory, by id, so in either language. */
export async function openActor(page: Page, id: string): Promise<Locator> {
  await (await openTab(page, "actors")).locator(`[data-entry-id="${id}"] .entry-name`).press("Enter");
  const sheet = page.locator(`.ultenor-sheet[id$="Actor-${id}"]`);
  await expect(sheet).toBeVisible();
  return sheet;
}

export const itemSheet = (page: Page) => page.locator(".ultenor-sheet:has(.ultenor-item)");

export async function showPage(sheet: Locator, name: string) {
  await sheet.locator(`[role="tab"][data-page="${name}"]`).click();
  await expect(sheet.locator(`[id$="-panel-${name}"]`)).toBeVisible();
}

export const moveWindow = (window: Locator, left: number, top = 0) =>
  window.evaluate(({ id }, position) => foundry.applications.instances.get(id).setPosition(position), { left, top });

export const row = (sheet: Locator, name: string, type = "weapon") =>
  sheet.locator(`[data-list="${type}"] .ultenor-row`).filter({ hasText: name });

export const field = (sheet: Locator, path: string) => sheet.locator(`[name="system.${path}"]`);

export const figure = (within: Locator, key: string) => within.locator(`[data-figure="${key}"]`);

/** The names in one of a sheet's lists, in order. */
export const namesIn = (sheet: Locator, type: string) =>
  sheet
    .locator(`[data-list="${type}"] [data-item-id] .ultenor-row-name`)
    .evaluateAll((names) => names.map((name) => name.firstChild.textContent));

export async function type(input: Locator, text: string) {
  await input.fill(text);
  await input.press("Enter");
}

/** An actor as it is stored. */
export const stored = (page: Page, id = ANFALOR) => page.evaluate((id) => game.actors.get(id).toObject(), id);

export const storedItem = async (page: Page, nameOrSlug: string, id = ANFALOR) =>
  (await stored(page, id)).items.find(({ name, system }) => [name, system.slug].includes(nameOrSlug));

export const give = (page: Page, items: object[], id = ANFALOR) =>
  page.evaluate(
    async ([id, items]) => void (await game.actors.get(id).createEmbeddedDocuments("Item", items)),
    [id, items],
  );

export const wound = (location: string | null, level: string, effects = [], type = "slashing") => ({
  type: "wound",
  name: "Wound",
  system: { origin: "cell", type, location, level, damage: 9, effects },
});

export const timedModifier = (title: string, subject: string, amount: number, end: number) => ({
  type: "condition",
  name: title,
  system: { title, effects: [effect("modifier", 0, { subject, amount, end, lasts: "timed" })] },
});

/** Something of every kind that a sheet can show, without putting its bearer out of the fight. */
export const BATTERED = [
  wound("leftArm", "ferido", [
    effect("injury", 0, { subject: "severed", part: "hand", side: "left", lasts: "permanent" }),
    effect("disable", 0, { subject: "hold", part: "hand", side: "left", lasts: "permanent" }),
  ]),
  wound("rightLeg", "atordoado", [
    effect("injury", 0, { subject: "scar", part: "shin", side: "right", lasts: "permanent" }),
    effect("condition", 0, { subject: "deaf", end: 30, lasts: "timed" }),
    effect("condition", 0, { subject: "prone", lasts: "untilStanding" }),
  ]),
  wound(null, "tonto", [], "fire"),
  timedModifier("Zorvan", "forca", 2, 20),
  { type: "gear", name: "Ulmo", system: { quantity: 3 } },
  { type: "trait", name: "Vask", system: { kind: "especie", modifiers: [{ target: "initiative", amount: 1 }] } },
];
