import type { Locator, Page } from "@playwright/test";
import { targetToken } from "../support/canvas.ts";
import { cardButton, cards, chooseDefence, configure, expectStanding, lastCard } from "../support/cards.ts";
import { pressCard, stepValue, strike, UUID, woundsOf } from "../support/cards.ts";
import { hasSent, holdLine, release } from "../support/line.ts";
import { expect, sandboxOnly, scriptDice, test } from "../support/test.ts";
import { cardById, CLEAVE, durability, JAB, punch } from "./helpers.ts";

const clickFiveTimes = (button: Locator) =>
  button.evaluate((element: HTMLElement) => {
    for (let i = 0; i < 5; i++) element.click();
  });

/** Both clicks are made before either page can hear of the other's. */
async function clickTogether(...buttons: Locator[]) {
  for (const button of buttons) {
    await holdLine(button.page());
    await clickFiveTimes(button);
    await hasSent(button.page());
  }
  for (const button of buttons) await release(button.page());
}

test("Defend, Apply and Undo, clicked five times fast and by two people, each happen once", async ({ table }) => {
  const [gm, gm2, player] = [await table.join("gm"), await table.join("gm2"), await table.join("player")];
  await configure(gm, { confirmWounds: true });
  // The GM, who attacks, also answers for the target, and is too late: that answer's dice count for nothing.
  await punch(gm, "Anfalor", [6, 6, 1, 1, ...JAB]);
  await scriptDice(player, [3, 3]);
  await clickTogether(...[player, gm].map((page) => cardButton(lastCard(page), "carryOn").last()));
  await expectStanding(lastCard(player), "unconfirmed");
  await expect(stepValue(lastCard(player), "defence")).toHaveText("6");
  await expect(lastCard(player).locator("button")).toHaveCount(0);
  expect(await woundsOf(player, UUID.anfalor)).toEqual([]);

  for (const [action, standing, wounds] of [
    ["apply", "applied", 1],
    ["undo", "undone", 0],
  ] as const) {
    const before = table.writes.length;
    await clickTogether(...[gm2, gm].map((page) => cardButton(lastCard(page), action)));
    await expectStanding(lastCard(player), standing);
    await table.settle();
    expect(await woundsOf(player, UUID.anfalor)).toHaveLength(wounds);
    expect(table.writes.slice(before).filter(({ documentName }) => documentName === "Item")).toHaveLength(1);
    expect(await player.evaluate(() => game.messages.size)).toBe(1);
  }
});

test("confirming wounds: Dismiss changes nothing, and a miss needs no confirming", async ({ table }) => {
  const gm = await table.join("gm");
  await configure(gm, { confirmWounds: true });
  await punch(gm, "Orc", [1, 1, ...JAB]);
  await expect(lastCard(gm)).toContainText("Waiting for the GM to confirm.");
  await pressCard(lastCard(gm), "dismiss");
  await expectStanding(lastCard(gm), "dismissed");
  await punch(gm, "Orc", [6, 6, 1, 2]);
  await expectStanding(cards(gm).nth(1), "applied");
  await punch(gm, "Orc", [1, 1, ...JAB]);
  await expectStanding(cards(gm).nth(2), "unconfirmed");
  expect(await woundsOf(gm, UUID.orc)).toEqual([]);
  // Switching the setting off lets what waits go through, but not what was dismissed.
  await configure(gm, { confirmWounds: false });
  await expectStanding(cards(gm).nth(2), "applied");
  expect(await woundsOf(gm, UUID.orc)).toHaveLength(1);
});

test("two blows in one instant make two wounds, on that one goblin alone", async ({ table }) => {
  const [anfalor, anphar] = [await table.join("player"), await table.join("player2")];
  // With no GM, neither blow sees the other's wound. The first kills.
  await strike(anfalor, { target: "Goblin", index: 2, dice: [5, 5, 3, 1, 1, 1] });
  await punch(anphar, "Goblin", JAB, 2);
  await expect(cards(anphar).locator(".ultenor-standing")).toHaveText(Array(2).fill("Waiting for a GM to connect."));
  const gm = await table.join("gm");
  for (const index of [0, 1]) await expectStanding(cards(anphar).nth(index), "applied");
  const everyGoblin = [0, 1, 2, 3, 4].map(UUID.goblin).concat("Actor.goblinActor00000");
  const wounds = await Promise.all(everyGoblin.map((uuid) => woundsOf(gm, uuid)));
  expect(wounds.map(({ length }) => length)).toEqual([0, 0, 2, 0, 0, 0]);
});

test("the GM answers for an absent player, and rolls for an attacker who has left", async ({ table }) => {
  const [gm, anphar] = [await table.join("gm"), await table.join("player2")];
  await punch(anphar, "Anfalor", JAB);
  await expect(lastCard(anphar)).toContainText("Waiting for Anfalor to choose a defence.");
  await chooseDefence(lastCard(gm), "passive");
  await expectStanding(lastCard(anphar), "applied");

  await punch(anphar, "Anfalor");
  await expectStanding(cards(gm).nth(1), "declared");
  await table.leave(anphar);
  const anfalor = await table.join("player");
  await scriptDice(gm, JAB);
  await chooseDefence(lastCard(anfalor), "passive");
  await expectStanding(lastCard(anfalor), "applied");
  expect(await woundsOf(anfalor, UUID.anfalor)).toHaveLength(2);
});

test("a card survives a reload of each party in each of its states", async ({ table }) => {
  test.slow();
  let gm = await table.join("gm");
  const [anfalor, anphar] = [await table.join("player"), await table.join("player2")];
  async function reloadAll(standing: string, ...pages: Page[]) {
    for (const page of pages) await table.reload(page);
    for (const page of pages) await expectStanding(lastCard(page), standing);
  }
  await configure(gm, { confirmWounds: true });
  await punch(anphar, "Anfalor");
  await reloadAll("declared", anphar, anfalor, gm);

  await table.leave(gm);
  const address = anphar.url();
  await anphar.goto("about:blank");
  await scriptDice(anfalor, [3, 3]);
  await chooseDefence(lastCard(anfalor), "roll");
  await expect(lastCard(anfalor)).toContainText("Waiting for Anphar to roll.");
  await anfalor.reload();
  await expectStanding(lastCard(anfalor), "defended");

  // The attacker's dice are thrown as soon as he is back, so they are loaded before the game is: all 3s.
  await anphar.addInitScript(() => {
    const timer = setInterval(() => {
      if (!globalThis.CONFIG?.Dice) return;
      CONFIG.Dice.randomUniform = () => 0.4;
      clearInterval(timer);
    });
  });
  await anphar.goto(address);
  await expectStanding(lastCard(anfalor), "unconfirmed");
  gm = await table.join("gm");
  await reloadAll("unconfirmed", anphar, anfalor, gm);
  await pressCard(lastCard(gm), "apply");
  await expectStanding(lastCard(gm), "applied");
  await reloadAll("applied", anphar, anfalor, gm);
  await expect(lastCard(anfalor).locator(".ultenor-value")).toHaveText([
    "In contact",
    "6",
    "2+",
    "6",
    /Left arm/i,
    "2",
  ]);
  expect(await woundsOf(gm, UUID.anfalor)).toHaveLength(1);
  await pressCard(lastCard(gm), "undo");
  await expectStanding(lastCard(gm), "undone");
  await reloadAll("undone", anphar, anfalor, gm);
  expect(await woundsOf(gm, UUID.anfalor)).toEqual([]);
});

/** In the page: its connection carries one more write, and then no more. */
function dropAfterOneWrite() {
  const { send } = WebSocket.prototype;
  let writes = 0;
  WebSocket.prototype.send = function (data) {
    if (JSON.parse(data).type !== "write" || ++writes === 1) send.call(this, data);
    else globalThis.dropped = true;
  };
}

for (const wear of [true, false]) {
  test(`a GM who drops after every write of a commit ${wear ? "with" : "without"} wear applies it once`, async ({
    table,
  }) => {
    sandboxOnly("They reach into the sandbox's server.");
    test.slow();
    const [gm, player] = [await table.join("gm"), await table.join("player")];
    await configure(gm, { wear });
    await gm.addInitScript(dropAfterOneWrite);
    await gm.evaluate(dropAfterOneWrite);
    await strike(player, { target: "Orc", dice: CLEAVE });
    const isDropped = () =>
      gm.waitForFunction(() => {
        if (globalThis.dropped) return "dropped";
        return document.querySelector('[data-standing="applied"]') && "applied";
      });
    let drops = 0;
    while ((await (await isDropped()).jsonValue()) === "dropped") {
      expect(++drops).toBeLessThan(8);
      const address = gm.url();
      await gm.goto("about:blank");
      await expect(lastCard(player)).toContainText("Waiting for a GM to connect.");
      await gm.goto(address);
    }
    expect(drops).toBeGreaterThanOrEqual(wear ? 4 : 2);
    await expectStanding(lastCard(player), "applied");
    await expect(lastCard(player).locator(".ultenor-toll")).toContainText("Orc is Incapacitado");
    expect(await woundsOf(player, UUID.orc)).toHaveLength(1);
    expect(await durability(player)).toEqual(wear ? { sword: 9, armour: 9 } : { sword: 10, armour: 10 });
  });
}

test("a card that a player had no right to post, or whose figures are false, is refused", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await strike(player, { target: "Orc", dice: CLEAVE });
  await pressCard(lastCard(gm), "undo");
  await expectStanding(lastCard(player), "undone");
  const honest = await player.evaluate(() => game.messages.contents[0].toObject().system);
  const send = (type: string, system: object) =>
    player.evaluate(async (data) => (await ChatMessage.implementation.create(data)).id, { type, system });
  const { actor, input, outcome } = honest;
  const before = table.writes.length;

  for (const [change, message] of [
    [{ actor: { ...actor, uuid: UUID.anphar } }, "Only an owner of Anphar"],
    [{ outcome: { ...outcome, damage: 20 } }, "doesn't follow from its dice"],
    [{ input: { ...input, impact: { ...input.impact, armour: [0, 0, 0, 0, 2, 0] } } }, "differ from the sheets"],
    [{ at: 1000 }, "differ from the sheets"],
    [{ seen: 1000 }, "differ from the sheets"],
    [{ kind: "death", intent: {}, input: {}, tape: [], outcome: {} }, "Only a GM"],
    [{ tape: [7, 7] }, "can't be read"],
    [{ kind: "wish" }, "can't be read"],
  ]) {
    await expect(cardById(gm, await send("card", { ...honest, ...change }))).toContainText(message);
  }

  // Nor can the attacker answer for the target, or give a GM's verdict.
  await strike(player, { target: "Anphar" });
  await expectStanding(lastCard(gm), "declared");
  const card = await lastCard(gm).getAttribute("data-card");
  await send("answer", { card, action: "roll", after: card, tape: [0] });
  await send("answer", { card, action: "dismiss" });
  await table.settle();
  await expectStanding(lastCard(gm), "declared");
  // The player's client carries the false card on, to a miss, before it hears of the refusal.
  await scriptDice(player, [2, 2, 2, 2]);
  const declared = await player.evaluate((id) => game.messages.get(id).toObject().system, card);
  await expect(cardById(gm, await send("card", { ...declared, tape: [0] }))).toContainText("wasn't its author's");
  const written = new Set(table.writes.slice(before).map(({ documentName }) => documentName));
  expect([...written].sort()).toEqual(["ChatMessage", "Setting"]);
});

test("cards outlive their weapon, attacker, target and scene, and any renaming", async ({ table }) => {
  const gm = await table.join("gm");
  const run = (code, arg?) => gm.evaluate(code, arg);
  await configure(gm, { confirmWounds: true });
  await strike(gm, { by: UUID.anfalor, target: "Orc", dice: CLEAVE });
  await expectStanding(lastCard(gm), "unconfirmed");
  await run(async (uuid) => {
    const actor = fromUuidSync(uuid);
    await actor.skill("combate-armado-corte").update({ name: "Esgrima" });
    await actor.itemTypes.weapon[0].update({ name: "Ferrão" });
    await actor.update({ name: "Sir Anfalor" });
  }, UUID.anfalor);
  await pressCard(lastCard(gm), "apply");
  await expectStanding(lastCard(gm), "applied");
  await pressCard(lastCard(gm), "undo");
  await expectStanding(lastCard(gm), "undone");

  await strike(gm, { by: UUID.anfalor, weapon: "Ferrão", dice: CLEAVE });
  await expectStanding(cards(gm).nth(1), "unconfirmed");
  await run(async (uuid) => void (await fromUuidSync(uuid).itemTypes.weapon[0].delete()), UUID.anfalor);
  await pressCard(lastCard(gm), "apply");
  await expectStanding(lastCard(gm), "applied");
  await expect(lastCard(gm).locator(".ultenor-title")).toHaveText("Ferrão");
  expect(await woundsOf(gm, UUID.orc)).toHaveLength(1);

  await targetToken(gm, "Anfalor");
  await strike(gm, { by: UUID.anphar, weapon: null });
  await expectStanding(cards(gm).nth(2), "declared");
  await run(async (uuid) => void (await fromUuidSync(uuid).delete()), UUID.anphar);
  await run(async () => void (await game.scenes.viewed.delete()));
  for (const reload of [false, true]) {
    if (reload) await table.reload(gm);
    await expect(lastCard(gm)).toContainText("The one who acts no longer exists.");
    await expect(cardButton(lastCard(gm), "carryOn").first()).toBeDisabled();
    await expect(cards(gm).nth(1)).toContainText(/Sir Anfalor → Orc[^]*The target no longer exists/);
    await expect(cardButton(cards(gm).nth(1), "undo")).toBeDisabled();
  }
  await pressCard(lastCard(gm), "dismiss");
  await expectStanding(lastCard(gm), "dismissed");
  await table.leave(gm);
  const portuguese = await table.join("player", { lang: "pt-BR" });
  await expect(cards(portuguese).locator(".ultenor-title")).toHaveText(["Espada Longa", "Ferrão", "Golpe desarmado"]);
});
