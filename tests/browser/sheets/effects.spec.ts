import { expectLost, setUp, sheetOf } from "../conditions/helpers.ts";
import * as duel from "../duel/helpers.ts";
import { CASTER, learn, mana, play, seat } from "../magic/helpers.ts";
import { act, startFight } from "../support/bar.ts";
import { selectToken, targetToken } from "../support/canvas.ts";
import { expectStanding, lastCard, pressCard, UUID } from "../support/cards.ts";
import { demoActor, demoScene, layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { complete } from "../tools/helpers.ts";
import { field, figure, give, itemSheet, openActor, row, showPage, stored, storedItem, type } from "./helpers.ts";

/** Gives an actor an effect, as a module would. A number is added, and a word overrides. */
const affect = (page, uuid: string, figures: Record<string, number | string>) =>
  page.evaluate(
    async ([uuid, figures]) => {
      const is13 = game.release.generation === 13;
      const changes = Object.entries(figures).map(([key, value]) => {
        const [mode, type] = typeof value === "number" ? [2, "add"] : [5, "override"];
        return { key, value: String(value), ...(is13 ? { mode } : { type, phase: "initial" }) };
      });
      const data = { name: "Blessing", ...(is13 ? { changes } : { system: { changes } }) };
      await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [data]);
    },
    [uuid, figures],
  );

const lift = (page, uuid: string) =>
  page.evaluate(async (uuid) => {
    await fromUuidSync(uuid)
      .effects.find(({ name }) => name === "Blessing")
      .delete();
  }, uuid);

const effective = (sheet, path: string) => sheet.locator(`[name="system.${path}"] + .ultenor-effective`);

test("an actor's sheet shows what an effect makes of each figure, and no edit stores it", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openActor(gm, demoActor(table, "anfalor")._id);
  await expect(sheet.locator(".ultenor-effective")).toHaveCount(0);
  const before = await stored(gm);
  const { forca, intelecto } = before.system.attributes;
  const width = () => demoScene(table).tokens.find(({ actorId }) => actorId === before._id).width;
  await affect(gm, UUID.anfalor, {
    ...{ "system.attributes.forca": 2, "system.attributes.intelecto": 1, "system.resources.fadiga": 1 },
    ...{ "system.resources.mana.max": 3, "system.taxa": 5, "system.diameter": 2.5, "system.primaryHand": "left" },
    img: "icons/svg/skull.svg",
  });
  // The Fadiga takes 1 off.
  await expect(sheet.locator('[data-stat="forca"] b')).toHaveText(`${forca + 1}`);
  await expect(field(sheet, "attributes.forca")).toHaveValue(`${forca}`);
  await expect(effective(sheet, "attributes.forca")).toHaveText(`→${forca + 2}`);
  await expect(effective(sheet, "primaryHand")).toHaveText("→Left");
  // A blank figure is added to from what it stands for, and not from 0.
  await expect(field(sheet, "resources.mana.value")).toHaveAttribute("placeholder", `${intelecto + 4}`);
  await expect(figure(sheet, "taxa")).toHaveText("20");
  await expect.poll(width).toBe(2);

  await type(field(sheet, "attributes.agilidade"), "4");
  await type(field(sheet, "attributes.forca"), "3");
  await type(field(sheet, "resources.fadiga"), "2");
  await expect(effective(sheet, "resources.fadiga")).toHaveText("→3");
  // A whole form is submitted with the portrait that it shows, which the sandbox's form data leaves out.
  await sheet.evaluate((form) => {
    const value = form.querySelector('[data-edit="img"]').getAttribute("src");
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "img", value }));
    form.requestSubmit();
  });
  await table.settle();
  Object.assign(before.system.attributes, { agilidade: 4, forca: 3 });
  before.system.resources.fadiga = 2;
  const { system, img } = await stored(gm);
  expect({ system, img }).toEqual({ system: before.system, img: before.img });

  await lift(gm, UUID.anfalor);
  await expect(sheet.locator(".ultenor-effective")).toHaveCount(0);
  await expect.poll(width).toBe(1);

  // What an effect sets outright doesn't also follow another figure.
  const pool = { "system.resources.mana.max": "10", "system.resources.mana.value": "10" };
  await affect(gm, UUID.anfalor, { ...pool, "system.size": "grande", "system.diameter": "7.5" });
  const prepared = await gm.evaluate((uuid) => {
    const { resources, diameter } = fromUuidSync(uuid).system;
    return { ...resources.mana, diameter };
  }, UUID.anfalor);
  expect(prepared).toEqual({ max: 10, value: 10, diameter: 7.5 });
});

test("what a module adds to an item stays out of its fields, its palette and its list", async ({ table }) => {
  const gm = await table.join("gm");
  // Foundry's own effects change only actors. A module changes an item as it is prepared.
  await gm.evaluate(() => {
    CONFIG.Item.documentClass.prototype.prepareBaseData = function () {
      if (this.name === "Lore") this.system.rank += 1;
      if (this.name === "Maul") this.system.damage += 2;
      if (this.name !== "Gift") return;
      this.system.modifiers = [...this.system.modifiers, { target: "porte", amount: 1 }];
    };
  });
  await give(gm, [
    { type: "skill", name: "Lore", system: { rank: 1 } },
    { type: "weapon", name: "Maul", system: { damage: 4 } },
    { type: "trait", name: "Gift" },
  ]);
  const sheet = await openActor(gm, demoActor(table, "anfalor")._id);
  const expectStored = (name, system) =>
    expect.poll(async () => (await storedItem(gm, name)).system).toMatchObject(system);

  await showPage(sheet, "skills");
  const lore = row(sheet, "Lore", "skill");
  const filled = lore.locator(".ultenor-filled");
  await expect(filled).toHaveCount(2);
  await lore.locator('[data-action="setRank"][data-rank="4"]').click();
  await expectStored("Lore", { rank: 3 });
  await expect(filled).toHaveCount(4);
  await gm.keyboard.press("ArrowLeft");
  await expectStored("Lore", { rank: 2 });

  const open = (name) =>
    gm.evaluate(
      (name) =>
        void game.actors
          .get("anfalorActor0000")
          .items.find((item) => item.name === name)
          .sheet.render({ force: true }),
      name,
    );
  await open("Maul");
  await expect(effective(itemSheet(gm), "damage")).toHaveText("→6");
  await type(field(itemSheet(gm), "potencia"), "1");
  await expectStored("Maul", { damage: 4, potencia: 1 });
  await type(field(itemSheet(gm), "damage"), "5");
  await expect(effective(itemSheet(gm), "damage")).toHaveText("→7");
  await duel.close(itemSheet(gm));

  await open("Gift");
  const own = { target: "rolls", amount: 0 };
  for (const modifiers of [[own], [own, own]]) {
    await itemSheet(gm).locator('[data-action="addModifier"]').click();
    await expectStored("Gift", { modifiers });
  }
  await expect(itemSheet(gm).locator(".ultenor-modifier")).toHaveCount(2);
  await itemSheet(gm).locator('[data-action="removeModifier"]').first().click();
  await expectStored("Gift", { modifiers: [own] });
});

test("a cast under an effect takes only its cost from the stored Maná", async ({ table }) => {
  layOut(table, { tokens: [CASTER, { actor: "orc", x: 22, y: 10, facing: 90 }] });
  const gm = await seat(table, "gm");
  await affect(gm, UUID.anfalor, { "system.resources.mana.value": 3 });
  const spell = await learn(gm, "Bolt", { mana: 2 });
  await targetToken(gm, "Orc");
  const card = await play(gm, spell, [1, 1]);
  expect(await mana(gm)).toBe(4);
  await pressCard(card, "undo");
  await expectStanding(card, "undone");
  expect(await mana(gm)).toBeNull();
});

test("under an effect, PV that are typed in move the stored figure by their difference", async ({ table }) => {
  const gm = await setUp(table);
  await affect(gm, UUID.anfalor, { "system.vitals.pv.max": 10, "system.vitals.pv.lost": 4 });
  const pool = (await sheetOf(gm, UUID.anfalor)).locator('[data-section-control="pv"]');
  await expect(pool).toHaveValue("36");
  await type(pool, "31");
  await expectLost(gm, UUID.anfalor, 9);
  expect((await stored(gm)).system.vitals.pv).toEqual({ max: 30, lost: 5 });
  await pressCard(lastCard(gm), "undo");
  await expectLost(gm, UUID.anfalor, 4);

  // Healing what only the effect has taken stores nothing, and neither does taking that back.
  await type(pool, "40");
  await table.settle();
  await pressCard(lastCard(gm), "undo");
  await table.settle();
  expect((await stored(gm)).system.vitals.pv).toEqual({ max: 30, lost: 0 });
});

test("a duellist's effects count in a blow, and neither the blow nor the sheet stores them", async ({ table }) => {
  const gm = await duel.setUpDuel(table);
  const uuidOf = (name) => gm.evaluate((name) => canvas.scene.tokens.find((one) => one.name === name).actor.uuid, name);
  await duel.alter(gm, "Ork", { protection: 0 });
  const [ork, alrik] = [await duel.stored(gm, "Ork"), await duel.stored(gm, "Alrik")];
  await affect(gm, await uuidOf("Ork"), { "system.protection": 2, "system.pv.value": 10 });
  await affect(gm, await uuidOf("Alrik"), { "system.weapons.0.bonus": 1 });
  const sheet = await duel.sheetOf(gm, "Alrik");
  await sheet.locator('[data-action="addWeapon"]').click();
  await expect(sheet.locator("[data-weapon]")).toHaveCount(alrik.weapons.length + 1);
  await duel.close(sheet);
  expect((await duel.stored(gm, "Alrik")).weapons[0]).toEqual(alrik.weapons[0]);

  const [{ dice, bonus }] = alrik.weapons;
  await duel.attack(gm, "Alrik", "Ork", [duel.d20(2, 19), duel.d6(...Array(dice).fill(1))]);
  const lost = dice + bonus + 1 - 2;
  expect(await duel.stored(gm, "Ork")).toMatchObject({ protection: 0, pv: { value: ork.pv.value - lost } });
});

test("undoing a draw doesn't store as equipped what only a module had put in hand", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => {
    CONFIG.Item.documentClass.prototype.prepareBaseData = function () {
      if (this.name === "Claw") this.system.equipped = true;
    };
  });
  await give(gm, [
    { type: "weapon", name: "Claw", system: { equipped: false } },
    { type: "weapon", name: "Maul", system: { equipped: false } },
  ]);
  const equipped = async (name) => (await storedItem(gm, name)).system.equipped;
  await startFight(table, gm, ["Anfalor"]);
  await selectToken(gm, "Anfalor");
  await act(gm, "useObject");
  const card = await complete(gm, { item: (await storedItem(gm, "Maul"))._id, hand: "primary" });
  await expectStanding(card, "applied");
  expect(await equipped("Maul")).toBe(true);
  await pressCard(card, "undo");
  await expectStanding(card, "undone");
  expect([await equipped("Maul"), await equipped("Claw")]).toEqual([false, false]);
});
