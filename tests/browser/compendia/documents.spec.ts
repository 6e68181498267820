import { cards, closeIn, lastCard, strike, UUID } from "../support/cards.ts";
import { selectToken, targetToken } from "../support/canvas.ts";
import { giveItems } from "../support/items.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { closeWindow, drawFrom, entry, openCompendium } from "../support/ui.ts";

/** More dice than any of these rolls needs. */
const THREES = Array(40).fill(3);

test("every document validates and opens its sheet, in Portuguese and with no raw key", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm", { lang: "pt-BR" });
  const opened = await gm.evaluate(async () => {
    const packs = game.packs.filter(({ documentName }) => documentName !== "Adventure");
    const seen = [];
    for (const document of (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat()) {
      // Making a document from its data throws if that is invalid.
      new document.constructor(document.toObject());
      const sheet = await document.sheet.render({ force: true });
      const links = [...sheet.element.querySelectorAll("a.content-link")];
      seen.push({
        uuid: document.uuid,
        raw: sheet.element.outerHTML.match(/\b(ULTENOR|TYPES|SANDBOX)\.[\w.-]+|@UUID|\{\{/g) ?? [],
        titled: sheet.title.includes(document.name),
        links: await Promise.all(links.map(async ({ dataset }) => !!(await fromUuid(dataset.uuid)))),
      });
      await sheet.close({ animate: false });
    }
    return { seen, listed: packs.reduce((sum, { index }) => sum + index.size, 0) };
  });
  expect(opened.seen).toHaveLength(opened.listed);
  expect(opened.seen.filter(({ raw, titled, links }) => raw.length || !titled || links.includes(false))).toEqual([]);
  expect(opened.seen.flatMap(({ links }) => links).length).toBeGreaterThan(40);
});

test("folders and a creature's locations read in the reader's language, and its venom works", async ({ table }) => {
  const gm = await table.join("gm");
  const list = await openCompendium(gm, "ultenor.combatants");
  await expect(list.locator(".folder-name")).toContainText(["Beasts", "Monsters", "Ready Characters", "Undead"]);
  await entry(list, "Wolf").click();
  const sheet = gm.locator(".application.sheet");
  await expect(sheet).toContainText("Left foreleg");
  await closeWindow(sheet);
  await closeWindow(list);

  const venom = await gm.evaluate(async () => {
    const [viper] = await game.packs.get("ultenor.hazards").getDocuments({ name: "Peçonha de Víbora" });
    return viper.uuid;
  });
  await giveItems(gm, UUID.anphar, { "presas-venenosas": { equipped: true } });
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ "system.defence": "never" })), UUID.orc);
  await selectToken(gm, "Anphar");
  await strike(gm, { by: UUID.anphar, weapon: "presas-venenosas", target: "Orc", dice: [5, 5, 5, ...THREES] });
  await expect
    .poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).exposures.map(({ source }) => source), UUID.orc))
    .toEqual([venom]);
});

test("a GM draws from a table, and runs every macro", async ({ table }) => {
  const gm = await table.join("gm");
  const log = gm.locator("#chat .chat-log");
  await scriptDice(gm, [4]);
  await drawFrom(gm, "ultenor.tables", "Órgão Atingido");
  await expect(log).toContainText("4: Ferido: lesão nos rins e 2 níveis de Fadiga");

  const ran = new Set();
  const run = (name) => {
    ran.add(name);
    return gm.evaluate(async (name) => {
      const [macro] = await game.packs.get("ultenor.macros").getDocuments({ name });
      await macro.execute();
    }, name);
  };
  await run("GM: Fall (House Rule)");
  await expect(gm.getByText("Select a token first.")).toBeVisible();
  await run("Odds by Rank");
  // 21 of the 36 rolls of two dice reach 7.
  await expect(log.getByRole("row", { name: /^7\+/, includeHidden: true }).locator("td").nth(1)).toHaveText("58");
  await scriptDice(gm, [3, 4]);
  await run("Starting Brigandinas");
  expect(await gm.evaluate(() => game.messages.contents.at(-1).rolls[0].total)).toBe(35);

  await giveItems(gm, UUID.anfalor, { observar: {} });
  await selectToken(gm, "Anfalor");
  await scriptDice(gm, THREES);
  await run("Test Observe");
  await expect(lastCard(gm)).toContainText("Observe");

  await targetToken(gm, "Orc");
  await closeIn(gm, UUID.anfalor);
  await run("Attack with the Weapon in Hand");
  await expect(cards(gm).filter({ hasText: "Longsword" })).toHaveCount(1);

  await run("GM: Fall (House Rule)");
  await run("GM: Dart Trap (House Rule)");
  const types = (uuid) =>
    fromUuidSync(uuid)
      .itemsOf("wound")
      .map(({ system }) => system.type);
  await expect.poll(() => gm.evaluate(types, UUID.anfalor)).toEqual(["impact", "piercing"]);
  // Each is there in both languages.
  expect(await gm.evaluate(() => game.packs.get("ultenor.macros").index.size)).toBe(2 * ran.size);
});
