import { expect, test } from "../support/test.ts";
import { closeWindow, openSheet } from "../support/ui.ts";
import { itemPack, openFromSidebar } from "./support.ts";

const weapon = (name: string, damage: number) => ({ name, type: "weapon", system: { damage, type: "acid" } });

test("a GM searches, filters, sorts, pages, opens and drags", async ({ table }) => {
  const many = Array.from({ length: 60 }, (_, index) => weapon(`<i>Zarabatana</i> ${index}`, 100 + index));
  table.world.packs = [itemPack("livro", many)];
  const gm = await table.join("gm");
  const browser = await openFromSidebar(gm, "Browser");
  const names = browser.locator("tbody th");
  const search = browser.locator('[name="text"]');
  await expect(names).toHaveCount(50);

  await search.pressSequentially("ZARÁBATANA");
  await expect(browser.getByRole("status")).toHaveText("1–50 of 60");
  await browser.getByRole("button", { name: "Next" }).click();
  await expect(names.first()).toHaveText("<i>Zarabatana</i> 50");
  await browser.getByRole("button", { name: "Clear filters" }).click();
  await expect(search).toHaveValue("");
  await browser.locator('[name="damageType"]').selectOption({ label: "Acid" });
  await browser.getByLabel("Damage, min").fill("158");
  await browser.locator('[data-sort="damage"]').dblclick();
  await expect(names).toHaveText([/59$/, /58$/]);
  await gm.evaluate((data) => void Item.create(data, { pack: "world.livro" }), weapon("Nova", 500));
  await expect(names).toHaveText(["Nova", /59$/, /58$/]);
  await gm.evaluate((data) => void Item.create(data), weapon("Do mundo", 600));
  await expect(browser.locator("tbody tr").first()).toHaveText(/Do mundo.*This world/s);

  // A rule set's compendium comes and goes with its switch.
  const duellists = browser.locator('option[value="ultenor.duellists"]');
  await expect(duellists).toHaveCount(0);
  await gm.evaluate(() => void game.settings.set("ultenor", "duel", true));
  await expect(duellists).toHaveCount(1);

  await browser.getByRole("button", { name: "Clear filters" }).click();
  await search.fill("espada bastarda");
  await expect(names).toHaveText([/^Bastard sword$/i]);
  await names.click();
  await closeWindow(gm.locator(".application.sheet"));

  const sheet = await openSheet(gm, "actors", "Anphar");
  await gm.evaluate(() => {
    game.actors.getName("Anphar").sheet.setPosition({ left: 400, top: 0 });
    foundry.applications.instances.get("ultenor-browser").setPosition({ left: 0, top: 0, width: 380, height: 600 });
  });
  await names.locator("button").dragTo(sheet.locator(".window-content"), { sourcePosition: { x: 10, y: 10 } });
  const slugs = () => gm.evaluate(() => game.actors.getName("Anphar").items.map(({ system }) => system.slug));
  await expect.poll(slugs).toContain("espada-bastarda");
  await closeWindow(sheet);

  await search.fill("goblin");
  const tokens = () => gm.evaluate(() => canvas.scene.tokens.size);
  const before = await tokens();
  const goblin = browser.locator('[data-document="Actor"] button').first();
  await goblin.dragTo(gm.locator("canvas").first(), { sourcePosition: { x: 10, y: 10 } });
  await expect.poll(tokens).toBe(before + 1);
});

test("a player sees only the compendia that they may, and reads the wound tables, in Portuguese", async ({ table }) => {
  table.world.packs = [
    itemPack("aberto", [weapon("Zarabatana comum", 1)]),
    itemPack("secreto", [weapon("Zarabatana secreta", 1)], { gmOnly: true }),
  ];
  table.world.items = [0, 2].map((level) => ({
    ...weapon(`Zarabatana do mundo ${level}`, 1),
    ...{ _id: `worldItem000000${level}`, ownership: { default: level } },
  }));
  const player = await table.join("player", { lang: "pt-BR", theme: "dark" });
  const browser = await openFromSidebar(player, "Browser");
  await expect(player.locator("[data-ultenor-open]")).toHaveText(["Buscar", "Ferimentos"]);
  await browser.locator('[name="text"]').fill("zarabatana");
  await expect(browser.locator("tbody th")).toHaveText(["Zarabatana comum", "Zarabatana do mundo 2"]);

  // The world's own documents are followed one by one, without reading any compendium again.
  const gm = await table.join("gm");
  await table.settle();
  await player.evaluate(() => {
    const pack = game.packs.get("world.aberto");
    const { getIndex } = pack;
    globalThis.indexReads = 0;
    pack.getIndex = (...args) => (globalThis.indexReads++, getIndex.apply(pack, args));
  });
  await gm.evaluate(async () => {
    await game.items.get("worldItem0000000").update({ ownership: { default: 2 } });
    await game.items.get("worldItem0000002").update({ name: "Zarabatana afiada" });
  });
  await expect(browser.locator("tbody th")).toHaveText([/afiada/, /comum/, /do mundo 0/]);
  await gm.evaluate(async () => {
    await game.items.get("worldItem0000000").update({ ownership: { default: 0 } });
    await game.items.get("worldItem0000002").delete();
  });
  await expect(browser.locator("tbody th")).toHaveText([/comum/]);
  expect(await player.evaluate(() => globalThis.indexReads)).toBe(0);

  await browser.locator('[name="text"]').fill("bastard sword");
  await expect(browser.locator("tbody th")).toHaveText([/^Espada bastarda$/i]);
  await closeWindow(browser);

  const viewer = await openFromSidebar(player, "WoundTables");
  const detail = viewer.locator(".ultenor-wound-cell");
  await expect(viewer.locator("td")).toHaveCount(120);
  await viewer.locator('[data-location="head"][data-damage="20"]').click();
  await expect(detail.locator("h3")).toHaveText(/Morte.*cabeça.*Dano 20\+/i);
  await viewer.locator('[data-location="leftArm"][data-damage="14"]').click();
  await expect(detail).toContainText(/braço esquerdo/i);
  await viewer.getByRole("button", { name: "Fogo", exact: true }).click();
  await expect(viewer.locator("thead th")).toHaveText(["Dano", "Corpo inteiro"]);
  const level = await player.evaluate(() => game.ultenor.rules.woundEntry("fire", "torso", 14).level);
  await expect(detail).toHaveAttribute("data-level", level);
});
