import type { Page } from "@playwright/test";
import axe from "axe-core";
import { expect, FIXTURE_SYSTEM, scriptDice, test } from "../support/test.ts";
import * as shell from "../support/ui.ts";

test.use({ system: FIXTURE_SYSTEM });

const selectTokens = (page: Page, names: string[]) =>
  page.evaluate((names) => {
    for (const token of canvas.tokens.placeables)
      if (names.includes(token.name)) token.control({ releaseOthers: false });
  }, names);

test("the chat shows each user what they may see", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const contents = (page: Page) => shell.chatMessages(page).locator(".message-content");

  await shell.typeInChat(player, "<b>Hello</b>");
  await expect(contents(gm)).toHaveText(["<b>Hello</b>"]);

  await scriptDice(player, [4, 5]);
  await shell.pickRollMode(player, "blind");
  await shell.typeInChat(player, "/r 2d6");
  await expect(contents(gm).locator(".dice-total")).toHaveText("9");
  await expect(contents(player).locator(".dice-total")).toHaveText("?");
  await contents(gm).getByRole("button").press("Enter");
  await expect(contents(gm).getByRole("listitem")).toHaveText(["4", "5"]);

  await shell.typeInChat(player, "/dance");
  await expect(shell.notifications(player, "error")).toHaveText("/dance is not a chat command.");
  await expect(player.locator("#chat-message")).toHaveValue("/dance");

  await gm.evaluate(() => game.messages.contents[0].update({ content: "Edited" }));
  await expect(contents(player).first()).toHaveText("Edited");
  await shell.chatMessages(gm).first().getByRole("button", { name: "Delete message" }).click();
  await expect(contents(player)).toHaveCount(1);
  await shell.clearChat(gm);
  await expect(contents(player)).toHaveCount(0);
});

test("the chat follows new messages, unless the reader has scrolled back", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  const post = (count: number) =>
    gm.evaluate(async (length) => {
      await ChatMessage.createDocuments(Array.from({ length }, () => ({ content: "Hi" })));
    }, count);
  const messages = shell.chatMessages(player);
  await post(30);
  await expect(messages.nth(29)).toBeInViewport();
  await player.getByRole("log").press("Home");
  await expect(messages.first()).toBeInViewport();
  await post(1);
  await expect(messages).toHaveCount(31);
  await table.settle();
  await expect(messages.last()).not.toBeInViewport();
});

test("the tracker runs a combat, and lets a module decorate its rows", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await player.evaluate(() =>
    Hooks.on("renderCombatTracker", (_app, element) => {
      for (const name of element.querySelectorAll(".combatant .token-name")) name.append("marked");
    }),
  );
  const [gmSide, playerSide] = [shell.tracker(gm), shell.tracker(player)];
  await gmSide.create();
  await selectTokens(gm, ["Anfalor", "Orc"]);
  await gmSide.addSelectedTokens();
  await scriptDice(player, [6]);
  await playerSide.roll("Anfalor");
  await expect(gmSide.row("Anfalor").locator("input")).toHaveValue("6");
  await scriptDice(gm, [2]);
  await gmSide.rollAll();
  await gmSide.begin();
  await expect(playerSide.current).toHaveText(/Anfalor\s+marked\s+6/);

  await playerSide.nextTurn();
  await expect(gmSide.current).toContainText("Orc");
  await expect(player.getByRole("button", { name: "End my turn" })).toBeHidden();
  await gmSide.nextTurn();
  await expect(playerSide.heading).toHaveText("Round 2");
  await expect(gm.getByRole("button", { name: "Next turn" })).toBeFocused();
  await gmSide.previousRound();
  await expect(playerSide.heading).toHaveText("Round 1");
  await gmSide.end();
  await expect(playerSide.rows).toHaveCount(0);
});

test("directories create, import and delete, and the hotbar takes drops", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    await import("/systems/fixture/ui/sheet.mjs");
    Hooks.on("hotbarDrop", (_bar, { uuid }, slot) => {
      const command = `ui.notifications.info(fromUuidSync("${uuid}").name)`;
      Macro.create({ name: "Greet", type: "script", command }).then((made) => game.user.assignHotbarMacro(made, slot));
      return false;
    });
  });
  const actors = await shell.openTab(gm, "actors");
  await actors.getByRole("button", { name: "Create" }).click();
  await expect(gm.locator('input[name="name"]')).toBeFocused();
  await gm.keyboard.type("Zed");
  await gm.keyboard.press("Enter");
  await expect(gm.locator(".sheet .window-title")).toHaveText("Hero: Zed");

  await shell.entry(actors, "Zed").dragTo(gm.locator('#hotbar [data-slot="2"]'));
  await gm.getByRole("button", { name: "2: Greet" }).click();
  await expect(shell.notifications(gm, "info")).toHaveText("Zed");

  await actors.getByRole("button", { name: "Delete Zed" }).click();
  await shell.answerDialog(gm, "yes");
  await expect(gm.locator(".sheet")).toHaveCount(0);

  const pack = await shell.openCompendium(gm, "fixture.combatants");
  await pack.getByRole("button", { name: "Import Orc" }).click();
  await expect(actors.locator(".entry-name")).toHaveText(["Anfalor", "Anphar", "Goblin", "Orc", "Orc"]);
  await shell.entry(pack, "Goblin").click();
  await expect(gm.locator(".sheet").getByLabel("Health")).toBeDisabled();
});

test("the settings form and the scene controls carry what a system registers", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  for (const page of [gm, player]) {
    await page.evaluate(async () => {
      const add = (key, options) => game.settings.register("fixture", key, { name: key, config: true, ...options });
      add("secret", { scope: "world", type: Boolean, default: false });
      add("pace", { scope: "client", type: Number, default: 1, choices: { 1: "Slow", 2: "Fast" } });
      Hooks.on("getSceneControlButtons", ({ tokens }) => {
        const onChange = () => ui.notifications.warn("FIXTURE.Greeting", { format: { name: "<i>you</i>" } });
        tokens.tools.greet = { name: "greet", title: "Greet", icon: "fa-solid fa-hand", button: true, onChange };
      });
      await ui.controls.render({ reset: true });
    });
  }
  await shell.setSetting(gm, "fixture.secret", true);
  await shell.setSetting(player, "fixture.pace", 2);
  const read = () => ["secret", "pace"].map((key) => game.settings.get("fixture", key));
  expect([await gm.evaluate(read), await player.evaluate(read)]).toEqual([
    [true, 1],
    [true, 2],
  ]);
  await expect((await shell.openSettings(player)).locator('[for^="setting-fixture"]')).toHaveText(["pace"]);

  await gm.getByRole("button", { name: "Greet" }).click();
  await expect(shell.notifications(gm, "warning")).toHaveText("Hello, <i>you</i>");

  await gm.getByLabel("Theme").selectOption("dark");
  await expect(gm.locator("body")).toHaveClass("theme-dark");
  await gm.getByLabel("Language").selectOption("pt-BR");
  await expect(gm.getByRole("tab", { name: "Configurações" })).toBeVisible();
  await expect(gm.locator("body")).toHaveClass("theme-dark");
  await expect(gm.getByRole("link", { name: "Player 2" })).toHaveAttribute("href", /player2&lang=pt-BR&theme=dark/);
});

for (const [theme, lang] of [
  ["light", "en"],
  ["dark", "pt-BR"],
] as const) {
  test(`the shell passes axe in the ${theme} theme, and has its ${lang} strings`, async ({ table }) => {
    const gm = await table.join("gm", { theme, lang });
    const tracker = shell.tracker(gm);
    await tracker.create();
    await selectTokens(gm, ["Anfalor", "Orc"]);
    await tracker.addSelectedTokens();
    await tracker.roll("Orc");
    await tracker.begin();
    await shell.typeInChat(gm, "/gmr 2d6");
    await shell.openCompendium(gm, "fixture.combatants");
    await shell.openSheet(gm, "journal", "Demo");
    await shell.openSettings(gm);
    await gm.evaluate(() => ui.notifications.error("Broken", { permanent: true }));
    await gm.evaluate(axe.source);

    const tabs = gm.getByRole("tab");
    await tabs.last().focus();
    for (const tab of await tabs.all()) {
      await gm.keyboard.press("ArrowRight");
      await expect(tab).toHaveAttribute("aria-selected", "true");
      const found = await gm.evaluate(async () =>
        (await globalThis.axe.run()).violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      );
      expect(found).toEqual([]);
    }
    expect(await gm.locator("body").innerHTML()).not.toMatch(/(?<!data-tooltip=")SANDBOX\./);
  });
}
