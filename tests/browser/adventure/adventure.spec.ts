import { actorId, sceneId } from "../../../module/compendia/adventure-ids.ts";
import { SEATS } from "../../../sandbox/shared/seats.ts";
import { act } from "../support/bar.ts";
import { selectToken, targetToken } from "../support/canvas.ts";
import { cards, expectStanding, lastCard, pressCard, step } from "../support/cards.ts";
import { expect, test } from "../support/test.ts";
import { answerDialog, closeWindow, notifications, openCompendium, openTab } from "../support/ui.ts";
import { emptyWorld, openMenu, press, startingWorld, tour, welcome } from "./helpers.ts";

const counts = ({ world }) => [world.actors, world.scenes, world.journal].map(({ length }) => length);

/** Every die shows 4, however many the blow and its wound call for. */
const rollFours = (page) => page.evaluate(() => void (CONFIG.Dice.randomUniform = () => 3.5 / 6));

test("one click imports the adventure, and a seated player lands a blow in each scene", async ({ table }) => {
  emptyWorld(table);
  const gm = await table.join("gm");
  await welcome(gm).locator('[data-press="import"]').dblclick();
  await press(welcome(gm), "guide");
  const guide = gm.locator(".journal-sheet");
  await expect(guide).toContainText("1. The brawl");
  await expect(guide.locator("a.content-link", { hasText: "ogre" })).toHaveCount(1);
  await expect(guide.locator(".broken")).toHaveCount(0);
  await closeWindow(guide);
  expect(counts(table)).toEqual([12, 2, 2]);

  const owned = () => table.world.actors.filter(({ ownership }) => ownership[SEATS.player._id] === 3);
  for (const hero of ["mago", "patrulheira"]) {
    await welcome(gm).getByLabel("Player").first().selectOption(actorId(hero));
    await expect.poll(() => owned().map(({ _id }) => _id)).toEqual([actorId(hero)]);
    await table.settle();
  }
  // Her player is the only one who can have her.
  await expect(welcome(gm).locator("select").nth(1).locator("option:disabled")).toHaveText([/Choose/, /Iara/]);
  await press(welcome(gm), "close");
  await rollFours(gm);
  await selectToken(gm, "Brenna, a Guerreira");
  await targetToken(gm, "Brigão (1)");
  await act(gm, "attack");
  await expectStanding(lastCard(gm), "applied");
  await expect(step(lastCard(gm), "damage")).toBeVisible();

  await gm.evaluate(async (id) => void (await game.scenes.get(id).activate()), sceneId("forest"));
  const player = await table.join("player");
  await expect(welcome(player)).toContainText("Your character: Iara, the Ranger");
  await press(welcome(player), "close");
  await rollFours(player);
  await selectToken(player, "Iara, a Patrulheira");
  await targetToken(player, "Arqueiro Bandido (1)");
  await act(player, "attack");
  await expect(cards(player)).toHaveCount(2);
  await expectStanding(lastCard(player), "applied");
  await expect(lastCard(player)).toContainText(/cover/i);

  // Importing again brings back what was deleted, and keeps what was changed.
  await gm.evaluate(
    async ([scene, actor]) => {
      await game.scenes.get(scene).delete();
      await game.actors.get(actor).update({ name: "Joana" });
    },
    [sceneId("tavern"), actorId("guerreira")],
  );
  await openMenu(gm, "welcome");
  await press(welcome(gm), "import");
  await expect.poll(() => counts(table)).toEqual([12, 2, 2]);
  expect(table.world.actors.map(({ name }) => name)).toContain("Joana");
  // Showing the tavern again goes on to switch the forest off.
  await table.settle();

  await gm.evaluate(async (id) => void (await game.scenes.get(id).delete()), sceneId("forest"));
  await welcome(gm).getByRole("button", { name: "Bring back what was deleted" }).click();
  await expect(notifications(gm, "info").last()).toHaveText("Documents of the adventure brought back: 1.");
  expect(counts(table)).toEqual([12, 2, 2]);
});

test("the tour follows one attack, from selecting to Undo", async ({ table }) => {
  await startingWorld(table);
  const gm = await table.join("gm");
  const player = await table.join("player", { lang: "pt-BR" });
  const at = (page, id) => expect(tour(page)).toHaveAttribute("data-tour", id);
  for (const page of [gm, player]) await press(welcome(page), "tour");

  for (const [page, hero, foe, last] of [
    [player, "Brenna, a Guerreira", 0, "O mestre tem um botão Desfazer"],
    [gm, "Odran, o Templário", 1, "Press Undo"],
  ]) {
    // The player's attack has not moved the GM's tour on.
    await at(page, "select");
    await rollFours(page);
    await selectToken(page, hero);
    await at(page, "target");
    await targetToken(page, `Brigão (${foe + 1})`);
    await at(page, "attack");
    await act(page, "attack");
    await at(page, "card");
    await expectStanding(lastCard(page), "applied");
    await press(tour(page), "next");
    await expect(tour(page)).toContainText(last);
  }
  await pressCard(lastCard(gm), "undo");
  await at(gm, "done");
  await press(tour(gm), "end");
  await expect(tour(gm)).toHaveCount(0);
});

test("the welcome shows once to each user, and the settings open it again", async ({ table }) => {
  emptyWorld(table);
  for (const seat of ["gm", "player"] as const) {
    const page = await table.join(seat);
    await expect(welcome(page)).toBeVisible();
    await expect(welcome(page).locator('[data-press="import"]')).toHaveCount(seat === "gm" ? 1 : 0);
    await table.settle();
    await table.reload(page);
    await table.settle();
    await expect(welcome(page)).toHaveCount(0);
    await openMenu(page, "welcome");
    await expect(welcome(page)).toBeVisible();
    await openMenu(page, "welcome");
    await table.settle();
    await expect(welcome(page)).toHaveCount(1);
    await table.leave(page);
  }
});

test("a world that is already in play gets no welcome, and can import from the compendium", async ({ table }) => {
  const gm = await table.join("gm");
  await table.settle();
  await expect(welcome(gm)).toHaveCount(0);
  expect(table.writes.filter(({ documentName }) => documentName === "User")).toEqual([]);
  await (await openCompendium(gm, "ultenor.adventure")).locator(".entry-name").click();
  await answerDialog(gm, "yes");
  await expect(await openTab(gm, "journal")).toContainText("O Javali Caolho");
  await expect.poll(() => counts(table)).toEqual([16, 3, 3]);
});
