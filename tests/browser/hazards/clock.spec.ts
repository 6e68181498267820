import { startFight } from "../support/bar.ts";
import { cards, expectStanding, lastCard, pressCard, UUID } from "../support/cards.ts";
import { expect, scriptDice, test, unrolledDice } from "../support/test.ts";
import { advance, countCards, expectIcons } from "../tools/helpers.ts";
import { DAY, expectLevel, expose, exposuresOf, length, makeHazard } from "./helpers.ts";

test("S1, S17, S19: with two GMs a poison strikes once, and a calendar's week after the fight is one card", async ({
  table,
}) => {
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

test("S5, S38: an onset that no GM saw is played on return, and a crowd's fits one small card", async ({ table }) => {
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
