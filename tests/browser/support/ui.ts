import { expect, type Locator, type Page } from "@playwright/test";
import { currentRun } from "../../../tools/foundry/run.ts";
import { foundryShell } from "./foundry/shell.ts";

// These drive the shell as a user does. They select by structure, so they work in either language.

export type SidebarTab = "chat" | "combat" | "actors" | "items" | "journal" | "compendium" | "settings";
export type RollMode = "public" | "gm" | "blind" | "self" | "ic";

/** The controls that are the sandbox's own. Foundry's differ, and have their counterparts in foundry/shell.ts. */
const sandboxShell = {
  // The keyboard reaches the tab even when a window covers it.
  showTab: (page: Page, tab: SidebarTab) => page.locator(`#sidebar-tabs [data-tab="${tab}"]`).press("Enter"),
  async say(page: Page, text: string) {
    await page.locator("#chat #chat-message").fill(text);
    await page.locator("#chat #chat-message").press("Enter");
  },
  async pickRollMode(page: Page, mode: RollMode) {
    const button = page.locator(`#chat #roll-privacy [data-mode="${mode}"]`);
    await button.click();
    await expect(button).toHaveAttribute("aria-pressed", "true");
  },
  askToClearChat: (page: Page) => page.locator('#chat .chat-form [data-action="flush"]').click(),
  async openCompendium(page: Page, pack: string) {
    await page.locator(`#compendium [data-entry-id="${pack}"] .entry-name`).click();
    return page.locator(`#compendium-${pack.replaceAll(".", "_")}`);
  },
  importEntry: ({ row }: { row: Locator; pack: string }) => row.locator('[data-action="importEntry"]').click(),
  async drawFrom({ row }: { row: Locator; pack: string }) {
    await row.locator(".entry-name").click();
    const sheet = row.page().locator(".run-sheet");
    await sheet.locator('[data-action="run"]').click();
    await closeWindow(sheet);
  },
  async openSettings(page: Page) {
    await page.locator('#settings [data-action="configure"]').click();
    return page.locator("#settings-config");
  },
  /** `within` is the tracker, or one of its rows. */
  pressInTracker: (within: Locator, action: string) => within.locator(`[data-action="${action}"]`).click(),
};

export type Shell = typeof sandboxShell;

const shell: Shell = currentRun() ? foundryShell : sandboxShell;

/** Shows a sidebar tab, and returns its panel. */
export async function openTab(page: Page, tab: SidebarTab): Promise<Locator> {
  await shell.showTab(page, tab);
  return page.locator(`#${tab}`);
}

export const chatMessages = (page: Page) => page.locator("#chat .chat-log > .chat-message");

export async function typeInChat(page: Page, text: string) {
  await openTab(page, "chat");
  await shell.say(page, text);
}

/** Takes the same names on v13 and v14. "ic" is on v14 only. */
export async function pickRollMode(page: Page, mode: RollMode) {
  await openTab(page, "chat");
  await shell.pickRollMode(page, mode);
}

export async function clearChat(page: Page) {
  await openTab(page, "chat");
  await shell.askToClearChat(page);
  await answerDialog(page, "yes");
  await expect(chatMessages(page)).toHaveCount(0);
}

/** The notifications on the screen. Each stays for five seconds. */
export const notifications = (page: Page, type?: "info" | "success" | "warning" | "error") =>
  page.locator(`#notifications .notification${type ? `.${type}` : ""}`);

/** Presses a button of the newest dialog: "yes", "no", "ok" or an action of its own. */
export async function answerDialog(page: Page, action: string) {
  await page.locator(`dialog.application .form-footer [data-action="${action}"]`).last().click();
}

export async function closeWindow(window: Locator) {
  await window.locator('.window-header [data-action="close"]').click();
}

/** Closes a window that something may cover. Not by the keyboard, since a dialog that is opening takes the focus. */
export async function closeCovered(window: Locator) {
  await window.evaluate((element) => {
    element.querySelector<HTMLElement>(":focus")?.blur();
    element.querySelector<HTMLElement>('.window-header [data-action="close"]').click();
  });
  await window.waitFor({ state: "detached" });
}

/** The button, to click or drag, of a named entry in a directory tab or a compendium window. */
export const entry = (list: Locator, name: string) =>
  list.locator(".entry-name").filter({ has: list.page().getByText(name, { exact: true }) });

/** Opens a world document's sheet from its directory, and returns the window. */
export async function openSheet(page: Page, tab: "actors" | "items" | "journal", name: string): Promise<Locator> {
  const button = entry(await openTab(page, tab), name);
  const id = await button.locator("..").getAttribute("data-entry-id");
  await button.click();
  const sheet = page.locator(`.application.sheet[id$="-${id}"]`);
  await expect(sheet).toBeVisible();
  return sheet;
}

/** Opens a pack by its full id, `<system>.<name>`, and returns its window. */
export async function openCompendium(page: Page, pack: string): Promise<Locator> {
  await openTab(page, "compendium");
  return shell.openCompendium(page, pack);
}

/** Imports the named entries of a pack into the world. */
export async function importEntries(page: Page, pack: string, ...names: string[]) {
  const list = await openCompendium(page, pack);
  for (const name of names) await shell.importEntry({ row: entry(list, name).locator(".."), pack });
  await closeWindow(list);
}

/** Draws from the named RollTable of a pack. */
export async function drawFrom(page: Page, pack: string, name: string) {
  const list = await openCompendium(page, pack);
  await shell.drawFrom({ row: entry(list, name).locator(".."), pack });
  await closeWindow(list);
}

export async function openSettings(page: Page): Promise<Locator> {
  await openTab(page, "settings");
  return shell.openSettings(page);
}

/** Sets `<namespace>.<key>` through the settings form, and saves. */
export async function setSetting(page: Page, id: string, value: boolean | number | string) {
  const form = await openSettings(page);
  const field = form.locator(`[name="${id}"]`);
  if (typeof value === "boolean") await field.setChecked(value);
  else if (await field.evaluate((element) => element.tagName === "SELECT")) await field.selectOption(String(value));
  else await field.fill(String(value));
  await form.locator('button[type="submit"]').click();
  await expect(form).toHaveCount(0);
}

/** The combat tracker. Each step opens its tab and waits until the tracker shows the result. */
export function tracker(page: Page) {
  const panel = page.locator("#combat");
  const heading = panel.locator(".encounter-title");
  const rows = panel.locator(".combatant");
  const row = (name: string) => rows.filter({ has: page.locator(".name").getByText(name, { exact: true }) });
  const press = async (action: string, within = panel) => {
    await openTab(page, "combat");
    await shell.pressInTracker(within, action);
  };
  const shown = () =>
    panel.evaluate((element) => [
      element.querySelector(".encounter-title")?.textContent,
      element.querySelector(".combatant.active")?.getAttribute("data-combatant-id"),
      element.querySelectorAll(".combatant").length,
    ]);
  const step = (action: string) => async () => {
    const before = await shown();
    await press(action);
    await expect.poll(shown).not.toEqual(before);
  };
  const unrolled = (within: Locator) => within.locator('[data-action="rollInitiative"]');

  return {
    heading,
    rows,
    row,
    current: panel.locator(".combatant.active"),
    create: step("createCombat"),
    addSelectedTokens: step("addTokens"),
    begin: step("startCombat"),
    nextTurn: step("nextTurn"),
    previousTurn: step("previousTurn"),
    nextRound: step("nextRound"),
    previousRound: step("previousRound"),
    async roll(name: string) {
      await press("rollInitiative", row(name));
      await expect(unrolled(row(name))).toHaveCount(0);
    },
    async rollAll() {
      await press("rollAll");
      await expect(unrolled(panel)).toHaveCount(0);
    },
    async end() {
      await press("endCombat");
      await answerDialog(page, "yes");
      await expect(panel.locator('[data-action="endCombat"]')).toBeHidden();
    },
  };
}
