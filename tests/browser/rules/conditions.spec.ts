import { clickAt, HIT, hint, hintStatus, pointAt, victimsOn } from "../areas/helpers.ts";
import { advance, close, expectIcons, expectLost, giveByForm, script, setUp } from "../conditions/helpers.ts";
import { sheetOf, toggle } from "../conditions/helpers.ts";
import { CASTER, learn, play, posted, seat } from "../magic/helpers.ts";
import { act, actorUuid, expectOff } from "../support/bar.ts";
import { targetToken } from "../support/canvas.ts";
import { configure, step, stepValue, updateActor, UUID } from "../support/cards.ts";
import { faceOff } from "../support/fight.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";

test("a template heeds Cobertura and Confusão, and a spell camouflage", async ({ table }) => {
  const [, orc, walled] = layOut(table, {
    tokens: [CASTER, { actor: "orc", x: 25, y: 10 }, { actor: "goblin", x: 26, y: 13 }],
  }).map(actorUuid);
  const gm = await seat(table, "gm");
  await configure(gm, { combatConditions: true });
  const spark = await learn(gm, "Spark", { mana: 0 });
  const ball = await learn(gm, "Fireball", { mana: 0, damageBonus: 1, area: { template: "small" } });
  const take = async () => {
    await act(gm, ball);
    await expect(hint(gm)).toBeVisible();
  };
  const burst = (...dice: number[]) => posted(gm, [3, 3, ...HIT, ...dice], () => clickAt(gm, 25, 10));

  await targetToken(gm, "Orc");
  await toggle(table, gm, orc, "camouflage-1");
  await expect(step(await play(gm, spark, [3, 3]), "needed")).toContainText(/7\+.*Camouflage/s);
  await updateActor(gm, UUID.anfalor, { "system.vitals.senses.scent": true });
  await expect(stepValue(await play(gm, spark, [1, 1]), "needed")).toHaveText("5+");

  await toggle(table, gm, orc, "cover-1");
  await toggle(table, gm, walled, "cover-2");
  await take();
  const red = await burst(2, 3, 3);
  expect(await victimsOn(red)).toEqual(["Goblin 0", "Orc 0"]);
  await expect(red).toContainText("Cover: partial");

  await toggle(table, gm, UUID.anfalor, "confusion");
  await expectOff(gm, ball, "first pick a victim");
  await play(gm, "confusion", [1]);
  await take();
  await pointAt(gm, 20, 20);
  await expect(hintStatus(gm)).toContainText("Confusão has picked another victim");
  expect(await victimsOn(await burst(2, 6, 6))).toEqual(["Goblin 0", "Orc 3"]);
  await expectLost(gm, orc, 3);
  await expectOff(gm, ball, "first pick a victim");
});

test("an exhaustion that runs out while the switch is off gives its point back", async ({ table }) => {
  const gm = await setUp(table);
  const pool = (await sheetOf(gm, UUID.anfalor)).locator('[data-section-control="cf"]');
  await pool.fill("0");
  await pool.press("Tab");
  await expectIcons(gm, UUID.anfalor, ["exhaustion"]);
  await configure(gm, { combatConditions: false });
  await advance(table, gm, 600);
  await configure(gm, { combatConditions: true });
  await expect(pool).toHaveValue("1");
  await expectIcons(gm, UUID.anfalor, []);
});

test("the conditions that no other test gives each do their part, from the sheet's form", async ({ table }) => {
  test.slow();
  const gm = await setUp(table);
  const give = async (...choices: Record<string, string>[]) => {
    const sheet = await sheetOf(gm, UUID.anfalor);
    for (const choice of [{ condition: "cond-fit" }, ...choices]) {
      await sheet.locator('[data-section-control="giveCondition"]').click();
      await expect(await giveByForm(gm, choice)).toHaveCount(0);
      await table.settle();
    }
    await close(sheet);
  };
  const named = (...names: string[]) => names.map((name) => ({ condition: `cond-${name}` }));
  await faceOff(gm, "Anfalor", "Orc");
  await script(gm, []);

  // He needs 4, and these are worth −1, −1, −1, −2 and +2.
  await give(...named("anxiety", "drowsy", "deafness", "burn-3", "fury"));
  await expect(stepValue(await play(gm, "attack-unarmed", [1, 1, 1]), "needed")).toHaveText("7+");
  await expectOff(gm, "useObject", "Fury");

  await give(...named("immobilised"));
  await expectOff(gm, "attack", "Immobilised");
  await play(gm, "cond-escape", [6, 5]);
  await expectIcons(gm, UUID.anfalor, []);

  await give({ condition: "cond-fracture", location: "leftLeg" });
  await play(gm, "cond-splint", [6, 5]);
  await advance(table, gm, 7 * 86_400);
  await expectIcons(gm, UUID.anfalor, []);

  await give(...named("freezing-2"));
  await play(gm, "cond-resistIce", [1, 1]);
  await advance(table, gm, 30);
  await expectOff(gm, "attack", /frozen/i);
  await advance(table, gm, 30);
  await expectIcons(gm, UUID.anfalor, []);
});
