import { arrow, clickAt, hint } from "../areas/helpers.ts";
import { CASTER, learn, play, posted, seat } from "../magic/helpers.ts";
import { act, actorUuid, expectOff } from "../support/bar.ts";
import { targetToken } from "../support/canvas.ts";
import { configure, pressCard, step, UUID } from "../support/cards.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { expectIcons, expectLost, toggle } from "./helpers.ts";

test("spells take PV, from the hidden too; two criticals set fire, and the drained can't cast", async ({ table }) => {
  test.slow();
  const lurker = { actor: "goblin", x: 28, y: 7, token: { hidden: true } };
  const [, orc, hidden] = layOut(table, { tokens: [CASTER, { actor: "orc", x: 28, y: 10 }, lurker] }).map(actorUuid);
  const gm = await seat(table, "gm");
  await configure(gm, { combatConditions: true });
  const ball = await learn(gm, "Fireball", { mana: 0, range: 20, damageBonus: 1, area: { template: "small" } });
  const card = await posted(gm, [3, 3, ...arrow("east", 2, 2), 4], async () => {
    await act(gm, ball);
    await expect(hint(gm)).toBeVisible();
    await clickAt(gm, 24, 10);
  });
  await expectLost(gm, orc, 5);
  await expectLost(gm, hidden, 2);
  await pressCard(card, "undo");
  await expectLost(gm, hidden, 0);

  const spark = await learn(gm, "Spark", { mana: 0, range: 20, type: "fire" });
  await targetToken(gm, "Orc");
  await play(gm, spark, [6, 6, 1]);
  await expect(await play(gm, spark, [6, 6, 1])).toContainText("Criticals of fire: 2");
  await expectIcons(gm, orc, ["fire-1"]);
  await toggle(table, gm, UUID.anfalor, "drained");
  await expectOff(gm, spark, "Anfalor can't do that. Mystic Exhaustion.");
});

test("a harmful spell is an attack to the blind, the confused and the entranced", async ({ table }) => {
  test.slow();
  const [, orc] = layOut(table, { tokens: [CASTER, { actor: "orc", x: 28, y: 10 }] }).map(actorUuid);
  const gm = await seat(table, "gm");
  await configure(gm, { combatConditions: true });
  const spark = await learn(gm, "Spark", { mana: 0, range: 20, type: "fire" });
  const ball = await learn(gm, "Fireball", { mana: 0, range: 20, damageBonus: 1, area: { template: "small" } });
  const light = await learn(gm, "Light", { mana: 0, range: 20, does: "none" });
  await targetToken(gm, "Orc");
  await toggle(table, gm, UUID.anfalor, "blindness-1");
  await expect(step(await play(gm, spark, [4, 4, 3]), "gate")).toContainText("Stopped");
  const lost = await posted(gm, [3, 3, ...arrow("east", 2, 2), 3], async () => {
    await act(gm, ball);
    await expect(hint(gm)).toBeVisible();
    await clickAt(gm, 24, 10);
  });
  await expect(step(lost, "gate")).toContainText("Stopped");
  await expectLost(gm, orc, 0);
  await play(gm, spark, [4, 4, 4, 2]);
  await expectLost(gm, orc, 2);

  await toggle(table, gm, UUID.anfalor, "fit", "confusion");
  await expectOff(gm, spark, "first pick a victim");
  await play(gm, "confusion", [1]);
  await play(gm, spark, [1, 2]);
  await expectOff(gm, spark, "first pick a victim");

  await toggle(table, gm, UUID.anfalor, "fit", "trance");
  await expectOff(gm, spark, "Trance");
  await expectOff(gm, ball, "Trance");
  await play(gm, light, [4, 4]);
});
