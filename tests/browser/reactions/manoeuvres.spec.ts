import { drag, expectActions, expectAt, hold, ruler } from "../moving/helpers.ts";
import { act, actionButton, bar, expectOff, nextRound, startFight, statusesOf } from "../support/bar.ts";
import { selectToken, targetToken } from "../support/canvas.ts";
import { cards, expectStanding, lastCard, pressCard, step, stepValue, strike, UUID } from "../support/cards.ts";
import { setStatus } from "../support/fight.ts";
import { layOut, storedPlace } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";
import { pointAt } from "../table/helpers.ts";
import { HERO, MISS, offers, ORC } from "./helpers.ts";

async function seat(table, options = {}, order = undefined) {
  const gm = await table.join("gm");
  const player = await table.join("player", options);
  await startFight(table, gm, order);
  await selectToken(player, "Anfalor");
  return { gm, player };
}

test("Correr arms the next drag, shortens, never charges, and can't follow a plain move", async ({ table }) => {
  const [hero] = layOut(table, { tokens: [{ ...HERO, x: 10 }, ORC] });
  const { gm, player } = await seat(table);
  const button = await actionButton(player, "run");
  await act(player, "run");
  await expect(button).toContainText(/Drag it.*Esc/s);
  await player.keyboard.press("Escape");
  await expect(button).not.toContainText("Esc");

  await player.keyboard.press("b");
  await expect(button).toContainText("Esc");
  await hold(table, player, hero, 22, 15);
  await expect(ruler(player)).toContainText("A run is no charge");
  await pointAt(player, 10, 7);
  await expect(ruler(player)).toContainText(/Run: 8 cm, 7 cm left.*1 action.*Esc cancels/);
  await player.mouse.up();
  await expectAt(table, hero, 10, 7);
  await expect(lastCard(gm)).toContainText(/Run\s+Anfalor/);
  await act(player, "run");
  await expect(button).toContainText("Esc");
  await drag(table, player, hero, 22, 7);
  await expectAt(table, hero, 22, 7);
  await expect(stepValue(lastCard(gm), "moved")).toHaveText("12 of 17 cm");
  await expectActions(gm, 2);

  await nextRound(table, gm);
  await drag(table, player, hero, 16, 7);
  await expectAt(table, hero, 16, 7);
  await expectOff(player, "run", "can't run after one");
  await expectActions(gm, 1);
});

test("Desengajar steps away unharmed, and the charge button comes back", async ({ table }) => {
  const [hero] = layOut(table, { tokens: [HERO, ORC, { actor: "anphar", x: 30, y: 8 }] });
  const { gm, player } = await seat(table);
  await targetToken(player, "Orc");
  await expectOff(player, "charge", "already in contact");
  await act(player, "disengage");
  await expectAt(table, hero, 17.5, 15);
  await expectStanding(lastCard(gm), "applied");
  await expect(cards(gm)).toHaveText([/Disengage\s+Anfalor.*2.5 cm/s]);
  await expectOff(player, "disengage", "not in base contact");
  await expectOff(player, "shift", "not in base contact");
  await targetToken(player, "Anphar");
  await expectOff(player, "charge", "not a living enemy");
  await expectActions(gm, 1);

  await targetToken(player, "Orc");
  await act(player, "charge");
  await expectAt(table, hero, 20, 15);
  // The orc has nothing to shoot with.
  await expect(cards(gm)).toHaveText([/Disengage/, /Charge\s+Anfalor → Orc/]);
  await expectActions(gm, 2);
});

test("Encurralado: with no room, each engaged enemy is offered the free attack", async ({ table }) => {
  const [hero] = layOut(table, {
    tokens: [HERO, ORC, { actor: "goblin", x: 21.25, y: 12.85, facing: 30 }],
    walls: [[18.75, 5, 18.75, 25]],
  });
  const { gm, player } = await seat(table, { lang: "pt-BR" });
  await expect(await actionButton(player, "disengage")).toContainText("Encurralado");
  await act(player, "disengage");
  await expect(lastCard(player)).toContainText(/Desengajar.*Encurralado/s);
  await expect(offers(gm)).toHaveText([/Orc may strike Anfalor/, /Goblin may strike Anfalor/]);
  await expectAt(table, hero, 20, 15);
  await expectActions(gm, 1);
});

test("Movimento tático goes round the enemy, by button or by a drag that stays in contact", async ({ table }) => {
  const [hero] = layOut(table, { tokens: [HERO, ORC, { actor: "anphar", x: 22.5, y: 17.5 }] });
  const { gm, player } = await seat(table);
  await act(player, "shift");
  await expect(await actionButton(player, "shift")).toContainText("Esc");
  await hold(table, player, hero, 22.5, 20);
  await expect(ruler(player)).toContainText("another base is in the way");
  await player.mouse.up();
  await expect(notifications(player).last()).toContainText("can't get round to there");
  await expect(cards(gm)).toHaveCount(0);

  await hold(table, player, hero, 32, 15);
  await expect(ruler(player)).toContainText(/Tactical move: 7.[89] cm.*1 action/);
  await player.mouse.up();
  await expectAt(table, hero, 25, 15);
  expect(Math.abs(storedPlace(table, hero._id).facing - 90)).toBeLessThanOrEqual(1);
  await drag(table, player, hero, 22.5, 12.3);
  await expectAt(table, hero, 22.5, 12.5);
  await expect(cards(gm)).toHaveText([/Tactical move\s+Anfalor → Orc/, /Tactical move/]);
  await expectActions(gm, 2);
  await pressCard(lastCard(player), "takeBack");
  await expectAt(table, hero, 25, 15);
  await expectActions(gm, 1);
});

test("an obstacle gives +2 in melee while it is touched; a move ends it and a stance, until taken back", async ({
  table,
}) => {
  const [hero, orc] = layOut(table, { tokens: [HERO, { ...ORC, x: 32 }], walls: [[17, 10, 17, 20]] });
  const { gm, player } = await seat(table);
  await act(player, "obstacle");
  await expectAt(table, hero, 18.25, 15);
  await expect.poll(() => statusesOf(player, UUID.anfalor)).toEqual(["obstacle"]);
  await expectOff(player, "obstacle", "already behind an obstacle");
  await setStatus(gm, UUID.anfalor, "stance");
  await expect.poll(() => statusesOf(player, UUID.anfalor)).toEqual(["stance", "obstacle"]);

  await drag(table, player, hero, 26, 8);
  await expectAt(table, hero, 26, 8);
  await expect.poll(() => statusesOf(player, UUID.anfalor)).toEqual([]);
  await expectOff(player, "obstacle", "no wall");
  await pressCard(lastCard(player), "takeBack");
  await expect.poll(() => statusesOf(player, UUID.anfalor)).toEqual(["stance", "obstacle"]);
  await expectActions(gm, 1);

  const by = await gm.evaluate((id) => canvas.scene.tokens.get(id).actor.uuid, orc._id);
  await strike(gm, { by, target: "Anfalor", dice: MISS });
  await expect(step(lastCard(gm), "needed")).toContainText("+2 Obstacle");
  await expectStanding(lastCard(gm), "applied");
  const count = await cards(gm).count();
  await gm.evaluate(async () => void (await canvas.scene.walls.contents[0].delete()));
  await strike(gm, { by, target: "Anfalor", dice: MISS });
  await expect(cards(gm)).toHaveCount(count + 1);
  await expect(step(lastCard(gm), "needed")).not.toContainText("Obstacle");
});

test("turns, holds and a rout bar moves, with the cause; the GM overrules", async ({ table }) => {
  const [hero] = layOut(table, { tokens: [{ ...HERO, x: 14 }, ORC] });
  const { gm, player } = await seat(table, {}, ["Orc", "Anfalor"]);
  const refused = async (x, y, reason) => {
    await drag(table, player, hero, x, y);
    await expect(notifications(player).filter({ hasText: reason })).toHaveCount(1);
    await expectAt(table, hero, 14, 15);
  };
  await refused(14, 9, "not Anfalor's turn");
  await gm.evaluate(async () => void (await game.combat.nextTurn()));
  // The token HUD gives only the first of these, so its fact is rewritten into the others.
  await setStatus(gm, UUID.anfalor, "held");
  await expect.poll(() => statusesOf(gm, UUID.anfalor)).toEqual(["held"]);
  const onFact = (status) =>
    gm.evaluate(
      async ([uuid, subject]) => {
        const fact = fromUuidSync(uuid).items.find(({ type }) => type === "condition");
        const effects = fact.toObject().system.effects.map((effect) => ({ ...effect, subject }));
        await fact.update({ "system.effects": effects });
      },
      [UUID.anfalor, status],
    );
  for (const [status, reason] of [
    ["held", "Anfalor is held"],
    ["strangled", "being strangled"],
    ["holding", "must let go"],
  ]) {
    await onFact(status);
    await expect.poll(() => statusesOf(player, UUID.anfalor)).toEqual([status]);
    await refused(14, 9, reason);
  }
  await onFact("routed");
  await expect.poll(() => statusesOf(player, UUID.anfalor)).toEqual(["routed"]);
  await refused(22.5, 15, "only disengage or flee");
  await refused(18, 15, "can't close on an enemy");
  await expectActions(gm, 0);
  await drag(table, player, hero, 9, 15);
  await expectAt(table, hero, 9, 15);

  await selectToken(gm, "Anfalor");
  await bar(gm).locator("[data-overrule]").click();
  await hold(table, gm, hero, 42, 5);
  await expect(ruler(gm)).toContainText(/Overruled: Too far/);
  await gm.mouse.up();
  await expectAt(table, hero, 42, 5);
  await expectStanding(lastCard(gm), "applied");
  await expect(lastCard(gm)).toContainText("Too far");
  await expect(offers(gm)).toHaveCount(0);
});
