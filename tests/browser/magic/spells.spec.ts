import { joinStill, nextDice } from "../areas/helpers.ts";
import { drag } from "../moving/helpers.ts";
import { charges, offers, take } from "../reactions/helpers.ts";
import { act, actionButton, actorUuid, bar, expectOff, nextRound, startFight, statusesOf } from "../support/bar.ts";
import { targetToken } from "../support/canvas.ts";
import {
  cardButton,
  cards,
  dealDamage,
  expectStanding,
  step,
  stepValue,
  updateActor,
  updateItem,
} from "../support/cards.ts";
import { UUID, woundsOf } from "../support/cards.ts";
import { undo } from "../support/fight.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";
import { CASTER, learn, levelOf, mana, play, posted, seat } from "./helpers.ts";

const ORC = { actor: "orc", x: 22, y: 10, facing: 90 };
const BOLT = { mana: 2, damageBonus: 1 };
const actionsUsed = (page) => bar(page).locator(".ultenor-bar-pips [data-used]");

test("a bolt passes mundane armour, costs Maná even when it fails, and is undone", async ({ table }) => {
  const orc = actorUuid(layOut(table, { tokens: [CASTER, ORC] })[1]);
  const gm = await joinStill(table, "gm");
  const player = await seat(table, "player");
  const bolt = await learn(player, 'Fire <b>"&"</b>', BOLT);
  await startFight(table, gm);
  await expectOff(player, bolt, "There is no target");
  await targetToken(player, "Orc");
  await gm.evaluate((uuid) => fromUuidSync(uuid).toggleStatusEffect("surprised"), UUID.anfalor);
  await expect.poll(() => statusesOf(player, UUID.anfalor)).toEqual(["surprised"]);
  await expect(await actionButton(player, bolt)).toHaveText(/Fire <b>"&"<\/b>\s+1 action · 2 Maná · 83.3%/);

  const first = await play(player, bolt, [2, 3, 3]);
  await expect(first.locator(".ultenor-title")).toHaveText('Fire <b>"&"</b>');
  await expect(stepValue(first, "needed")).toHaveText("5+");
  await expect(step(first, "damage")).toHaveText(/Fire, magical\)\s+4\s+3 on 1d6\s+\+1 Fire/);
  expect(await woundsOf(gm, orc)).toMatchObject([{ type: "fire", damage: 4, magical: true }]);
  expect(await mana(gm)).toBe(4);

  const failed = await play(player, bolt, [1, 3]);
  await expect(failed).toContainText("The spell fails.");
  expect([await mana(gm), (await woundsOf(gm, orc)).length]).toEqual([2, 1]);
  await expect(actionsUsed(player)).toHaveCount(2);

  await undo(gm, failed);
  await undo(gm, first);
  expect([await mana(gm), await woundsOf(gm, orc)]).toEqual([null, []]);
  await expect(actionsUsed(player)).toHaveCount(0);

  await updateItem(gm, orc, "couro", { "system.magical": true });
  await table.settle();
  await expect(stepValue(await play(player, bolt, [2, 3, 3]), "damage")).toHaveText("2");
});

test("a spell is refused, and spends nothing, without Maná, skill, range or sight, until a GM overrules", async ({
  table,
}) => {
  const goblin = (name, x, y) => ({ actor: "goblin", name, x, y });
  layOut(table, {
    tokens: [CASTER, ORC, goblin("Behind", 4, 10), goblin("Walled", 18, 18)],
    walls: [[11, 18, 19, 12]],
  });
  const gm = await seat(table, "gm");
  await targetToken(gm, "Orc");
  const dear = await learn(gm, "Dear", { mana: 7 });
  await expectOff(gm, dear, "That costs 7 Maná, and Anfalor has 6.");
  await expectOff(gm, await learn(gm, "Rune", { skill: "runas" }), "Anfalor lacks the skill of Rune");
  await expectOff(gm, await learn(gm, "Spark", { range: 5 }), "Orc is 9.5 cm away, and Spark reaches 5 cm.");
  await expectOff(gm, await learn(gm, "Shock", { range: 0 }), "Shock is cast by touch");
  const bolt = await learn(gm, "Bolt", BOLT);
  for (const name of ["Behind", "Walled"]) {
    await targetToken(gm, name);
    await expectOff(gm, bolt, `The caster can't see ${name}.`);
  }
  expect(await mana(gm)).toBeNull();

  await targetToken(gm, "Orc");
  await bar(gm).locator("[data-overrule]").click();
  await expect(await play(gm, dear, [3, 3, 1])).toContainText(/Overruled by the GM\s+That costs 7 Maná/);
  expect(await mana(gm)).toBe(0);
});

test("casts that wait for a GM hold their Maná, and one that can no longer be paid for is refused", async ({
  table,
}) => {
  layOut(table, { tokens: [CASTER, ORC] });
  const player = await seat(table, "player", { lang: "pt-BR" });
  const bolt = await learn(player, "Raio", { mana: 3 });
  await targetToken(player, "Orc");
  await play(player, bolt, [1, 2], "rolled");
  await play(player, bolt, [1, 2], "rolled");
  await expectOff(player, bolt, "Isso custa 3 de Maná, e Anfalor tem 0.");

  await updateActor(player, UUID.anfalor, { "system.resources.mana.value": 5 });
  await joinStill(table, "gm");
  await expectStanding(cards(player).first(), "applied");
  await expectStanding(cards(player).last(), "refused");
  await expect(cards(player).last()).toContainText("Isso custa 3 de Maná, e Anfalor tem 2.");
  expect(await mana(player)).toBe(2);
});

test("a spell that takes rounds is begun, finished later, given up, or lost when its caster is stopped", async ({
  table,
}) => {
  const orc = actorUuid(layOut(table, { tokens: [CASTER, ORC] })[1]);
  const gm = await seat(table, "gm");
  const slow = await learn(gm, "Slow", { ...BOLT, casting: { time: 1, unit: "rounds" } });
  const quick = await learn(gm, "Quick", { mana: 0, casting: { time: 2 } });
  await startFight(table, gm);
  await targetToken(gm, "Orc");

  await expect(await play(gm, slow)).toContainText("An action can finish it in the next round.");
  expect([await mana(gm), await statusesOf(gm, UUID.anfalor)]).toEqual([4, ["casting"]]);
  await expectOff(gm, slow, "Slow is not ready. Rounds to go: 1.");
  await expectOff(gm, quick, "Anfalor is in the middle of a spell.");
  await nextRound(table, gm);

  const blow = await posted(gm, [], () =>
    dealDamage(gm, UUID.anfalor, { type: "slashing", location: "head", amount: 3 }),
  );
  await expect(blow).toContainText("Anfalor is stopped, and loses the spell.");
  expect(await statusesOf(gm, UUID.anfalor)).not.toContain("casting");
  await undo(gm, blow);

  await expect(await actionButton(gm, slow)).toHaveText(/Finish: Slow\s+1 action · 83.3%/);
  await play(gm, slow, [3, 3, 2]);
  expect([await mana(gm), await statusesOf(gm, UUID.anfalor)]).toEqual([4, []]);
  expect(await woundsOf(gm, orc)).toMatchObject([{ damage: 3 }]);

  await play(gm, slow);
  await play(gm, "dropCasting");
  expect([await mana(gm), await statusesOf(gm, UUID.anfalor)]).toEqual([2, []]);
  await nextRound(table, gm);
  await play(gm, quick, [1, 2]);
  await expect(actionsUsed(gm)).toHaveCount(2);
});

test("ongoing damage worsens until a spell heals it, and a modifier runs out with the clock", async ({ table }) => {
  layOut(table, { tokens: [CASTER, { actor: "anphar", x: 12.5, y: 10 }] });
  const gm = await seat(table, "gm");
  const rot = await learn(gm, "Rot", { type: "acid", ongoingDamage: true });
  const cure = await learn(gm, "Cure", { does: "healing", heals: 2, range: 0 });
  const ward = await learn(gm, "Ward", { does: "none", modifier: { target: "rd", amount: 2, rounds: 1 } });
  const rd = () => gm.evaluate((uuid) => fromUuidSync(uuid).model.state.penalties.rd, UUID.anfalor);
  await startFight(table, gm);

  // With no target it falls on the caster, and a second casting doesn't add to the first.
  await expectOff(gm, cure, "Anfalor has nothing that this spell heals.");
  await expect(await play(gm, ward)).toContainText(/RD.*for 1 round/);
  await play(gm, ward);
  expect(await rd()).toMatchObject([{ name: "Ward", amount: 2 }]);

  await targetToken(gm, "Anphar");
  await play(gm, rot, [6, 6, 4]);
  expect(await levelOf(gm, UUID.anphar)).toBe("injuriado");
  await nextRound(table, gm);
  expect([await levelOf(gm, UUID.anphar), (await rd()).length]).toEqual(["ferido", 1]);

  const healed = await play(gm, cure);
  await expect(healed).toContainText("Heals up to 2 wound levels");
  expect(await levelOf(gm, UUID.anphar)).toBe("none");
  await undo(gm, healed);
  expect(await levelOf(gm, UUID.anphar)).toBe("ferido");
  await play(gm, cure);
  await nextRound(table, gm);
  expect([await levelOf(gm, UUID.anphar), await rd()]).toEqual(["none", []]);
});

test("a spell is written on its sheet, and cast from the actor's, from a dialog with odds, and by a macro", async ({
  table,
}) => {
  const orc = actorUuid(layOut(table, { tokens: [CASTER, ORC] })[1]);
  const gm = await seat(table, "gm");
  await targetToken(gm, "Orc");
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.render({ force: true })), UUID.anfalor);
  const list = gm.locator('[data-list="spell"]');
  await list.locator('[data-action="createItem"]').click();
  const sheet = gm.locator(".ultenor-item");
  await sheet.getByLabel("Damage type").selectOption("cold");
  await table.settle();
  await sheet.getByLabel("Skill").selectOption("primeiros-socorros");
  await table.settle();
  await sheet.getByLabel("Bonus to the 1d6").fill("-1");
  await sheet.getByLabel("Bonus to the 1d6").press("Tab");
  await expect(list).toContainText("1 Maná · 1 action · 30 cm · 1d6−1 (Cold)");
  const [id, uuid] = await gm.evaluate(async (uuid) => {
    const [spell] = fromUuidSync(uuid).itemsOf("spell");
    await spell.sheet.close();
    return [spell.id, spell.uuid];
  }, UUID.anfalor);

  await posted(gm, [3, 3, 1], () => list.locator(".ultenor-row-name").click());
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.close()), UUID.anfalor);
  await posted(gm, [3, 3, 1], () => gm.evaluate((uuid) => game.ultenor.useItem(uuid), uuid));
  expect([await mana(gm), await woundsOf(gm, orc)]).toEqual([4, []]);

  await act(gm, `spell-${id}`, { dialog: true });
  const dialog = gm.locator(".ultenor-cast");
  await dialog.locator('[name="bonus"]').fill("-2");
  await dialog.locator('[name="damageBonus"]').fill("3");
  await expect(dialog.locator(".ultenor-preview")).toHaveText(/7\+[^]*1d6\+2[^]*58.3%[^]*Injuriado/);
  await posted(gm, [3, 4, 2], () => dialog.locator('button[type="submit"]').click());
  expect(await woundsOf(gm, orc)).toMatchObject([{ type: "cold", damage: 4 }]);

  await updateActor(gm, UUID.anfalor, { "system.resources.mana.value": 0 });
  await gm.evaluate((uuid) => game.ultenor.useItem(uuid), uuid);
  await expect(notifications(gm).filter({ hasText: "That costs 1 Maná, and Anfalor has 0." })).toBeVisible();
});

test("a ranged attack spell answers a charge out of turn, and a hiding model can't be picked", async ({ table }) => {
  const [, orc] = layOut(table, { tokens: [CASTER, { ...ORC, x: 28 }] });
  const gm = await joinStill(table, "gm");
  const player = await seat(table, "player");
  const bolt = await learn(player, "Bolt", { ...BOLT, range: 10 });
  const unfit = [{ mana: 7 }, { range: 0 }, { casting: { time: 2 } }, { does: "none" }, { area: { template: "cone" } }];
  for (const system of unfit) await learn(player, "Unfit", system);
  await startFight(table, gm, ["Orc", "Anfalor"]);
  await targetToken(player, "Orc");
  await expectOff(player, bolt, "It is not Anfalor's turn.");

  await drag(table, gm, orc, 10.5, 10);
  await expect(cardButton(offers(player), "react")).toHaveText([/Bolt.*83.3%/s]);
  await nextDice(player, 3, 3, 1);
  await take(offers(player));
  const shot = cards(player).filter({ hasText: "Reaction shot: Bolt" });
  await expectStanding(shot, "applied");
  await expectStanding(charges(player).last(), "applied");
  expect([await mana(gm), await woundsOf(gm, actorUuid(orc))]).toMatchObject([4, [{ damage: 2, magical: true }]]);
  await expect(actionsUsed(player)).toHaveCount(1);

  await gm.evaluate(async () => void (await game.combat.nextTurn()));
  await gm.evaluate((uuid) => fromUuidSync(uuid).toggleStatusEffect("hiding"), actorUuid(orc));
  await expectOff(player, bolt, /Orc is hiding/);
});
