import { act, actorUuid, expectOff, startFight } from "../support/bar.ts";
import { selectToken, targetToken } from "../support/canvas.ts";
import {
  cards,
  chooseDefence,
  configure,
  dealDamage,
  expectStanding,
  lastCard,
  pressCard,
  step,
  stepValue,
  strike,
  updateActor,
  UUID,
} from "../support/cards.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { notifications, tracker } from "../support/ui.ts";
import { useTool } from "../tools/helpers.ts";
import { advance, cardOf, expectIcons, expectLost, giveByForm, script, setUp, toggle } from "./helpers.ts";

const LEFT_ARM = 3;
const RIGHT_ARM = 4;

async function blow(table, gm, faces, { by = UUID.anfalor, target = "Orc", weapon = null } = {}) {
  const count = await cards(gm).count();
  await script(gm, faces);
  await strike(gm, { by, weapon, target, stay: true });
  await expect.poll(() => cards(gm).count()).toBeGreaterThan(count);
  await table.settle();
  return cards(gm).nth(count);
}

test("the condition die, stun, shelter, and what the table gives", async ({ table }) => {
  test.slow();
  const [, orc, , high] = layOut(table, {
    tokens: [
      { actor: "anfalor", x: 20, y: 22.5, facing: 180, system: { defence: "never" } },
      { actor: "orc", x: 20, y: 20, system: { defence: "never" } },
      { actor: "anphar", x: 20, y: 17.7 },
      { actor: "goblin", x: 20, y: 30, facing: 180, elevation: 4 },
    ],
  }).map(actorUuid);
  const gm = await table.join("gm");
  await configure(gm, { combatConditions: true });
  await updateActor(gm, UUID.anfalor, { "system.attributes.forca": 1 });

  await toggle(table, gm, UUID.anfalor, "blindness-2");
  const red = await blow(table, gm, [5, 4, 3]);
  await expect(step(red, "needed")).toContainText("Flanking");
  await expect(step(red, "gate")).toContainText(/Blindness: total.*Stopped/s);
  await expect(step(red, "damage")).toHaveCount(0);
  await expect(await blow(table, gm, [5, 4, 4, LEFT_ARM])).toContainText(/Gets through.*PV −2/s);
  await expectLost(gm, orc, 2);

  await toggle(table, gm, UUID.anfalor, "fit", "curse");
  await toggle(table, gm, orc, "stun");
  await expect(await blow(table, gm, [1, 1, LEFT_ARM])).toContainText(/Blunt criticals, Left arm: 1/i);

  await toggle(table, gm, orc, "incorporeal");
  await strike(gm, { by: UUID.anfalor, weapon: null, target: "Orc", stay: true });
  await expect(notifications(gm)).toContainText("This can't reach Orc. Incorporeal.");

  await gm.evaluate(async (uuid) => {
    const dagger = fromUuidSync(uuid).items.find(({ type }) => type === "weapon");
    await dagger.update({ "system.range": 30, "system.thrown": true });
  }, high);
  await toggle(table, gm, UUID.anfalor, "prone");
  const shot = await blow(table, gm, [6, 5, 1], { by: high, target: "Anfalor", weapon: "adaga" });
  await expect(step(shot, "needed")).toContainText("High Ground");
  await expect(step(shot, "gate")).toContainText(/Prone \(combat condition\).*Stopped/s);
});

test("criticals add up to a fracture, a mutilation and an amputation, and are undone", async ({ table }) => {
  test.slow();
  const gm = await setUp(table);
  await updateActor(gm, UUID.anfalor, { "system.attributes.forca": 1, "system.defence": "never" });
  await blow(table, gm, [6, 6, RIGHT_ARM]);
  const second = await blow(table, gm, [6, 6, RIGHT_ARM]);
  await expect(second).toContainText(/Right arm: 2.*Begins: Fracture/is);
  await expectIcons(gm, UUID.orc, ["fracture"]);

  await advance(table, gm, 600);
  await blow(table, gm, [1, 2, 3], { by: UUID.orc, target: "Anfalor" });
  await expect(await cardOf(gm, "conditionStrain")).toContainText(/Red.*PV −2/s);
  await expectLost(gm, UUID.orc, 6);
  await pressCard(second, "undo");
  await expectIcons(gm, UUID.orc, []);
  await expectLost(gm, UUID.orc, 4);

  // Every hit on a paralysed part is critical, even one that the GM deals by hand.
  await toggle(table, gm, UUID.orc, "paralysis-1");
  await giveByForm(gm, { location: "leftArm" });
  await expectIcons(gm, UUID.orc, ["paralysis-1"]);
  const cut = async () => {
    await script(gm, []);
    await dealDamage(gm, UUID.orc, { type: "slashing", location: "leftArm", amount: 1 });
    await table.settle();
  };
  await cut();
  await cut();
  await expectIcons(gm, UUID.orc, ["paralysis-1", "mutilation-1", "haemorrhage-2"]);
  await cut();
  await cut();
  await expectIcons(gm, UUID.orc, ["amputation", "haemorrhage-3", "internal-1"]);
  await expect(lastCard(gm)).toContainText("Begins: Amputation");
});

test("Confusão picks the victim, and Controlado follows its controller", async ({ table }) => {
  test.slow();
  const gm = await setUp(table);
  await script(gm, [6]);
  await toggle(table, gm, UUID.anfalor, "confusion");
  await selectToken(gm, "Anfalor");
  await targetToken(gm, "Orc");
  await expectOff(gm, "attack", "Anfalor is confused: first pick a victim");
  await script(gm, [2]);
  await act(gm, "confusion");
  await expect(lastCard(gm)).toContainText(/An ally.*must be on Anphar/s);
  await expectOff(gm, "attack", "Confusão has picked another victim");
  await expectOff(gm, "confusion", "has picked a victim for Anfalor already");

  await advance(table, gm, 10);
  await script(gm, [1]);
  await act(gm, "confusion");
  await expect(lastCard(gm)).toContainText("must be on Orc");
  await table.settle();
  await blow(table, gm, [1, 2]);
  await updateActor(gm, UUID.anfalor, { "system.attributes.forca": 1 });
  await script(gm, [3, 5]);
  await act(gm, "confusion");
  await expect(lastCard(gm)).toContainText(/Itself.*PV −2/s);
  await advance(table, gm, 600);
  await expectIcons(gm, UUID.anfalor, []);

  await startFight(table, gm, ["Anfalor", "Anphar", "Orc"]);
  await toggle(table, gm, UUID.anfalor, "controlled");
  await giveByForm(gm, { other: UUID.orc });
  const order = async () => (await tracker(gm).rows.locator(".name").allTextContents()).slice(0, 3);
  await expect.poll(order).toEqual(["Anphar", "Orc", "Anfalor"]);
  await gm.evaluate(() => void game.combat.combatants.find(({ name }) => name === "Orc").update({ initiative: 60 }));
  await expect.poll(order).toEqual(["Orc", "Anfalor", "Anphar"]);

  await gm.evaluate(async () => void (await game.combat.update({ turn: 1 })));
  const player = await table.join("player");
  await selectToken(player, "Anfalor");
  await targetToken(player, "Orc");
  await expectOff(player, "attack", "Anfalor is controlled");
  await script(player, [6, 5]);
  await act(player, "cond-breakFree");
  await expectIcons(gm, UUID.anfalor, []);
});

test("a blow that waits outlasts the end of a condition, and a fire with no figure takes PV", async ({ table }) => {
  test.slow();
  const gm = await setUp(table);
  await updateActor(gm, UUID.orc, { "system.defence": "ask" });
  await toggle(table, gm, UUID.orc, "blessing");
  const card = await blow(table, gm, [1, 2]);
  await expectStanding(card, "declared");
  await toggle(table, gm, UUID.orc, "blessing");
  await chooseDefence(card, "passive");
  await expectStanding(card, "applied");

  await expectLost(gm, UUID.orc, 0);
  await selectToken(gm, "Orc");
  await targetToken(gm, "Orc");
  await script(gm, []);
  const burn = await useTool(gm, "harm", { type: "fire", unlisted: true, armour: false });
  const damage = Number(await stepValue(burn, "damage").textContent());
  expect(damage).toBeGreaterThan(0);
  await expectLost(gm, UUID.orc, damage);
});
