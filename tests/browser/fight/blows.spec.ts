import { expectActions } from "../moving/helpers.ts";
import { act, actionButton, expectOff, nextRound, startFight, statusesOf } from "../support/bar.ts";
import { cardButton, cards, expectStanding, lastCard, pressCard, step, stepValue } from "../support/cards.ts";
import { updateItem, UUID, woundsOf } from "../support/cards.ts";
import { faceOff } from "../support/fight.ts";
import { giveItems } from "../support/items.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { applied, complete } from "../tools/helpers.ts";
import { melee, perform, resource } from "./helpers.ts";

const MISS = [1, 1];

test("a blow from behind surprises its target for the round, and is refused from the front", async ({ table }) => {
  const { orc } = melee(table, { facing: 270 });
  const gm = await table.join("gm");
  await startFight(table, gm);
  await faceOff(gm, "Anfalor", "Brute");
  await expectOff(gm, "fromBehind", "The attacker is not behind Brute.");
  await expectActions(gm, 0);

  await faceOff(gm, "Anfalor", "Orc");
  await updateItem(gm, UUID.anfalor, "espada-longa", { "system.damage": 0 });
  await gm.evaluate((uuid) => fromUuidSync(uuid).update({ "system.attributes.agilidade": 14 }), orc);
  const card = await perform(gm, "fromBehind", MISS);
  await expect(stepValue(card, "needed")).toHaveText("8+");
  await expect(card).toContainText("The target is surprised for this round");
  expect(await statusesOf(gm, orc)).toEqual(["surprised"]);

  await faceOff(gm, "Orc", "Anfalor");
  await gm.evaluate(
    (uuid) => fromUuidSync(uuid).update({ "system.defence": "never", "system.attributes.agilidade": 14 }),
    UUID.anfalor,
  );
  await expect(step(await perform(gm, "attack", MISS), "needed")).toContainText("+4 Surprised");
  await nextRound(table, gm);
  expect(await statusesOf(gm, orc)).toEqual([]);
});

test("the two-handed grip is −1 and +2, and needs the grip and a free hand", async ({ table }) => {
  const { orc } = melee(table);
  const gm = await table.join("gm");
  await startFight(table, gm);
  await faceOff(gm, "Anfalor", "Orc");
  await updateItem(gm, UUID.anfalor, "espada-longa", { "system.damage": 0, "system.versatile": false });
  await expectOff(gm, "twoHanded", "holds no one-handed weapon with a grip for two hands");
  await updateItem(gm, UUID.anfalor, "espada-longa", { "system.versatile": true });
  await giveItems(gm, UUID.anfalor, { adaga: { equipped: true, hand: "secondary" } });
  await expectOff(gm, "twoHanded", "other hand is not free");
  await expectActions(gm, 0);

  await updateItem(gm, UUID.anfalor, "adaga", { "system.equipped": false });
  await gm.evaluate((uuid) => fromUuidSync(uuid).update({ "system.attributes.forca": 1 }), UUID.anfalor);
  const card = await perform(gm, "twoHanded", [3, 2, 5]);
  await expect(stepValue(card, "needed")).toHaveText("5+");
  await expect(step(card, "damage")).toContainText("+2 Two-handed grip");
  await expect(stepValue(card, "damage")).toHaveText("1");
  expect(await woundsOf(gm, orc)).toEqual([]);
  await expectActions(gm, 1);
});

test("a subduing blow knocks out with no wound, and a called blow lands where it was called", async ({ table }) => {
  const { orc, brute } = melee(table);
  const gm = await table.join("gm", { lang: "pt-BR" });
  await startFight(table, gm);
  await faceOff(gm, "Anphar", "Orc");
  for (const id of ["subdue", "calledBlow"]) await expectOff(gm, id, /Orc.*6 cm/);

  await faceOff(gm, "Anfalor", "Orc");
  const card = await perform(gm, "subdue", [4, 4, 2]);
  await expect(card).toContainText(/Ataque Contundente: Espada Longa[^]*Nocauteado por 2 rodadas/);
  expect([await statusesOf(gm, orc), await woundsOf(gm, orc)]).toEqual([["knockedOut", "prone"], []]);

  await faceOff(gm, "Anfalor", "Brute");
  await updateItem(gm, UUID.anfalor, "espada-longa", { "system.damage": 0 });
  await scriptDice(gm, [3, 3, 1, 1, 1]);
  await act(gm, "calledBlow");
  const called = await complete(gm, { location: "leftLeg" });
  await expectStanding(called, "applied");
  await expect(stepValue(called, "needed")).toHaveText("6+");
  expect(await woundsOf(gm, brute)).toMatchObject([{ location: "leftLeg" }]);
  for (const stillOut of [true, true, false]) {
    await nextRound(table, gm);
    expect((await statusesOf(gm, orc)).includes("knockedOut")).toBe(stillOut);
  }
});

test("Brutalizar takes two actions and two Fadiga, allows no defence, and lets the GM give Corrupção", async ({
  table,
}) => {
  const { orc } = melee(table, { system: { defence: "ask" } });
  const gm = await table.join("gm");
  const player = await table.join("player");
  await startFight(table, gm);
  await faceOff(player, "Anfalor", "Orc");
  await expectOff(player, "brutalise", "Orc is not held, fallen or distracted");
  await applied(gm, () => gm.evaluate((uuid) => fromUuidSync(uuid).toggleStatusEffect("prone"), orc));
  await updateItem(gm, UUID.anfalor, "espada-longa", { "system.damage": 0 });
  await gm.evaluate((uuid) => fromUuidSync(uuid).update({ "system.attributes.forca": 2 }), UUID.anfalor);

  const card = await perform(player, "brutalise", [1, 1, 5]);
  await expect(stepValue(card, "needed")).toHaveText("0+");
  await expect(step(card, "damage")).toContainText("+1 Brutalising");
  await expect(cardButton(card, "corrupt")).toHaveCount(0);
  await expectActions(gm, 2);
  expect(await resource(gm, UUID.anfalor, "fadiga")).toBe(2);

  const blow = cards(gm).nth(1);
  await applied(gm, () => pressCard(blow, "corrupt"));
  await expect(cardButton(blow, "corrupt")).toHaveCount(0);
  expect(await resource(gm, UUID.anfalor, "corrupcao")).toBe(1);
  for (const undone of [lastCard(gm), blow]) {
    await pressCard(undone, "undo");
    await expectStanding(undone, "undone");
  }
  expect([await resource(gm, UUID.anfalor, "corrupcao"), await resource(gm, UUID.anfalor, "fadiga")]).toEqual([0, 0]);
});

test("Ambidestria strikes with each hand, and without it one round takes one weapon", async ({ table }) => {
  melee(table);
  const gm = await table.join("gm");
  await startFight(table, gm);
  await giveItems(gm, UUID.anfalor, { adaga: { equipped: true, hand: "secondary" } });
  await faceOff(gm, "Anfalor", "Orc");
  await expectOff(gm, "twoWeapons", "Anfalor lacks Ambidestria");
  await perform(gm, "attack", MISS);
  const dagger = await gm.evaluate(
    (uuid) => fromUuidSync(uuid).items.find(({ name }) => name === "Dagger").id,
    UUID.anfalor,
  );
  await expectOff(gm, `attack-${dagger}`, "Anfalor lacks Ambidestria");
  await expectActions(gm, 1);

  await nextRound(table, gm);
  await giveItems(gm, UUID.anfalor, { ambidestria: {} });
  await updateItem(gm, UUID.anfalor, "adaga", { "system.size": "medium" });
  await expectOff(gm, "twoWeapons", "One of the two weapons must be small");
  await updateItem(gm, UUID.anfalor, "adaga", { "system.size": "small", "system.damage": 0 });
  await gm.evaluate((uuid) => fromUuidSync(uuid).update({ "system.attributes.forca": 5 }), UUID.anfalor);
  await faceOff(gm, "Anfalor", "Orc", "Brute");
  await expect(await perform(gm, "twoWeapons", [...MISS, 3, 2, 5])).toContainText(
    /Two weapons: Longsword\s+Anfalor → Orc/,
  );
  await expect(lastCard(gm)).toContainText(/Dagger\s+Anfalor → Brute/);
  await expectStanding(lastCard(gm), "applied");
  await expect(stepValue(lastCard(gm), "needed")).toHaveText("5+");
  await expect(step(lastCard(gm), "damage")).toContainText("−2 Off hand");
  await expectActions(gm, 2);
});

test("a double weapon rerolls against one foe, or strikes two in one action", async ({ table }) => {
  melee(table);
  const gm = await table.join("gm");
  await startFight(table, gm);
  await faceOff(gm, "Anfalor", "Orc");
  for (const id of ["doubleStrike", "sweep"]) await expectOff(gm, id, "holds no weapon that strikes with both ends");
  await updateItem(gm, UUID.anfalor, "espada-longa", { "system.equipped": false });
  await giveItems(gm, UUID.anfalor, { bordao: { equipped: true } });
  await expectOff(gm, "sweep", "two different targets");
  await expectActions(gm, 0);

  // 33 in 36 at once; a 1 and a 2 then need a 2 or more, and two 1s a 3 or more.
  await expect(await actionButton(gm, "doubleStrike")).toContainText("98.1%");
  const card = await perform(gm, "doubleStrike", [2, 1, 1]);
  await expect(step(card, "attack").locator(".ultenor-dropped")).toHaveCount(1);

  await perform(gm, "doubleStrike", [2, 1, 1]);
  await faceOff(gm, "Anfalor", "Orc", "Brute");
  const first = await perform(gm, "sweep", [...MISS, ...MISS]);
  await expect(stepValue(first, "needed")).toHaveText("6+");
  await expect(lastCard(gm)).toContainText(/second foe: Quarterstaff\s+Anfalor → Brute/);
  await expectStanding(lastCard(gm), "applied");
  await expect(stepValue(lastCard(gm), "needed")).toHaveText("10+");
  await expectActions(gm, 3);
});

test("Mira takes two actions, and the shot has +2 and lands where it was aimed", async ({ table }) => {
  const { brute } = melee(table);
  const gm = await table.join("gm");
  await startFight(table, gm);
  await faceOff(gm, "Anphar", "Brute");
  await expectOff(gm, "aim", "Anphar holds nothing to shoot or throw.");
  await giveItems(gm, UUID.anphar, { arco: { equipped: true }, flechas: {} });
  await act(gm, "aim");
  const aim = await complete(gm, { location: "rightLeg" });
  await expectStanding(aim, "applied");
  await expect(aim).toContainText("Aiming at: Right leg");
  expect(await statusesOf(gm, UUID.anphar)).toEqual(["aiming"]);

  await faceOff(gm, "Anphar", "Orc");
  await scriptDice(gm, [1, 1, 1, 1, 1]);
  const shot = await applied(gm, () => act(gm, "aimedShot"));
  await expect(step(shot, "needed")).toContainText("−2 Aimed");
  expect(await woundsOf(gm, brute)).toMatchObject([{ location: "rightLeg" }]);
  expect(await statusesOf(gm, UUID.anphar)).toEqual([]);
  await expectActions(gm, 2, UUID.anphar);
});
