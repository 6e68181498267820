import { arrow, beginFromDialog, clickAt, joinStill, nextDice, pressTool } from "../areas/helpers.ts";
import { brawl, play } from "../holds/helpers.ts";
import { actorUuid, startFight } from "../support/bar.ts";
import { cards, expectStanding, lastCard, pressCard, UUID } from "../support/cards.ts";
import { faceOff, nextCard } from "../support/fight.ts";
import { giveItems } from "../support/items.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, scriptDice, test, unrolledDice } from "../support/test.ts";
import { advance, countCards, expectIcons, form, openTool, submit, useTool } from "../tools/helpers.ts";
import { DAY, expectLevel, expose, exposuresOf, HOUR, length, makeHazard } from "./helpers.ts";

test("with two GMs a poison strikes once, and a calendar's week after the fight is one card", async ({ table }) => {
  const gm = await table.join("gm");
  const gm2 = await table.join("gm2");
  const combat = async (step: string) => {
    await gm2.evaluate(async (step) => void (await game.combat[step]()), step);
    await table.settle();
  };
  await scriptDice(gm2, []);
  await scriptDice(gm, [1, 1, 1, 2]);
  await startFight(table, gm);
  await expose(gm, await makeHazard(gm, "Venom", { onset: length(1) }), UUID.orc);
  const fever = { onset: length(2, "day"), interval: length(2, "day"), level: "ferido" };
  await expose(gm, await makeHazard(gm, "Fever", fever, { type: "disease" }), UUID.anfalor);
  for (const step of ["nextRound", "previousRound"]) await combat(step);
  await expectLevel(gm2, UUID.orc, "none");
  await combat("nextRound");
  await expectLevel(gm2, UUID.orc, "injuriado");
  expect([await countCards(gm, "news"), await unrolledDice(gm)]).toEqual([1, [1, 2]]);

  await combat("delete");
  await advance(gm2, 7 * DAY);
  await expectIcons(gm2, UUID.orc, ["dead"]);
  await expect(lastCard(gm2)).toContainText(/Orc.*Ferido.*Duplamente Ferido.*Muito Ferido.*Incapacitado.*Dies/s);
  await expect(lastCard(gm2)).toContainText(/Anfalor.*rolled 3.*The disease shows: Ferido.*Duplamente.*Muito Ferido/s);
  await table.settle();
  expect(await countCards(gm, "news")).toBe(2);

  // What is undone doesn't happen again.
  await pressCard(lastCard(gm2), "undo");
  await expectStanding(lastCard(gm), "undone");
  await expect.poll(async () => (await exposuresOf(gm, UUID.anfalor))[0].endedAt).toBe(2 * DAY);
  await advance(gm2, DAY);
  await table.settle();
  await expectLevel(gm2, UUID.anfalor, "none");
  expect(await countCards(gm, "news")).toBe(2);
});

test("an onset that no GM saw is played on return, and a crowd's fits one small card", async ({ table }) => {
  const first = await table.join("gm");
  const plague = await makeHazard(first, "Plague", { onset: length(1, "hour") }, { type: "disease" });
  await expose(first, plague, UUID.anfalor);
  await table.leave(first);
  const anfalor = table.world.actors.find(({ system }) => system.slug === "anfalor");
  for (let copy = 10; copy < 40; copy++) {
    table.world.actors.push({ ...structuredClone(anfalor), _id: `villager000000${copy}`, name: `Villager ${copy}` });
  }
  // The hour has passed unseen. Nobody is connected to script the dice, and nobody can resist.
  for (const { items } of table.world.actors) {
    for (const { system } of items.filter(({ type }) => type === "disease")) {
      Object.assign(system.exposure, { at: -7200, testAt: -3600, onsetAt: -3600 });
      system.hazard.potency = 30;
    }
  }

  const gm = await table.join("gm");
  await expect(lastCard(gm)).toContainText(/Villager 39.*Death awaits/s);
  await table.settle();
  await expect(cards(gm)).toHaveCount(2);
  await expectLevel(gm, UUID.anfalor, "incapacitado");
  expect(JSON.stringify(table.world.messages.at(-1)).length).toBeLessThan(4096);
});

test("the card of an onset is posted once, though the GM drops just before posting it", async ({ table }) => {
  const first = await table.join("gm");
  await scriptDice(first, [1, 1]);
  await expose(first, await makeHazard(first, "Venom", { onset: length(1) }), UUID.anfalor);
  await table.settle();
  await first.evaluate(() => {
    ChatMessage.implementation.create = () => new Promise(() => (globalThis.dropped = true));
  });
  await advance(first, 10);
  await first.waitForFunction(() => globalThis.dropped);
  await table.leave(first);

  const gm = await table.join("gm");
  await expect(lastCard(gm)).toContainText(/Anfalor.*rolled 2.*takes hold/s);
  await expectStanding(lastCard(gm), "applied");
  await table.settle();
  expect(await countCards(gm, "news")).toBe(1);

  // One that the GM has deleted stays deleted.
  await gm.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
  await advance(gm, 1);
  await table.settle();
  expect(await countCards(gm, "news")).toBe(0);
});

for (const way of ["a calendar", "the GM's tool"]) {
  test(`a skip by ${way} tells of no death by a choke whose holder fell first`, async ({ table }) => {
    const { anfalor, orc } = brawl(table);
    const gm = await table.join("gm");
    await faceOff(gm, "Anfalor", "Orc");
    await play(gm, "strangle", [2, 2, 5, 5, 1, 3]);
    await expectIcons(gm, orc, ["dying", "held", "strangled"]);
    const curare = { onset: length(1), level: "none", paralysis: true, interval: length(2, "day") };
    await expose(gm, await makeHazard(gm, "Curare", curare), anfalor);

    await scriptDice(gm, [1, 1, 6]);
    const skip = () => (way === "a calendar" ? advance(gm, HOUR) : useTool(gm, "pass", { span: "hour" }));
    await nextCard(gm, "holdEnds", skip);
    await expectIcons(gm, orc, []);
    await table.settle();
    await expect(cards(gm).filter({ hasText: "The poison takes hold" })).toHaveCount(1);
    await expect(cards(gm).nth(2)).not.toContainText("Dies");
    await expect(cards(gm)).toHaveCount(4);
  });
}

test("what befell one model is not told again when another is exposed in the same round", async ({ table }) => {
  const [orc] = layOut(table, {
    tokens: [
      { actor: "orc", x: 20, y: 20 },
      { actor: "anfalor", x: 40, y: 20 },
      { actor: "anphar", x: 40, y: 10 },
    ],
  }).map(actorUuid);
  const gm = await joinStill(table, "gm");
  const gas = await makeHazard(gm, "Marsh gas", { delivery: "inhaled" });
  await scriptDice(gm, [1, 1, 1, 1, 1, 1]);
  for (const uuid of [UUID.anfalor, UUID.anphar]) {
    await expose(gm, gas, uuid);
    await table.settle();
  }
  await expect(lastCard(gm)).toContainText(/Anphar.*takes hold/s);
  await expect(lastCard(gm)).not.toContainText("Anfalor");

  await openTool(gm, "cloud");
  await beginFromDialog(gm, { kind: "large" });
  await clickAt(gm, 20, 20);
  await expectLevel(gm, orc, "injuriado");
  await expect(lastCard(gm)).toContainText(/Orc.*takes hold/s);
  await expect(lastCard(gm)).not.toContainText(/Anfalor|Anphar/);
});

test("a volley from a coated bow exposes all whom it wounds", async ({ table }) => {
  const archer = (y: number) => ({ actor: "orc", x: 6, y, facing: 270 });
  const [one, two, goblin] = layOut(table, { tokens: [archer(12), archer(18), { actor: "goblin", x: 22, y: 15 }] }).map(
    actorUuid,
  );
  const gm = await joinStill(table, "gm");
  const coating = await makeHazard(gm, "Venom", { onset: length(1) });
  for (const uuid of [one, two]) {
    await giveItems(gm, uuid, { arco: { equipped: true, range: 25, coating }, flechas: { quantity: 3 } });
  }
  await pressTool(gm, "volley");
  for (const box of await gm.locator('.ultenor-dialog [name^="archer"]').all()) await box.check();
  await submit(gm);
  await expect(form(gm)).toHaveCount(0);
  await nextDice(gm, 6, 6, ...arrow("south", 1, 1));
  await clickAt(gm, 22, 15);
  await expectStanding(lastCard(gm), "applied");
  expect(await exposuresOf(gm, goblin)).toMatchObject([{ name: "Venom" }]);
});
