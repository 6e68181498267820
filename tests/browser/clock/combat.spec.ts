import { cards, expectStanding, lastCard, pressCard, strike, updateActor, UUID } from "../support/cards.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { tracker } from "../support/ui.ts";
import { combatOf, countCards, expectIcons, expectTime, form, hurt, openTool, submit } from "../tools/helpers.ts";

test("initiative and its tie, rounds, and actions counted in the tracker", async ({ table }) => {
  const gm = await table.join("gm");
  for (const uuid of [UUID.anfalor, UUID.orc, UUID.goblin()]) {
    await updateActor(gm, uuid, { "system.secondaries.reflexos": 3 });
  }
  const combat = await combatOf(gm, "Goblin", "Orc", "Anfalor", "Anphar");
  for (const [name, faces] of Object.entries({ Goblin: [3, 4], Orc: [4, 3], Anfalor: [2, 5], Anphar: [1, 1] })) {
    await scriptDice(gm, faces);
    await combat.roll(name);
  }
  const order = ["Anfalor", "Orc", "Goblin", "Anphar"];
  await expect(combat.rows.locator(".name")).toHaveText(order);
  await expect(combat.row("Orc").locator("input")).toHaveValue("10");
  await expect(combat.row("Anphar").locator("input")).toHaveValue("7");
  await combat.begin();
  await combat.nextTurn();
  await combat.nextTurn();
  await expectTime(gm, 0);

  const actions = combat.row("Goblin").locator(".ultenor-actions");
  for (const used of [1, 2]) {
    await strike(gm, { by: UUID.goblin(), target: "Goblin", index: 1, dice: [1, 2] });
    await expect(actions).toHaveText(`Actions: ${used}`);
  }
  await pressCard(lastCard(gm), "undo");
  await expectStanding(lastCard(gm), "undone");
  await expect(actions).toHaveText("Actions: 1");
  await combat.nextRound();
  await expectTime(gm, 10);
  await expect(actions).toHaveText("Actions: 0");

  await openTool(gm, "pass");
  await submit(gm);
  await expect(form(gm).getByRole("alert")).toHaveText("A combat is running, and its rounds move the clock.");
});

test("timers run with the rounds, and tick once", async ({ table }) => {
  const gm = await table.join("gm");
  const gm2 = await table.join("gm2");
  const combat = await combatOf(gm, "Anfalor", "Anphar", "Orc", "Goblin");
  await combat.begin();
  const expectTimers = (name: string, timers: string[]) =>
    expect(tracker(gm2).row(name).locator(".ultenor-timer")).toHaveText(timers);
  await hurt(gm, UUID.anphar, "slashing", "head", 3);
  await scriptDice(gm, [3, 3]);
  await hurt(gm, UUID.orc, "slashing", "leftLeg", 8);
  await hurt(gm, UUID.goblin(), "piercing", "torso", 18);
  await hurt(gm, UUID.anfalor, "cold", null, 13);
  await expectTimers("Anphar", ["Stunned: 2 rounds"]);
  await expectTimers("Orc", ["Knocked out: 4 rounds"]);
  await expectTimers("Goblin", ["Dying: 3 rounds"]);
  await expectTimers("Anfalor", ["Dying: 2 rounds", "Worsens in 1 round"]);

  await combat.nextRound();
  await expect(lastCard(gm2)).toContainText("A wound worsens to Incapacitado");
  // Back across the ongoing damage's tick, and forward: it has worsened once, and is told once.
  await combat.previousRound();
  await expectTimers("Anfalor", ["Dying: 2 rounds", "Worsens in 1 round"]);
  await combat.nextRound();
  await expectTime(gm, 10);
  await table.settle();
  await expect(tracker(gm2).row("Anfalor").locator(".ultenor-level")).toHaveText("Incapacitado");
  expect(await countCards(gm2, "news")).toBe(1);
  await combat.nextRound();
  await expect(lastCard(gm2)).toContainText("Ends: stunned");
  await expectTimers("Anfalor", ["Dying: awaits the GM"]);
  await expectIcons(gm2, UUID.anphar, []);

  await combat.previousRound();
  await expectTimers("Anphar", ["Stunned: 1 round"]);
  await expectIcons(gm2, UUID.anphar, ["stunned"]);
  await combat.nextRound();
  await expectTimers("Anphar", []);
  await table.settle();
  expect(await countCards(gm2, "news")).toBe(2);

  await combat.nextRound();
  await expectIcons(gm2, UUID.goblin(), ["dead"]);
  await expectIcons(gm2, UUID.goblin(1), []);
  await expectTimers("Orc", ["Knocked out: 1 round"]);
  await combat.nextRound();
  await expectIcons(gm2, UUID.orc, ["prone"]);
  await expect(tracker(gm2).row("Anphar").locator(".ultenor-level")).toHaveCount(0);

  // What is new in a round that is played again is told.
  await combat.previousRound();
  await expectTime(gm, 30);
  await hurt(gm, UUID.anphar, "bludgeoning", "head", 2);
  await combat.nextRound();
  await expect(cards(gm2).last()).toContainText("Ends: dazed");
});

test("of two combats one moves the clock, and one left on another scene never holds it", async ({ table }) => {
  const gm = await table.join("gm");
  const combat = await combatOf(gm, "Anfalor");
  await combat.begin();
  const first = await gm.evaluate(async () => {
    const { id } = game.combat;
    await game.combat.update({ active: false });
    await (await Combat.implementation.create({ scene: canvas.scene.id, active: true })).startCombat();
    return id;
  });
  const note = gm.locator("#combat .ultenor-clock-note");
  await expect(note).toHaveText("Another combat moves the clock.");
  await combat.nextRound();
  await gm.evaluate(async (id) => void (await game.combats.get(id).nextRound()), first);
  await table.settle();
  await expectTime(gm, 10);

  await gm.evaluate(async (id) => {
    const scene = await Scene.implementation.create({ name: "Yesterday" });
    await game.combats.get(id).update({ scene: scene.id });
  }, first);
  await combat.nextRound();
  await expectTime(gm, 20);
  await expect(note).toHaveCount(0);
});
