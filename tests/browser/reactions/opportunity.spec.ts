import { drag, expectActions, expectAt, hold, ruler } from "../moving/helpers.ts";
import { act, actionButton, actorUuid, nextRound, startFight } from "../support/bar.ts";
import { selectToken } from "../support/canvas.ts";
import { cardButton, cards, chooseDefence, configure, expectStanding, lastCard } from "../support/cards.ts";
import { pressCard, UUID, woundsOf } from "../support/cards.ts";
import { undoAll } from "../support/fight.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { notifications, openTab } from "../support/ui.ts";
import { decline, expectEnding, HERO, MISS, offers, ORC, reactions, take } from "./helpers.ts";

const putBack = (gm, { _id, x, y }) =>
  gm.evaluate(async ([id, x, y]) => void (await canvas.scene.tokens.get(id).update({ x, y })), [_id, x, y]);

test("leaving contact offers the GM a free attack, once a round, and all of it is undone", async ({ table }) => {
  const [hero, orc] = structuredClone(layOut(table, { tokens: [{ ...HERO, system: { defence: "ask" } }, ORC] }));
  const gm = await table.join("gm");
  const player = await table.join("player");
  await startFight(table, gm, ["Anfalor", "Orc"]);
  await hold(table, player, hero, 12, 15);
  await expect(ruler(player)).toContainText("open to an opportunity attack");
  await player.mouse.up();
  await expect(offers(gm)).toContainText(/Orc may strike Anfalor.*Axe.*%.*Unarmed.*Waiting for the GM/s);
  await expect(offers(player)).toHaveCount(0);

  await scriptDice(gm, [6, 6, 3, 3, 3, 3]);
  await openTab(gm, "chat");
  await cardButton(offers(gm), "react").first().dblclick();
  await expect(reactions(player)).toContainText("Opportunity attack: Axe");
  await expect(cardButton(offers(gm), "react")).toHaveCount(0);
  await chooseDefence(reactions(player), "passive");
  await expectStanding(reactions(gm), "applied");
  await expectEnding(offers(gm), "Reacted");
  expect(await woundsOf(gm, UUID.anfalor)).toHaveLength(1);
  await expectActions(gm, 0, actorUuid(orc));
  await pressCard(cards(player).first(), "takeBack");
  await expect(notifications(player).last()).toContainText("An enemy has reacted");

  await undoAll(gm);
  await expectAt(table, hero, 20, 15);
  expect(await woundsOf(gm, UUID.anfalor)).toEqual([]);
  await expectActions(gm, 0);

  // The attack that was undone is the orc's to make again, but only once.
  await drag(table, player, hero, 12, 15);
  await expect(offers(gm)).toHaveCount(2);
  await scriptDice(gm, MISS);
  await take(offers(gm).last());
  await expect(reactions(player)).toHaveCount(2);
  await chooseDefence(reactions(player).last(), "passive");
  await expectStanding(lastCard(gm), "applied");
  await putBack(gm, hero);
  await table.settle();
  await drag(table, player, hero, 16, 15);
  await expectAt(table, hero, 16, 15);
  await expect(offers(gm)).toHaveCount(2);
});

test("a player declines, or is silent; the offer outlives a reload, and falls to the GM", async ({ table }) => {
  const [, orc] = structuredClone(layOut(table, { tokens: [HERO, ORC] }));
  const gm = await table.join("gm");
  const player = await table.join("player");
  await startFight(table, gm);
  const leave = async (count) => {
    await nextRound(table, gm);
    await putBack(gm, orc);
    await drag(table, gm, orc, 28, 15);
    await expect(offers(gm)).toHaveCount(count);
    return offers(gm).last();
  };
  await configure(gm, { reactionSeconds: 300 });
  await expect(await leave(1)).toContainText(/Lapses in\s+\d+ s.*Waiting for Player/s);
  await table.reload(player);
  await decline(offers(player));
  await expectEnding(offers(gm), "Declined");

  const passed = await leave(2);
  await gm.evaluate(async () => void (await game.combat.nextTurn()));
  await table.settle();
  // Ending the turn is no way out of a free attack.
  await decline(passed);
  await expectEnding(passed, "Declined");
  await pressCard(await leave(3), "dismiss");
  await expectEnding(offers(player).last(), "Lapsed");

  const orphan = await leave(4);
  await table.leave(player);
  await expect(orphan).toContainText("Waiting for the GM");
  await scriptDice(gm, MISS);
  await take(orphan);
  await expectStanding(reactions(gm), "applied");

  await configure(gm, { reactionSeconds: 1 });
  await expectEnding(await leave(5), "Lapsed");
  await expect(reactions(gm)).toHaveCount(1);
});

test("a key, a nudge and a run provoke; a move taken back, a hidden enemy and the switch don't", async ({ table }) => {
  const [hero, orc] = structuredClone(layOut(table, { tokens: [{ ...HERO, x: 17.5 }, ORC] }));
  const gm = await table.join("gm");
  const player = await table.join("player");
  await startFight(table, gm);
  await selectToken(player, "Anfalor");
  await player.keyboard.press("ArrowRight");
  await expectAt(table, hero, 20, 15);
  await expect(offers(gm)).toHaveCount(0);
  await player.keyboard.press("ArrowUp");
  await expect(cardButton(offers(gm), "react").first()).toBeVisible();
  await player.keyboard.press("Control+z");
  await expectEnding(offers(gm), "Lapsed");
  await expectAt(table, hero, 20, 15);

  await nextRound(table, gm);
  await act(player, "run");
  await expect(await actionButton(player, "run")).toContainText("Esc");
  await drag(table, player, hero, 12, 15);
  await expect(offers(gm)).toHaveCount(2);
  await pressCard(lastCard(player), "takeBack");
  await expectEnding(offers(gm).last(), "Lapsed");
  await expectAt(table, hero, 20, 15);

  const hide = (hidden) =>
    gm.evaluate(async ([id, hidden]) => void (await canvas.scene.tokens.get(id).update({ hidden })), [orc._id, hidden]);
  for (const spare of [() => hide(true), () => hide(false).then(() => configure(gm, { opportunityAttacks: false }))]) {
    await spare();
    await table.settle();
    await hold(table, player, hero, 12, 15);
    await expect(ruler(player)).toContainText("1 action");
    await expect(ruler(player)).not.toContainText("opportunity");
    await player.mouse.up();
    await expectAt(table, hero, 12, 15);
    await expect(offers(gm)).toHaveCount(2);
    await pressCard(lastCard(player), "takeBack");
    await expectAt(table, hero, 20, 15);
  }
});

test("a reaction that answers no open offer is refused", async ({ table }) => {
  const [, orc] = structuredClone(layOut(table, { tokens: [HERO, ORC] }));
  const gm = await table.join("gm");
  const player = await table.join("player");
  await startFight(table, gm);
  await drag(table, gm, orc, 28, 15);
  await scriptDice(player, MISS);
  await take(offers(player));
  await expectEnding(offers(gm), "Reacted");
  await expectStanding(reactions(gm), "applied");
  const repeat = (changes) =>
    player.evaluate(async (changes) => {
      const copy = game.messages.find(({ system }) => system.kind === "opportunity").toObject();
      delete copy._id;
      Object.assign(copy.system.intent, changes);
      await ChatMessage.implementation.create(copy);
    }, changes);

  await repeat({});
  await expect(lastCard(gm)).toContainText("already made an opportunity attack");
  await repeat({ offer: "" });
  await expect(lastCard(gm)).toContainText("was not offered");
  await pressCard(reactions(gm).first(), "undo");
  await expectStanding(reactions(gm).first(), "undone");
  await repeat({});
  await expect(lastCard(gm)).toContainText("chance to react has passed");
});
