import { beginFromDialog, clickAt, joinStill, nextDice } from "../areas/helpers.ts";
import { bed, care, DAY, expectLevel, expose, exposuresOf, length, makeHazard } from "../hazards/helpers.ts";
import { infirmary, openInfirmary } from "../hazards/helpers.ts";
import { CASTER, itemId, play, resources, seat } from "../magic/helpers.ts";
import { actorUuid, bar, expectOff, startFight, statusesOf } from "../support/bar.ts";
import { targetToken } from "../support/canvas.ts";
import { updateActor, updateItem, UUID } from "../support/cards.ts";
import { giveItems } from "../support/items.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { closeWindow } from "../support/ui.ts";
import { advance, applied, complete, hurt, openTool } from "../tools/helpers.ts";

test("a GM overrules a missing skill, and care in a fight reaches only an adjacent patient", async ({ table }) => {
  const [, orc, near] = layOut(table, {
    tokens: [CASTER, { actor: "orc", x: 20, y: 10 }, { actor: "orc", name: "Near", x: 10, y: 17.5 }],
  }).map(actorUuid);
  const gm = await seat(table, "gm");
  await giveItems(gm, UUID.anfalor, { "pocao-de-cura": {}, "suprimentos-de-cura": {} });
  await updateItem(gm, UUID.anfalor, "espada-longa", { "system.durability.value": 4 });
  await nextDice(gm, 1, 1);
  await expose(gm, await makeHazard(gm, "Venom"), orc);
  for (const uuid of [orc, near]) await hurt(gm, uuid, "piercing", "torso", 18);
  const gavel = bar(gm).locator("[data-overrule]");

  const repair = `repair-${await itemId(gm, "espada-longa")}`;
  await expectOff(gm, repair, "Anfalor lacks the skill");
  await gavel.click();
  await expect(await play(gm, repair, [2, 3])).toContainText(/Overruled by the GM\s+Anfalor lacks the skill/);
  await gavel.click();

  await startFight(table, gm);
  await targetToken(gm, "Orc");
  for (const id of ["stabilise", "neutralise", "give-pocao-de-cura"]) {
    await expectOff(gm, id, "Orc is 7.5 cm away, and help reaches 5 cm.");
  }
  // An open infirmary follows the gavel and the tokens, as the bar does.
  await openInfirmary(gm);
  const stabilising = care(gm, orc, "stabilise");
  const shiftOrc = (by) =>
    gm.evaluate(
      async ([uuid, by]) => {
        const { token } = fromUuidSync(uuid);
        await token.update({ x: token._source.x + by * token.parent.grid.size });
      },
      [orc, by],
    );
  const flipGavel = () => gavel.dispatchEvent("click");
  for (const [allow, forbid] of [
    [flipGavel, flipGavel],
    [() => shiftOrc(-2), () => shiftOrc(2)],
  ]) {
    await table.settle();
    await expect(stabilising).toContainText("7.5 cm away");
    await allow();
    await expect(stabilising).toBeEnabled();
    await forbid();
  }
  await closeWindow(infirmary(gm));

  await targetToken(gm, "Near");
  await play(gm, "give-pocao-de-cura");

  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).skill("primeiros-socorros").delete()), UUID.anfalor);
  await targetToken(gm, "Orc");
  await expect(bar(gm).locator('[data-ids~="stabilise"]')).toHaveCount(0);
  await gavel.click();
  await expect(await play(gm, "stabilise", [6, 6])).toContainText(/Anfalor lacks the skill[^]*Orc is 7.5 cm away/);
});

test("an hour of the GM's rest takes off one Fadiga in the infirmary or out, and a poison's too", async ({ table }) => {
  const gm = await table.join("gm");
  await updateActor(gm, UUID.anfalor, { "system.resources.fadiga": 5 });
  await updateActor(gm, UUID.anphar, { "system.resources.fadiga": 2 });
  const tiring = await makeHazard(gm, "Poppy", { level: "none", fadiga: 1, interval: length(1, "day") });
  await nextDice(gm, 1, 1);
  await expose(gm, tiring, UUID.anphar);
  await openInfirmary(gm);
  await applied(gm, () => care(gm, UUID.anphar, "end").click());
  await applied(gm, () => care(gm, UUID.anfalor, "rest").click());
  await closeWindow(infirmary(gm));
  const fadiga = () =>
    gm.evaluate((uuids) => uuids.map((uuid) => fromUuidSync(uuid).model.state.fadiga), [UUID.anfalor, UUID.anphar]);
  expect(await fadiga()).toEqual([5, 3]);

  await openTool(gm, "restore");
  await complete(gm, { hours: 2 });
  await expect(gm.locator("#chat")).toContainText("Rest takes off 2 of Fadiga");
  await table.settle();
  expect(await fadiga()).toEqual([3, 1]);
  expect((await resources(gm, UUID.anphar)).fadiga).toBe(1);
});

test("a cloud that finds a model incubating its poison doesn't expose it again, step by step", async ({ table }) => {
  layOut(table, { tokens: [{ actor: "anfalor", x: 20, y: 20 }] });
  const gm = await joinStill(table, "gm");
  const gas = await makeHazard(gm, "Marsh gas", { onset: length(1) });
  await expose(gm, gas, UUID.anfalor);
  await nextDice(gm, 6, 6);
  await openTool(gm, "cloud");
  await beginFromDialog(gm, { kind: "large" });
  await clickAt(gm, 20, 20);
  await expect.poll(() => exposuresOf(gm, UUID.anfalor)).toMatchObject([{ lingering: true }]);
  for (let round = 0; round < 3; round++) {
    await advance(gm, 10);
    await table.settle();
  }
  expect(await exposuresOf(gm, UUID.anfalor)).toMatchObject([{ test: { total: 12 }, struck: false }]);
});

test("a disease worsens until it is treated, and necrosis takes a limb or an organ", async ({ table }) => {
  const gm = await table.join("gm");
  const catches = async (uuid, hazard, type, ...dice) => {
    const item = await makeHazard(gm, type, { interval: length(1, "day"), ...hazard }, { type });
    await nextDice(gm, 1, 1, ...dice);
    await expose(gm, item, uuid);
  };
  await giveItems(gm, UUID.anfalor, { "suprimentos-de-cura": {} });
  await catches(UUID.anphar, { level: "ferido", symptom: "fever", difficulty: "facil" }, "disease");
  await catches(UUID.orc, { level: "none", necrosis: "tissue" }, "poison", 1, 1);
  await catches(UUID.goblin(), { level: "none", necrosis: "organ" }, "poison", 1);
  await catches(UUID.goblin(1), { level: "none", paralysis: true }, "disease", 6);
  const state = (uuid) => gm.evaluate((uuid) => fromUuidSync(uuid).model.state, uuid);
  expect(await state(UUID.orc)).toMatchObject({ level: "injuriado", can: { hold: { left: false, right: true } } });
  expect(await state(UUID.goblin())).toMatchObject({ level: "injuriado", cannotAct: expect.any(String) });
  expect(await statusesOf(gm, UUID.goblin(1))).toEqual(expect.arrayContaining(["paralysed", "unconscious"]));
  await expectLevel(gm, UUID.anphar, "ferido");

  await advance(gm, DAY);
  await table.settle();
  expect(await state(UUID.goblin())).toMatchObject({ dead: true });
  await openInfirmary(gm);
  await expect(bed(gm, UUID.anphar)).toContainText("Duplamente Ferido");
  await nextDice(gm, 2, 2, 6, 6);
  await applied(gm, () => care(gm, UUID.anphar, "cure").click());
  await expect(await applied(gm, () => care(gm, UUID.anphar, "level").click())).toContainText(
    "Heals up to 2 wound levels",
  );
  await advance(gm, 2 * DAY);
  await table.settle();
  await expectLevel(gm, UUID.anphar, "injuriado");
});
