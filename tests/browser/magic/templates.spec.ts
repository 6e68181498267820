import { arrow, clickAt, hint, hintStatus, joinStill, pointAt, victimsOn } from "../areas/helpers.ts";
import { act, actorUuid, expectOff, startFight, statusesOf } from "../support/bar.ts";
import { cards, dealDamage, step, UUID, woundsOf } from "../support/cards.ts";
import { setStatus, undo } from "../support/fight.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { CASTER, learn, levelOf, mana, posted, seat } from "./helpers.ts";

const goblin = (name: string, x: number, y: number, more = {}) => ({ actor: "goblin", name, x, y, ...more });

const castAt = (page, spell: string, x: number, y: number, dice: number[]) =>
  posted(page, dice, async () => {
    await act(page, spell);
    await expect(hint(page)).toBeVisible();
    await clickAt(page, x, y);
  });

test("a fireball is placed in range and sight, scatters, and burns the hidden too", async ({ table }) => {
  const [, , , hidden] = layOut(table, {
    tokens: [
      CASTER,
      { actor: "orc", x: 28, y: 10 },
      goblin("Near", 28, 13),
      goblin("Lurker", 28, 7, { token: { hidden: true } }),
    ],
  });
  const gm = await joinStill(table, "gm");
  const player = await seat(table, "player");
  const ball = await learn(player, "Fireball", { mana: 3, range: 20, damageBonus: 1, area: { template: "small" } });
  await startFight(table, gm);
  await setStatus(gm, UUID.anfalor, "hiding");
  await table.settle();
  const told = await cards(player).count();

  await act(player, ball);
  await pointAt(player, 36, 10);
  await expect(hintStatus(player)).toContainText("Out of range");
  await pointAt(player, 4, 10);
  await expect(hintStatus(player)).toHaveText("Anfalor can't see that spot.");
  await player.keyboard.press("Escape");
  await expect(hint(player)).toHaveCount(0);
  expect([await mana(player), await cards(player).count()]).toEqual([null, told]);

  const card = await castAt(player, ball, 24, 10, [3, 3, ...arrow("east", 2, 2), 4]);
  await expect(step(card, "payload")).toHaveText(/5\s+4 on 1d6\s+\+1 Fireball/);
  expect(await victimsOn(card)).toEqual(["Near 2", "Orc 5"]);
  await expect(card).not.toContainText("Lurker");
  expect(await victimsOn(cards(gm).last())).toEqual(["Lurker 2", "Near 2", "Orc 5"]);
  expect(await woundsOf(gm, actorUuid(hidden))).toMatchObject([{ damage: 2, magical: true }]);
  // It came from hiding.
  expect(await statusesOf(gm, actorUuid(hidden))).toContain("surprised");
  expect(await statusesOf(gm, UUID.anfalor)).toEqual([]);

  const failed = await castAt(player, ball, 28, 10, [1, 2]);
  await expect(failed).toContainText("The spell fails.");
  expect([await mana(gm), await victimsOn(failed)]).toEqual([0, []]);
  await expectOff(player, ball, "That costs 3 Maná, and Anfalor has 0.");

  await undo(gm, failed);
  await undo(gm, card);
  expect([await mana(gm), await woundsOf(gm, actorUuid(hidden))]).toEqual([null, []]);
});

test("a cone curses all under it, and a circle centred on the caster heals the caster too", async ({ table }) => {
  const [, , near, hidden] = layOut(table, {
    tokens: [
      CASTER,
      { actor: "anphar", x: 10, y: 14 },
      goblin("Near", 20, 10),
      goblin("Lurker", 26, 10, { token: { hidden: true } }),
    ],
  });
  const gm = await seat(table, "gm");
  const modifier = { target: "attack", amount: -2 };
  const curse = await learn(gm, "Curse", { does: "none", modifier, area: { template: "cone" } });
  const circle = await learn(gm, "Circle", { does: "healing", area: { template: "large", centred: true } });
  const cursed = (uuid) => gm.evaluate((uuid) => fromUuidSync(uuid).model.state.penalties.attack.length, uuid);

  await expect(await castAt(gm, curse, 25, 10, [3, 3])).toContainText("Under it: Near");
  const all = [UUID.anfalor, UUID.anphar, actorUuid(near), actorUuid(hidden)];
  expect(await Promise.all(all.map(cursed))).toEqual([0, 0, 1, 1]);

  const heroes = [UUID.anfalor, UUID.anphar];
  for (const uuid of heroes) await posted(gm, [], () => dealDamage(gm, uuid, { type: "fire", amount: 3 }));
  await expect(await castAt(gm, circle, 10, 10, [6, 6])).toContainText("It reaches the caster too");
  expect(await Promise.all(heroes.map((uuid) => levelOf(gm, uuid)))).toEqual(["none", "none"]);
});
