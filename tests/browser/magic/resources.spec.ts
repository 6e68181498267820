import { joinStill, pressTool } from "../areas/helpers.ts";
import { actionButton, actorUuid, expectOff, nextRound, startFight } from "../support/bar.ts";
import { targetToken } from "../support/canvas.ts";
import { step, strike, updateActor, updateItem, UUID } from "../support/cards.ts";
import { undo } from "../support/fight.ts";
import { giveItems, itemField } from "../support/items.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";
import { CASTER, createItem, itemId, play, posted, resources, seat } from "./helpers.ts";

const SWORD = "espada-longa";
const ORC = { actor: "orc", x: 12.5, y: 10, facing: 90, system: { defence: "never" } };
const durability = (page) => itemField(page, UUID.anfalor, SWORD, "durability.value");
const virtude = async (page) => (await resources(page)).virtude.value;
const giveVirtude = (page, value) => updateActor(page, UUID.anfalor, { "system.resources.virtude": { value, max: 3 } });

/** Hits the orc's torso, reads the sum of the damage, and takes the blow back. */
async function damageOf(gm, weapon: string | null) {
  const card = await posted(gm, [5, 5, 5], () => strike(gm, { by: UUID.anfalor, weapon }));
  const sum = await step(card, "damage").textContent();
  await undo(gm, card);
  return sum;
}

test("a talent takes an action, a 6+ and its Virtude, and its modifiers last the round", async ({ table }) => {
  layOut(table, { tokens: [CASTER, ORC] });
  const gm = await seat(table, "gm");
  const modifiers = [{ target: "damage", amount: 3 }];
  const fury = `talent-${await createItem(gm, "trait", "Fury", { activation: "roll", virtude: 1, modifiers })}`;
  await expectOff(gm, fury, "That costs 1 Virtude, and Anfalor has 0.");
  await giveVirtude(gm, 3);
  await startFight(table, gm);
  await targetToken(gm, "Orc");
  await expect(await actionButton(gm, fury)).toHaveText(/Fury\s+1 action · 1 Virtude · 72.2%/);

  const failed = await play(gm, fury, [2, 3]);
  await expect(failed).toContainText("The talent fails.");
  expect(await virtude(gm)).toBe(2);
  expect(await damageOf(gm, SWORD)).not.toContain("Fury");
  await undo(gm, failed);

  await play(gm, fury, [3, 3]);
  expect(await damageOf(gm, SWORD)).toContain("+3 Fury");
  await expectOff(gm, fury, "Fury is already in effect for Anfalor.");
  await expect(notifications(gm).last()).toContainText(/overrule/i);
  await nextRound(table, gm);
  expect(await damageOf(gm, SWORD)).not.toContain("Fury");
  expect(await virtude(gm)).toBe(2);
});

test("Virtude and Durabilidade buy damage for one round", async ({ table }) => {
  layOut(table, { tokens: [CASTER, ORC] });
  const gm = await seat(table, "gm");
  const strain = `strain-${await itemId(gm, SWORD)}`;
  await startFight(table, gm);
  await targetToken(gm, "Orc");
  await expectOff(gm, "virtue", "That costs 1 Virtude, and Anfalor has 0.");
  await giveVirtude(gm, 2);

  const spent = await play(gm, "virtue");
  await expectOff(gm, "virtue", "already spent Virtude");
  await expect(await play(gm, strain)).toContainText("10 → 9");
  const second = await play(gm, strain);
  await expectOff(gm, strain, "all the Durabilidade that one round allows: 2.");
  expect([await virtude(gm), await durability(gm)]).toEqual([1, 8]);
  expect(await damageOf(gm, SWORD)).toMatch(/\+2 Virtude\s+\+2 Durabilidade spent/);
  expect(await damageOf(gm, null)).not.toContain("Durabilidade");

  await undo(gm, second);
  await undo(gm, spent);
  expect([await virtude(gm), await durability(gm)]).toEqual([2, 9]);
  await play(gm, "virtue");
  await nextRound(table, gm);
  expect(await damageOf(gm, SWORD)).not.toMatch(/Virtude|Durabilidade/);
  await updateItem(gm, UUID.anfalor, SWORD, { "system.durability.value": 1 });
  await expectOff(gm, strain, "Spending its last point of Durabilidade would break");
});

test("a card says what a blow wore and broke, and Trabalhos Manuais mends a point", async ({ table }) => {
  const orc = actorUuid(layOut(table, { tokens: [CASTER, ORC, { actor: "anphar", x: 10, y: 16 }] })[1]);
  const gm = await joinStill(table, "gm");
  const player = await seat(table, "player");
  await updateItem(gm, UUID.anfalor, SWORD, { "system.durability.value": 1, "system.damage": 6 });
  await updateItem(gm, UUID.anphar, "couro", { "system.locations.torso.durability": 4 });
  await table.settle();
  const blow = await posted(player, [5, 5, 5], () => strike(player, { weapon: SWORD, target: "Orc" }));
  await expect(blow).toContainText(/Anfalor: Longsword breaks[^]*Orc: .* \(Torso\), 10 → 9/);
  expect(await itemField(gm, orc, "couro", "locations.torso.durability")).toBe(9);

  const repair = `repair-${await itemId(player, SWORD)}`;
  await expectOff(player, repair, "Anfalor lacks the skill");
  await giveItems(player, UUID.anfalor, { "trabalhos-manuais": {} });
  await expect(await play(player, repair, [1, 3])).toContainText("is no better");
  expect(await durability(gm)).toBe(0);
  const mended = await play(player, repair, [2, 3]);
  expect(await durability(gm)).toBe(1);
  await undo(gm, mended);
  expect(await durability(gm)).toBe(0);

  await targetToken(player, "Anphar");
  const armour = `repair-${await itemId(player, "couro", UUID.anphar)}`;
  await expect(await play(player, armour, [2, 3])).toContainText(/Anphar: .* \(Torso\), 4 → 5/);
  await startFight(table, gm);
  await expectOff(player, armour, "can't make repairs in the middle of a fight");
});

test("the GM's tool rests the party, restores pools, calls a smith, and is undone", async ({ table }) => {
  layOut(table, { tokens: [CASTER, ORC] });
  const gm = await seat(table, "gm");
  const tired = { mana: { value: 1 }, virtude: { value: 0, max: 2 }, fadiga: 3 };
  await updateActor(gm, UUID.anfalor, { system: { resources: tired } });
  await updateActor(gm, UUID.anphar, { "system.resources.fadiga": 1 });
  await updateItem(gm, UUID.anfalor, SWORD, { "system.durability.value": 0 });
  await updateItem(gm, UUID.anphar, "couro", { "system.locations.head.durability": 4 });
  const world = async () => ({
    anfalor: await resources(gm),
    anphar: await resources(gm, UUID.anphar),
    durability: [await durability(gm), await itemField(gm, UUID.anphar, "couro", "locations.head.durability")],
    time: await gm.evaluate(() => game.time.worldTime),
  });
  const before = await world();
  const dialog = gm.locator(".ultenor-restore");
  const submit = () => dialog.locator('button[type="submit"]').click();

  await pressTool(gm, "restore");
  await submit();
  await expect(dialog).toContainText("That would change nothing.");
  await dialog.locator('[name="who"]').selectOption("party");
  await dialog.locator('[name="hours"]').fill("2");
  for (const name of ["refillMana", "refillVirtude", "smith"]) await dialog.locator(`[name="${name}"]`).check();
  const card = await posted(gm, [], submit);
  await expect(card).toContainText(/2 hours of rest[^]*Maná is restored/);
  expect(await world()).toMatchObject({
    anfalor: { mana: { value: null }, virtude: { value: 2 }, fadiga: 1 },
    anphar: { fadiga: 0 },
    durability: [10, 10],
    time: before.time + 7200,
  });
  await undo(gm, card);
  expect(await world()).toEqual(before);

  await startFight(table, gm);
  await pressTool(gm, "restore");
  await dialog.locator('[name="hours"]').fill("1");
  await submit();
  await expect(dialog).toContainText("A combat is running");
  for (const [name, value] of Object.entries({ hours: "0", fadiga: "1", corrupcao: "2" }))
    await dialog.locator(`[name="${name}"]`).fill(value);
  await posted(gm, [], submit);
  expect(await world()).toMatchObject({ anfalor: { fadiga: 4, corrupcao: 2 }, anphar: before.anphar });
});
