import { expect, FIXTURE_SYSTEM, scriptDice, test } from "../support/test.ts";
import { chatMessages, notifications, typeInChat } from "../support/ui.ts";

test.use({ system: FIXTURE_SYSTEM });

test("links open what the user may see, and inline rolls roll", async ({ table }) => {
  const player = await table.join("player");
  const [journal, orc] = await player.evaluate(() => [game.journal.contents[0].uuid, game.actors.getName("Orc").uuid]);
  await scriptDice(player, [2, 3, 6]);
  await typeInChat(player, `@UUID[${journal}] @UUID[${orc}]{Foe} @UUID[Actor.nobody]{Lost} [[2d6]] [[/r 1d6]]{Luck}`);
  const message = chatMessages(player).first();
  await expect(message.locator("a")).toHaveText(["Demo", "Foe", "Lost", "5", "Luck"]);
  await expect(message.locator(".broken")).toHaveText("Lost");

  await message.locator(".inline-result").click();
  await expect(message.locator(".inline-result .roll")).toHaveText(["2", "3"]);
  await message.getByRole("button", { name: "Luck" }).press("Enter");
  await expect(chatMessages(player).locator(".dice-total")).toHaveText("6");
  await message.getByRole("link", { name: "Foe" }).click();
  await expect(notifications(player, "error")).toContainText("permission");
  await message.getByRole("link", { name: "Demo" }).click();
  await expect(player.locator(".application.sheet")).toContainText("Click to roll");
});

test("a system's enrichers see text but no attributes, and secrets are left out", async ({ table }) => {
  const gm = await table.join("gm");
  const html = await gm.evaluate(() => {
    CONFIG.TextEditor.enrichers.push({
      pattern: /\[\[\/shout (\w+)\]\]/g,
      enricher: async ([, word]) => Object.assign(document.createElement("b"), { textContent: word }),
    });
    const source = '<p title="[[/shout no]]">[[/shout hi]] [[sword]]</p><section class="secret">Hush</section>';
    return foundry.applications.ux.TextEditor.implementation.enrichHTML(source);
  });
  expect(html).toBe('<p title="[[/shout no]]"><b>hi</b> [[sword]]</p>');
});
