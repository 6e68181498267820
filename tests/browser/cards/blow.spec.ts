import { targetToken } from "../support/canvas.ts";
import { cardButton, cards, chooseDefence, configure, dealDamage, drawnLevel } from "../support/cards.ts";
import { expectStanding, lastCard, pressCard, step, stepDice, stepValue, strike } from "../support/cards.ts";
import { updateActor, updateItem, UUID, woundsOf } from "../support/cards.ts";
import { expect, scriptDice, test, unrolledDice } from "../support/test.ts";
import { openTab } from "../support/ui.ts";
import { beginCombat, CLEAVE, durability, expectWarning, giveStock, JAB, passTime, punch } from "./helpers.ts";

test("main job: one click on a weapon wounds the orc, on the card and on both screens' tokens", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await strike(player, { target: "Orc", dice: CLEAVE });
  for (const page of [player, gm]) {
    const card = lastCard(page);
    await expectStanding(card, "applied");
    await expect(card.locator(".ultenor-heading")).toHaveText(/Longsword\s+Anfalor → Orc/);
    await expect(stepDice(card, "attack")).toHaveText(["5", "5"]);
    await expect(stepValue(card, "location")).toHaveText("Torso");
    await expect(stepValue(card, "damage")).toHaveText("13");
    await expect(card.locator("[data-level] .ultenor-block-title")).toContainText("Duplamente Ferido");
    await expect(card.locator(".ultenor-toll")).toHaveText(
      "Orc is Incapacitado: the wounds' penalties have reached Agilidade, Intelecto, Porte, and Percepção.",
    );
    await expect.poll(() => drawnLevel(page, UUID.orc)).toBe("Incapacitado");
  }
  expect(await unrolledDice(player)).toEqual([]);
  await expect(cardButton(lastCard(player), "undo")).toHaveCount(0);

  await test.step("wear: over 12 damage costs the weapon and the armour a point, unless it is switched off", async () => {
    expect(await durability(player)).toEqual({ sword: 9, armour: 9 });
    await pressCard(lastCard(gm), "undo");
    await expectStanding(lastCard(player), "undone");
    await expect(lastCard(player).locator(".ultenor-toll")).toHaveCount(0);
    for (const page of [player, gm]) await expect.poll(() => drawnLevel(page, UUID.orc)).toBe("");
    expect(await durability(player)).toEqual({ sword: 10, armour: 10 });
    await configure(gm, { wear: false });
    await strike(player, { dice: CLEAVE });
    await expectStanding(cards(player).nth(1), "applied");
    expect(await durability(player)).toEqual({ sword: 10, armour: 10 });
  });
});

test("Anphar and Anfalor trade blows, in Portuguese", async ({ table }) => {
  const lang = "pt-BR";
  const gm = await table.join("gm", { lang });
  const [anfalor, anphar] = [await table.join("player", { lang }), await table.join("player2", { lang })];
  await punch(anphar, "Anfalor", [4, 4, 5]);
  await expect(cardButton(lastCard(anfalor), "carryOn")).toHaveText([
    /Não defender\s+91,7% de levar o golpe/,
    /Rolar Bloqueio com Armas\s+\d+,\d% de levar o golpe/,
  ]);
  await expect(lastCard(anphar).locator("button")).toHaveCount(0);
  await chooseDefence(lastCard(anfalor), "passive");
  for (const card of [gm, anfalor, anphar].map(lastCard)) {
    await expectStanding(card, "applied");
    await expect(card.locator(".ultenor-value")).toHaveText(["Em contato", "4+", "8", /Tronco|Torso/, "2"]);
    await expect(card.locator(".ultenor-block-title")).toContainText("Atordoado");
  }
  await expect.poll(() => drawnLevel(anphar, UUID.anfalor)).toBe("Atordoado");

  // The second example starts once the stun has ended.
  await strike(anfalor, { weapon: null, target: "Anphar" });
  await expectWarning(anfalor, /^Anfalor .*atordoa/i);
  await passTime(gm, "hour");
  await expect.poll(() => drawnLevel(anfalor, UUID.anfalor)).toBe("");
  await strike(anfalor, { weapon: null, dice: [5, 6, 3] });
  await expect(cardButton(lastCard(anphar), "carryOn")).toHaveText([
    /Não defender\s+41,7%/,
    /Rolar Bloqueio Luta Corporal\s+76,1%/,
  ]);
  await scriptDice(anphar, [4, 6]);
  await chooseDefence(lastCard(anphar), "roll");
  for (const page of [gm, anfalor, anphar]) {
    const card = lastCard(page);
    await expectStanding(card, "applied");
    await expect(card.locator(".ultenor-value")).toHaveText(["Em contato", "10", "8+", "11", /Braço esquerdo/i, "12"]);
    await expect(card.locator(".ultenor-block")).toContainText(/Ferido[^]*fratur[^]*1 rodada[^]*Fibra/i);
    await expect.poll(() => drawnLevel(page, UUID.anphar)).toBe("Ferido");
  }
  expect([await unrolledDice(anfalor), await unrolledDice(anphar)]).toEqual([[], []]);
});

test("defence: the three policies, the shield and the two settings", async ({ table }) => {
  const gm = await table.join("gm");
  let count = 0;
  /** Anfalor's fist, at 2, always misses here, so each blow starts from the same state. */
  async function kick(defence: number[]) {
    await strike(gm, { by: UUID.anfalor, weapon: null, target: "Anphar", dice: [...defence, 1, 1] });
    return cards(gm).nth(count++);
  }
  async function expectNeeded(card, needed: string, defended: boolean) {
    await expectStanding(card, "applied");
    await expect(stepValue(card, "needed")).toHaveText(needed);
    await expect(step(card, "defence")).toHaveCount(Number(defended));
    expect(await unrolledDice(gm)).toEqual([]);
  }
  async function block(defence: number[], needed: string) {
    const card = await kick(defence);
    await chooseDefence(card, "roll");
    await expectNeeded(card, needed, true);
    return card;
  }

  await updateActor(gm, UUID.anphar, { "system.defence": "best" });
  await expectNeeded(await kick([]), "8+", false);
  await updateActor(gm, UUID.anphar, { "system.attributes.agilidade": 3 });
  await expectNeeded(await kick([3, 3]), "4+", true);
  await updateActor(gm, UUID.anphar, { "system.defence": "never" });
  await expectNeeded(await kick([]), "3+", false);

  await updateActor(gm, UUID.anphar, { "system.defence": "ask", "system.attributes.agilidade": 8 });
  await block([3, 3], "4+");
  await configure(gm, { keepBetterDefence: true });
  await block([3, 3], "8+");
  await configure(gm, { keepBetterDefence: false, sizeOnRolledDefence: true });
  await block([3, 3], "6+");
  await giveStock(gm, UUID.anphar, "armour", "escudo", { equipped: true });
  const shielded = await block([3, 3], "7+");
  await expect(step(shielded, "defence")).toContainText("Weapon Block");
  await expect(step(shielded, "needed")).toContainText("+1 Shield");
});

test("the attack dialog shows exact odds, refuses a bad number, and attacks with its modifiers", async ({ table }) => {
  const player = await table.join("player");
  await strike(player, { weapon: null, target: "Anphar", dialog: true });
  const dialog = player.locator(".ultenor-dialog.ultenor-attack");
  const [bonus, hit] = [dialog.locator('[name="bonus"]'), dialog.locator(".ultenor-odds tbody tr").first()];
  await expect(hit.locator("td")).toHaveText(["41.7%", "76.1%"]);
  for (const [typed, message] of [
    ["two", "“two” can't be read as a number"],
    ["1,5", "must be a whole number"],
    ["5000", "must be from"],
    ["", "needs a number"],
  ]) {
    await bonus.fill(typed);
    await bonus.press("Enter");
    await expect(dialog.getByRole("alert")).toContainText(message);
    await expect(hit).toHaveCount(0);
  }
  expect(table.writes.filter(({ documentName }) => documentName !== "User")).toEqual([]);
  await bonus.fill("+2");
  await expect(hit.locator("td").first()).toHaveText("72.2%");
  await bonus.press("Enter");
  await expect(dialog).toHaveCount(0);
  await expect(stepValue(lastCard(player), "needed")).toHaveText("6+");
});

test("no target, a stowed or broken weapon and a missing skill each get a message, and no write", async ({ table }) => {
  const player = await table.join("player");
  async function expectRefusal(message: string) {
    await table.settle();
    const before = table.writes.length;
    await strike(player, { dice: [] });
    await expectWarning(player, message);
    await table.settle();
    expect(table.writes).toHaveLength(before);
  }
  await expectRefusal("There is no target.");
  await targetToken(player, "Anfalor");
  await expectRefusal("Anfalor is both the attacker and the target.");
  await targetToken(player, "Orc");
  await updateItem(player, UUID.anfalor, "espada-longa", { "system.equipped": false });
  await expectRefusal("Longsword is not in hand.");
  await updateItem(player, UUID.anfalor, "espada-longa", { "system.equipped": true, "system.durability.value": 0 });
  await expectRefusal("Longsword is broken");
  await updateItem(player, UUID.anfalor, "espada-longa", { "system.durability.value": 5 });
  await player.evaluate(async () => void (await game.user.character.skill("combate-armado-corte").delete()));
  await expectRefusal("which Anfalor lacks");
});

test("a thrust pushes its target 2.5 cm straight back, and Undo returns it", async ({ table }) => {
  const gm = await table.join("gm");
  const place = () =>
    gm.evaluate((uuid) => {
      const { x, y, parent } = fromUuidSync(uuid).token;
      return { x, y, cm: parent.grid.size / parent.grid.distance };
    }, UUID.orc);
  const { x, y, cm } = await place();
  await updateItem(gm, UUID.anfalor, "espada-longa", { "system.type": "piercing", "system.damage": 0 });
  await strike(gm, { by: UUID.anfalor, target: "Orc", dice: [2, 2, 5, 5, 5] });
  await expectStanding(lastCard(gm), "applied");
  // The orc stands along the long side of a 3-4-5 triangle.
  expect(await place()).toEqual({ x: x + 2 * cm, y: y - 1.5 * cm, cm });
  await pressCard(lastCard(gm), "undo");
  await expectStanding(lastCard(gm), "undone");
  expect(await place()).toEqual({ x, y, cm });
});

test("extra actions cost more and run out, counting blows that still wait on a defence", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  const combat = await beginCombat(gm, "Anphar", "Anfalor");
  for (const [index, needed] of ["4+", "4+", "6+", "8+", "10+"].entries()) {
    await punch(player, "Anfalor", [1, 1]);
    await expect(stepValue(cards(player).nth(index), "needed")).toHaveText(needed);
    if (index > 0) continue;
    await chooseDefence(lastCard(gm), "passive");
    await expectStanding(lastCard(player), "applied");
  }
  await punch(player, "Anfalor");
  await expectWarning(player, "Anphar has used all 5 actions");
  await expect(combat.row("Anphar")).toContainText("Actions: 5");

  await scriptDice(gm, [6, 6]);
  await chooseDefence(lastCard(gm), "roll");
  await expectStanding(lastCard(player), "applied");
  await expect(combat.row("Anfalor")).toContainText("Actions: 1");
  await pressCard(lastCard(gm), "undo");
  await expect(combat.row("Anphar")).toContainText("Actions: 4");
  await expect(combat.row("Anfalor")).toContainText("Actions: 0");
  await combat.nextRound();
  await openTab(gm, "chat");
  await punch(player, "Anfalor", JAB);
  await expect(stepValue(cards(player).nth(5), "needed")).toHaveText("4+");
});

test("a card says when it leaves its target worse off than its wound, and why", async ({ table }) => {
  const gm = await table.join("gm");
  async function expectToll(uuid: string, amount: number, text: string | null, location = "leftArm") {
    await dealDamage(gm, uuid, { type: "bludgeoning", location, amount });
    await table.settle();
    await expectStanding(lastCard(gm), "applied");
    await expect(lastCard(gm).locator(".ultenor-toll")).toHaveText(text ? [text] : []);
  }
  await expectToll(UUID.anfalor, 2, null);
  await expectToll(UUID.anfalor, 2, "Anfalor is now Ferido: the wounds add up to −4.");
  await expectToll(
    UUID.anfalor,
    2,
    "Anfalor is Incapacitado: the wounds' penalties have reached Intelecto and Percepção.",
  );
  await expectToll(UUID.anfalor, 2, null);
  await expectToll(
    UUID.anfalor,
    2,
    "The wounds add up to −10: Anfalor is Incapacitado, and dies at the end of the next round unless stabilised.",
  );
  await expectToll(UUID.anphar, 20, "Anphar dies, once the GM confirms it.", "torso");
  await expectToll(UUID.orc, 20, "Orc is dead.", "torso");
  expect(await woundsOf(gm, UUID.anfalor)).toHaveLength(5);
  await table.reload(gm);
  await expect(cards(gm).nth(1).locator(".ultenor-toll")).toContainText("is now Ferido");
});
