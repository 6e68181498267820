import { melee } from "../fight/helpers.ts";
import { bed, care, expose, length, makeHazard, openInfirmary } from "../hazards/helpers.ts";
import { createItem, play } from "../magic/helpers.ts";
import { field, figure, itemSheet, row, showPage } from "../sheets/helpers.ts";
import { expectOff, nextRound, startFight, statusesOf } from "../support/bar.ts";
import { selectToken } from "../support/canvas.ts";
import { configure, step, stepDice, stepValue, UUID } from "../support/cards.ts";
import { faceOff, setStatus, undo } from "../support/fight.ts";
import { giveItems } from "../support/items.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { closeWindow } from "../support/ui.ts";
import { applied, cardOf, sheetOf, useTool } from "../tools/helpers.ts";

test("blindness and deafness have a cost, and other senses see without eyes and find the hidden", async ({ table }) => {
  const { orc } = melee(table);
  const gm = await table.join("gm", { lang: "pt-BR" });
  const expectNeeded = async (needed: string) => {
    await table.settle();
    const card = await play(gm, "attack", [1, 1]);
    await expect(stepValue(card, "needed")).toHaveText(needed);
    await table.settle();
    await undo(gm, card);
    return card;
  };
  const tick = async (uuid: string, label: string) => {
    const sheet = await sheetOf(gm, uuid);
    await sheet.getByRole("checkbox", { name: label }).check();
    await table.settle();
    await closeWindow(sheet);
  };
  await selectToken(gm, "Anfalor");
  await useTool(gm, "condition", { what: "blind", unit: "open" });
  await faceOff(gm, "Anfalor", "Orc");
  await expect(await expectNeeded("8+")).toContainText("Não enxerga");
  await configure(gm, { blindPenalty: 1, deafPenalty: 3 });
  await expectNeeded("5+");
  await configure(gm, { blindPenalty: 4 });
  await tick(UUID.anfalor, "Enxerga sem olhos");
  await expectNeeded("4+");
  expect(await statusesOf(gm, UUID.anfalor)).not.toContain("blind");

  await setStatus(gm, orc, "blind");
  await expectNeeded("0+");
  await setStatus(gm, orc, "blind", false);

  await setStatus(gm, orc, "hiding");
  await expectOff(gm, "attack", /escond/);
  await tick(UUID.anfalor, "Percebe os escondidos");
  await expectNeeded("4+");
  await setStatus(gm, UUID.anfalor, "hiding");
  await expectNeeded("0+");
  await tick(orc, "Percebe os escondidos");
  await expectNeeded("4+");

  const sheet = await sheetOf(gm, UUID.anfalor);
  const percepcao = sheet.locator('[data-stat="percepcao"] b');
  const heard = Number(await percepcao.textContent());
  await setStatus(gm, UUID.anfalor, "deaf");
  await expect(percepcao).toHaveText(String(heard - 3));
  await configure(gm, { deafPenalty: 2 });
  await expect(percepcao).toHaveText(String(heard - 2));
});

test("a trait gives one skill a bonus and a rank, always or while its talent runs", async ({ table }) => {
  melee(table);
  const gm = await table.join("gm");
  await giveItems(gm, UUID.anfalor, { observar: { rank: 0 } });
  const modifiers = [
    { target: "skills", amount: 2 },
    { target: "ranks", amount: 1 },
  ];
  await createItem(gm, "trait", "Keen", { modifiers });
  const sheet = await sheetOf(gm, UUID.anfalor);
  const rating = (name: string) => figure(row(sheet, name, "skill"), "rating");
  await showPage(sheet, "skills");
  await expect(rating("Weapon Block")).toHaveText("10");
  await gm.evaluate((uuid) => void fromUuidSync(uuid).items.getName("Keen").sheet.render(true), UUID.anfalor);
  await field(itemSheet(gm), "skill").selectOption("observar");
  await table.settle();
  await closeWindow(itemSheet(gm));
  await expect(rating("Weapon Block")).toHaveText("8");
  const percepcao = await gm.evaluate((uuid) => fromUuidSync(uuid).system.attributes.percepcao, UUID.anfalor);
  await expect(rating("Observe")).toHaveText(String(percepcao + 2));
  // Verde rolls the 1 again.
  await scriptDice(gm, [1, 4, 5]);
  const look = await cardOf(gm, () => row(sheet, "Observe", "skill").locator('[data-action="rollSkill"]').click());
  await expect(stepDice(look, "test")).toHaveCount(3);
  await closeWindow(sheet);

  const skill = await gm.evaluate(
    (uuid) => fromUuidSync(uuid).items.find(({ system }) => system.slug === "espada-longa").system.skill,
    UUID.anfalor,
  );
  const flurry = await createItem(gm, "trait", "Flurry", { modifiers, skill, activation: "roll" });
  await startFight(table, gm);
  await faceOff(gm, "Anfalor", "Orc");
  await play(gm, `talent-${flurry}`, [3, 3]);
  const fist = await play(gm, "attack-unarmed", [1, 1]);
  await expect(stepValue(fist, "needed")).toHaveText("4+");
  await undo(gm, fist);
  const blow = await play(gm, "attack", [1, 2, 2]);
  await expect(stepValue(blow, "needed")).toHaveText("2+");
  await expect(step(blow, "needed")).toContainText("Flurry");
  await expect(stepDice(blow, "attack")).toHaveCount(3);
  await undo(gm, blow);
  await nextRound(table, gm);
  await expect(stepValue(await play(gm, "attack", [1, 2]), "needed")).toHaveText("4+");
});

test("a centre's bed ends the paralysis of a bedridden patient", async ({ table }) => {
  const gm = await table.join("gm");
  const ague = { level: "none", paralysis: true, potency: 9, interval: length(2, "day") };
  await scriptDice(gm, [1, 1, 6]);
  await expose(gm, await makeHazard(gm, "Ague", ague, { type: "disease" }), UUID.anfalor);
  expect(await statusesOf(gm, UUID.anfalor)).toContain("paralysed");
  await openInfirmary(gm);
  await applied(gm, () => care(gm, UUID.anfalor, "centre").click());
  await expect(bed(gm, UUID.anfalor)).toContainText(/centre/i);
  expect(await statusesOf(gm, UUID.anfalor)).not.toContain("paralysed");
});
