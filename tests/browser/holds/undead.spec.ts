import { actorUuid, expectOff, startFight } from "../support/bar.ts";
import { selectToken } from "../support/canvas.ts";
import { configure, step, UUID } from "../support/cards.ts";
import { cardsOfKind, undo } from "../support/fight.ts";
import { giveItems } from "../support/items.ts";
import { layOut, storedPlace } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { expectIcons } from "../tools/helpers.ts";
import { actionsSpent, brawl, largestCard, play } from "./helpers.ts";

const CLERIC = { esconjurar: {}, "simbolo-sagrado": {} };

/** They test in the order of their ids. */
const undead = (name, x, y, level = 1) => ({
  ...{ actor: "goblin", name, x, y, system: { undead: level } },
  token: { _id: name.padEnd(16, "0") },
});

test("each adjacent undead tests Coragem, and flees as far as it can if it fails", async ({ table }) => {
  const tokens = layOut(table, {
    tokens: [
      { actor: "anfalor", x: 20, y: 15, facing: 270 },
      undead("A", 22.5, 15),
      undead("B", 15, 15),
      undead("C", 20, 11, 9),
      undead("Far", 20, 23),
      { actor: "orc", x: 17, y: 19 },
    ],
    walls: [[10, 10, 10, 20]],
  });
  const places = () => tokens.slice(1, 5).map(({ _id }) => storedPlace(table, _id).x);
  const gm = await table.join("gm");
  const player = await table.join("player", { lang: "pt-BR" });
  await giveItems(gm, UUID.anfalor, CLERIC);
  await startFight(table, gm);
  await selectToken(player, "Anfalor");
  const card = await play(player, "turnUndead", [4, 4, 1, 2, 2, 2]);
  await expect(step(card, "undead")).toHaveText([
    /A: Coragem \(9\+\).*Foge/s,
    /B: .*Foge/s,
    /C: Coragem \(4\+\).*Resiste/s,
  ]);
  expect(places()).toEqual([37.5, 11.25, 20, 20]);
  await expectIcons(gm, actorUuid(tokens[1]), ["routed"]);
  await expectIcons(gm, actorUuid(tokens[3]), []);
  expect(actionsSpent(table, UUID.anfalor)).toBe(1);
  // Only A was in contact.
  await expect.poll(() => cardsOfKind(gm, "offer")).toHaveLength(1);

  await undo(gm, card);
  await table.settle();
  expect(places()).toEqual([22.5, 15, 20, 20]);
  await expectIcons(gm, actorUuid(tokens[1]), []);
  expect(largestCard(table)).toBeLessThan(4096);
});

test("a horde fits on one card, and stays put if moving it is switched off", async ({ table }) => {
  const ring = (count, cm) =>
    Array.from({ length: count }, (_, index) => {
      const angle = (2 * Math.PI * index) / count;
      return undead(`U${cm}x${index}x`, 20 + cm * Math.cos(angle), 15 + cm * Math.sin(angle));
    });
  const horde = [...ring(6, 3), ...ring(14, 6)];
  const tokens = layOut(table, { tokens: [{ actor: "anfalor", x: 20, y: 15 }, ...horde] });
  const gm = await table.join("gm");
  await configure(gm, { undeadFlee: false });
  await giveItems(gm, UUID.anfalor, CLERIC);
  await selectToken(gm, "Anfalor");
  const card = await play(gm, "turnUndead", Array(40).fill(2));
  await expect(step(card, "undead")).toHaveCount(20);
  await expectIcons(gm, actorUuid(tokens[1]), ["routed"]);
  expect(storedPlace(table, tokens[1]._id).x).toBe(23);
  expect(largestCard(table)).toBeLessThan(4096);
});

test("it needs the trait, the symbol and an undead at hand", async ({ table }) => {
  const { anfalor } = brawl(table);
  const gm = await table.join("gm");
  await selectToken(gm, "Anfalor");
  await expect(gm.locator('[data-ids~="pin"]')).toBeVisible();
  await expect(gm.locator('[data-ids~="turnUndead"]')).toHaveCount(0);
  await giveItems(gm, anfalor, { esconjurar: {} });
  await expectOff(gm, "turnUndead", "Anfalor carries no holy symbol.");
  await giveItems(gm, anfalor, { "simbolo-sagrado": {} });
  await expectOff(gm, "turnUndead", "No undead is within 5 cm of Anfalor.");
  expect(actionsSpent(table, anfalor)).toBe(0);
});
