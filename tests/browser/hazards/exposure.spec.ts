import { beginFromDialog, clickAt, joinStill } from "../areas/helpers.ts";
import { field, itemSheet, showPage, type } from "../sheets/helpers.ts";
import { act } from "../support/bar.ts";
import { selectToken, targetToken, tokenPoint } from "../support/canvas.ts";
import { cards, configure, expectStanding, lastCard, pressCard, step, stepValue } from "../support/cards.ts";
import { strike, updateActor, UUID } from "../support/cards.ts";
import { giveItems } from "../support/items.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, scriptDice, test, unrolledDice } from "../support/test.ts";
import { closeWindow, entry, notifications, openTab } from "../support/ui.ts";
import { advance, applied, chip, closeForm, expectIcons, fill, form, level } from "../tools/helpers.ts";
import { openTool, sheetOf, submit, useTool } from "../tools/helpers.ts";
import { bed, dropOn, expectLevel, exposuresOf, length, makeHazard, openInfirmary, stored } from "./helpers.ts";

test("Thoren's poisoning, from the generator to its cure by another player", async ({ table }) => {
  const gm = await table.join("gm");
  const thoren = await table.join("player2", { lang: "pt-BR" });
  await updateActor(gm, UUID.anphar, { name: "Thoren", "system.secondaries.vigor": 3 });
  await configure(gm, { testAtContact: true });
  await scriptDice(gm, [2, 3]);
  await openTool(gm, "generator");
  await fill(gm, {
    name: "Thorns <b>",
    "poison.delivery": 5,
    "poison.onset": "typed",
    "poison.onset.amount": 2,
    "poison.potency": 2,
    "poison.effect": 1,
    "poison.interval": "typed",
    "poison.interval.amount": 3,
    "poison.difficulty": 4,
  });
  await submit(gm);
  await expect(field(itemSheet(gm), "hazard.potency")).toHaveValue("2");
  await closeWindow(itemSheet(gm));

  const victim = await sheetOf(gm, UUID.anphar);
  const thorns = entry(await openTab(gm, "items"), "Thorns <b>");
  const card = await applied(gm, () => thorns.dragTo(victim.locator(".ultenor-tiles")));
  await expect(card).toContainText("Fails to resist the poison (Vigor 10+, rolled 5) (secret)");
  await closeWindow(victim);

  await useTool(gm, "pass", { span: "round" });
  await openInfirmary(thoren);
  await expect(bed(thoren, UUID.anphar)).toBeVisible();
  const sheet = await sheetOf(thoren, UUID.anphar);
  await showPage(sheet, "wounds");
  await expect(cards(thoren)).toHaveCount(1);
  // The sidebar always lists the compendium of poisons.
  await expect(thoren.locator("body")).not.toContainText(/Thorns|veneno(?!s e Doenças)/i);

  await useTool(gm, "pass", { span: "round" });
  await expect(lastCard(thoren)).toContainText("O veneno faz efeito: Injuriado");
  await expect(level(sheet)).toHaveText("Injuriado");
  await expect(chip(sheet, "poisoned")).toBeVisible();
  await expect(sheet.locator('[data-list="facts"]')).toContainText("Thorns <b>");
  await expect(bed(thoren, UUID.anphar).locator('[data-list="ahead"]')).toContainText(/3 rodadas.*Ferido/s);
  await useTool(gm, "pass", { span: "turno" });
  await expect(level(sheet)).toHaveText("Ferido");

  const healer = await table.join("player");
  await giveItems(gm, UUID.anfalor, { "suprimentos-de-cura": {} });
  await selectToken(healer, "Anfalor");
  await targetToken(healer, "Anphar");
  await scriptDice(healer, [2, 3]);
  await expect(stepValue(await applied(healer, () => act(healer, "neutralise")), "needed")).toHaveText("5+");
  await useTool(gm, "pass", { span: "hour" });
  await expectIcons(gm, UUID.anphar, []);
  await expect(level(sheet)).toHaveText("Ferido");
  expect(await unrolledDice(gm)).toEqual([]);

  // A stock poison is named in each reader's language.
  const [viper, english] = await gm.evaluate(async () => {
    const stock = await game.packs.get("ultenor.hazards").getDocuments();
    const { uuid, name } = stock.find(({ system }) => system.slug === "peconha-de-vibora");
    return [uuid, name];
  });
  await scriptDice(gm, Array(10).fill(1));
  await applied(gm, () => dropOn(gm, viper, UUID.anphar));
  await useTool(gm, "pass", { span: "turno" });
  await expect(bed(thoren, UUID.anphar)).toContainText(/Peçonha de Víbora/i);
  await expect(bed(thoren, UUID.anphar)).not.toContainText(english);
});

test("the generator rolls a disease, and an impossible interval changes nothing", async ({ table }) => {
  const gm = await table.join("gm");
  await scriptDice(gm, [3, 4, 6, 5, 5, 4, 3]);
  await openTool(gm, "generator");
  await fill(gm, { kind: "disease", "disease.interval": "typed", "disease.interval.amount": 0 });
  await submit(gm);
  await expect(form(gm).locator(".ultenor-problem")).toContainText("Disease can't harm again every “0”.");
  expect(await gm.evaluate(() => game.items.size)).toBe(0);

  await fill(gm, { "disease.interval": "" });
  await submit(gm);
  const sheet = itemSheet(gm);
  const interval = field(sheet, "hazard.interval.amount");
  const hazard = () => gm.evaluate(() => game.items.contents[0].toObject().system.hazard);
  await expect(interval).toHaveValue("1d6+2");
  expect(await hazard()).toMatchObject({
    symptom: "fever",
    onset: length(1, "day"),
    potency: 7,
    fadiga: 3,
    difficulty: "facil",
  });
  await type(interval, "-2");
  await expect(notifications(gm, "warning")).toContainText("can't harm again every “-2”");
  await expect(interval).toHaveValue("1d6+2");
  await field(sheet, "hazard.interval.unit").selectOption("day");
  await expect.poll(async () => (await hazard()).interval).toEqual(length("1d6+2", "day"));

  const imported = await makeHazard(gm, "Hemlock", { interval: length("often") });
  await table.settle();
  const before = stored(table);
  await dropOn(gm, imported, UUID.anfalor);
  await expect(
    notifications(gm, "warning").filter({ hasText: "Hemlock can't harm again every “often”" }),
  ).toBeVisible();
  await table.settle();
  expect(stored(table)).toBe(before);
});

test("a coated blade paralyses, which gives +5 and leaves Injuriado; a burn", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await makeHazard(gm, "Curare", { level: "none", paralysis: true, interval: length(1, "day") });
  await updateActor(gm, UUID.orc, { "system.defence": "never", "system.attributes.forca": 9 });
  await gm.evaluate(async (uuid) => {
    const sword = fromUuidSync(uuid).items.find(({ type }) => type === "weapon");
    await sword.update({ "system.damage": 0 });
    await sword.actor.update({ "system.attributes.forca": 5 });
    await sword.sheet.render({ force: true });
  }, UUID.anfalor);
  await field(itemSheet(gm), "coating").selectOption({ label: "Curare" });
  await closeWindow(itemSheet(gm));
  await table.settle();

  await scriptDice(gm, [1, 1, 4]);
  const blow = await applied(player, () => strike(player, { target: "Orc", dice: [5, 5, 5] }));
  await expect(blow).toContainText(/Curare\s*The poison takes hold/);
  await expect(blow).not.toContainText("Vigor");
  await expect(lastCard(gm)).toContainText("Vigor 7+, rolled 2");
  const second = await applied(player, () => strike(player, { dice: [5, 5, 5] }));
  await expect(step(second, "needed")).toContainText("Paralysed target");
  expect(await exposuresOf(gm, UUID.orc)).toHaveLength(1);
  await pressCard(lastCard(gm), "undo");
  await expectStanding(second, "undone");

  await advance(gm, 60);
  await expectLevel(player, UUID.orc, "injuriado");
  await expectIcons(player, UUID.orc, ["poisoned", "prone"]);
  await pressCard(cards(gm).first(), "undo");
  await expectLevel(player, UUID.orc, "none");
  expect(await exposuresOf(gm, UUID.orc)).toEqual([]);

  await selectToken(gm, "Orc");
  await scriptDice(gm, [2]);
  const burn = await useTool(gm, "harm", { type: "fire", unlisted: true, armour: false });
  await expect(stepValue(burn, "damage")).toHaveText("4");
  await expectLevel(player, UUID.orc, "injuriado");
});

test("a cloud exposes all under it, and harms each round until they leave; a drop on a token", async ({ table }) => {
  layOut(table, {
    tokens: [
      { actor: "anfalor", x: 20, y: 20 },
      { actor: "anphar", x: 40, y: 20 },
    ],
  });
  const gm = await joinStill(table, "gm");
  const player = await table.join("player");
  const gas = await makeHazard(gm, "Marsh gas", { delivery: "inhaled", interval: length(1, "hour") });
  const moveTo = async (uuid: string, cm: number) => {
    await gm.evaluate(
      async ([uuid, cm]) => {
        const token = canvas.scene.tokens.find(({ actor }) => actor.uuid === uuid);
        await token.update({ x: token.x + (cm * canvas.scene.grid.size) / canvas.scene.grid.distance });
      },
      [uuid, cm] as const,
    );
    await table.settle();
  };
  await scriptDice(gm, [1, 1, 6, 6, 1, 1]);
  await openTool(gm, "cloud");
  await beginFromDialog(gm, { kind: "large" });
  await clickAt(gm, 20, 20);
  await expectLevel(player, UUID.anfalor, "injuriado");
  await expect(cards(gm).first()).toContainText("Cloud of Marsh gas (secret)");
  await expect(cards(player).first()).not.toContainText("Marsh gas");
  await advance(gm, 10);
  await expectLevel(player, UUID.anfalor, "ferido");
  await table.settle();

  await moveTo(UUID.anphar, -17);
  await moveTo(UUID.anfalor, -12);
  await advance(gm, 600);
  await expect(lastCard(gm)).toContainText(/Anphar.*Resists the poison/s);
  await expectLevel(player, UUID.anfalor, "ferido");
  await table.settle();
  await expect(player.locator("#chat")).not.toContainText("Resists");

  const dropAt = async (point) => {
    await entry(await openTab(gm, "items"), "Marsh gas").hover();
    await gm.mouse.down();
    await gm.mouse.move(point.x, point.y, { steps: 3 });
    await gm.mouse.up();
  };
  const anphar = await tokenPoint(gm, "Anphar");
  await applied(gm, () => dropAt(anphar));
  await expectLevel(player, UUID.anphar, "injuriado");
  await expect(lastCard(player)).toContainText(/Anphar\s*The poison takes hold: Injuriado/);
  await dropOn(gm, gas, UUID.anphar);
  await expect(notifications(gm, "warning")).toContainText("Anphar has Marsh gas already.");
  await dropAt({ x: anphar.x + 150, y: anphar.y + 100 });
  await expect(form(gm).locator('[name="hazard"]')).toHaveValue(gas);
  await closeForm(gm);
});
