import { drag, expectActions, expectAt } from "../moving/helpers.ts";
import { actorUuid, nextRound, startFight } from "../support/bar.ts";
import { cardButton, cards, configure, expectStanding, pressCard, step, UUID, woundsOf } from "../support/cards.ts";
import { undoAll } from "../support/fight.ts";
import { giveItems, itemField } from "../support/items.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";
import { charges, decline, expectEnding, HEAD, HERO, MISS, offers, ORC, reactions, take } from "./helpers.ts";

const BOW = { arco: { equipped: true }, flechas: { quantity: 5 } };
const FAR = { ...ORC, x: 36, system: { defence: "ask" } };

test("a charge waits for the shot: a miss lets it in, a bad wound stops it, and all is undone", async ({ table }) => {
  const [, first, second] = layOut(table, {
    tokens: [HERO, FAR, { ...FAR, x: 21, y: 6, facing: 0 }, { actor: "anphar", x: 20, y: 19, facing: 270 }],
  });
  const gm = await table.join("gm");
  const player = await table.join("player");
  const neighbour = await table.join("player2");
  for (const uuid of [UUID.anfalor, UUID.anphar]) await giveItems(gm, uuid, BOW);
  await startFight(table, gm);
  await drag(table, gm, first, 20.5, 15);
  await expect(offers(player)).toContainText(/Anfalor may shoot Orc before contact.*Bow.*%/s);
  await expect(charges(player)).toContainText("Anfalor may react before contact");
  await expect(offers(neighbour)).toContainText("Waiting for Player");
  await expect(offers(neighbour).locator("button")).toHaveCount(0);
  await expectAt(table, first, 36, 15);

  await scriptDice(player, [1, 2]);
  await take(offers(player));
  await expectStanding(reactions(player), "applied");
  await expect(step(reactions(player), "defence")).toHaveCount(0);
  await expectAt(table, first, 22.5, 15);
  await expectActions(gm, 1);
  await expectActions(gm, 1, actorUuid(first));

  // Once a round, so the second charge arrives at once.
  await drag(table, gm, second, 20, 14.2);
  await expect(charges(gm)).toHaveCount(2);
  await expectStanding(charges(gm).last(), "applied");
  await expect(offers(gm)).toHaveCount(1);
  await pressCard(charges(gm).last(), "undo");
  await expectAt(table, second, 21, 6);

  await nextRound(table, gm);
  await drag(table, gm, second, 20, 14.2);
  await expect(offers(player)).toHaveCount(2);
  await scriptDice(player, HEAD);
  await take(offers(player).last());
  await expect(charges(player).last()).toContainText("never reaches its target");
  expect((await woundsOf(gm, actorUuid(second))).length).toBeGreaterThan(0);
  expect(await itemField(gm, UUID.anfalor, "flechas", "quantity")).toBe(3);

  await undoAll(gm);
  await expectAt(table, first, 36, 15);
  await expectAt(table, second, 21, 6);
  expect(await woundsOf(gm, actorUuid(second))).toEqual([]);
  expect(await itemField(gm, UUID.anfalor, "flechas", "quantity")).toBe(5);
});

test("an NPC's shot is the GMs' to take, out of turn; declined or lapsed, the charge arrives", async ({ table }) => {
  const [hero, orc] = layOut(table, {
    tokens: [
      { ...HERO, x: 10 },
      { ...ORC, x: 36 },
    ],
  });
  const gm = await table.join("gm");
  const gm2 = await table.join("gm2");
  const player = await table.join("player", { lang: "pt-BR" });
  // It begins the charge beyond the javelin's range.
  await giveItems(gm, actorUuid(orc), { azagaia: { equipped: true, quantity: 3 } });
  await startFight(table, gm, ["Anfalor", "Orc"]);
  const charge = async (count) => {
    await drag(table, player, hero, 36, 15);
    await expect(offers(gm2)).toHaveCount(count);
  };
  const comeBack = async () => {
    await expectAt(table, hero, 33.5, 15);
    await pressCard(charges(player).last(), "takeBack");
    await expectAt(table, hero, 10, 15);
  };

  await charge(1);
  await expect(cards(player)).toHaveText([/Carga.*A caminho/s]);
  await drag(table, player, hero, 10, 9);
  await expect(notifications(player).last()).toContainText("no meio de uma carga");
  await decline(offers(gm2));
  await expectEnding(offers(gm), "Declined");
  await comeBack();

  await charge(2);
  await pressCard(charges(player).last(), "takeBack");
  await expectEnding(offers(gm).last(), "Lapsed");
  await expectAt(table, hero, 10, 15);

  await configure(gm, { reactionSeconds: 1 });
  await charge(3);
  await expectEnding(offers(gm).last(), "Lapsed");
  await comeBack();

  await configure(gm, { reactionSeconds: 300 });
  await charge(4);
  await table.leave(gm);
  await table.reload(gm2);
  await expect(cardButton(offers(gm2).last(), "react")).toHaveText([/Javelin/]);
  await scriptDice(gm2, MISS);
  await take(offers(gm2).last());
  await expect(reactions(player)).toContainText("Tiro de Reação");
  await expectAt(table, hero, 33.5, 15);
  await expectActions(gm2, 1, actorUuid(orc));
});

test("no shot at a hidden charger, at one from behind, or with the switch off", async ({ table }) => {
  const [, hidden, behind, plain] = layOut(table, {
    tokens: [HERO, { ...FAR, x: 26, y: 6, token: { hidden: true } }, { ...FAR, x: 10, facing: 270 }, FAR],
  });
  const gm = await table.join("gm");
  await giveItems(gm, UUID.anfalor, BOW);
  await startFight(table, gm);
  await drag(table, gm, behind, 19.5, 15);
  await expectAt(table, behind, 17.5, 15);
  await drag(table, gm, hidden, 20, 14.2);
  await expect(charges(gm)).toHaveCount(2);
  await table.settle();
  await undoAll(gm);
  await configure(gm, { reactionShots: false });
  await drag(table, gm, plain, 20.5, 15);
  await expectAt(table, plain, 22.5, 15);
  await expect(cards(gm)).toHaveText([/Charge/, /Charge/, /Charge/]);
});

test("an offer keeps an NPC's secrets, and with no GM a charge doesn't wait", async ({ table }) => {
  const [hero, orc] = layOut(table, { tokens: [HERO, FAR] });
  const gm = await table.join("gm");
  const player = await table.join("player");
  for (const uuid of [UUID.anfalor, actorUuid(orc)]) await giveItems(gm, uuid, BOW);
  await configure(gm, { hideNpcs: true });
  await startFight(table, gm);
  await drag(table, gm, orc, 20.5, 15);
  await expect(offers(gm)).toContainText(/Orc.*% to hit/s);
  await expect(cardButton(offers(player), "react")).toHaveText("Bow");
  await expect(offers(player)).not.toContainText("Orc");
  await pressCard(charges(gm), "undo");
  await expectEnding(offers(player), "Lapsed");
  await expectAt(table, orc, 36, 15);

  await table.leave(gm);
  await drag(table, player, hero, 36, 15);
  await expectAt(table, hero, 33.5, 15);
});
