import { nextDice } from "../areas/helpers.ts";
import { actorUuid } from "../support/bar.ts";
import { cards, chooseDefence, configure, expectStanding, lastCard, pressCard } from "../support/cards.ts";
import { step, stepValue, strike, updateItem, UUID, woundsOf } from "../support/cards.ts";
import { giveItems, itemField } from "../support/items.ts";
import { demoScene, layOut } from "../support/table-setup.ts";
import { expect, sandboxOnly, scriptDice, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";

const PASSIVE = { defence: "never" };
const ARCHER = { actor: "anfalor", x: 10, y: 15, facing: 270 };
const dialogOf = (page) => page.locator(".ultenor-attack");
const confirm = (page) => dialogOf(page).locator('button[type="submit"]').click();
const arrows = (page) => itemField(page, UUID.anfalor, "flechas", "quantity");

async function seatArcher(table, items = { arco: { equipped: true }, flechas: { quantity: 2 } }, options = {}) {
  const gm = await table.join("gm");
  const player = await table.join("player", options);
  await giveItems(player, UUID.anfalor, items);
  return { gm, player };
}

test("a shot into half cover is dodged with Desvio, and uses an arrow that Undo gives back", async ({ table }) => {
  layOut(table, {
    tokens: [ARCHER, { actor: "orc", x: 30, y: 15, facing: 90, system: { defence: "ask" } }],
    walls: [[27, 15, 27, 20]],
  });
  const { gm, player } = await seatArcher(table);
  await strike(player, { stay: true, weapon: "arco", target: "Orc", dice: [5, 4, 1, 1, 1] });
  await expect(step(lastCard(player), "table")).toHaveText(/Direct shot\s+17.5 cm/);
  await expect(step(lastCard(player), "needed")).toHaveText(/8\+.*\+4 Medium cover/s);

  await scriptDice(gm, [3, 4]);
  await chooseDefence(lastCard(gm), "roll");
  const card = lastCard(player);
  await expectStanding(card, "applied");
  await expect(step(card, "defence")).toContainText("Dodge");
  await expect(step(card, "needed")).toHaveText(/9\+.*\+7 Defence roll.*\+4 Medium cover/s);
  await expect(stepValue(card, "damage")).toHaveText("11");
  expect(await arrows(player)).toBe(1);
  await pressCard(lastCard(gm), "undo");
  await expectStanding(card, "undone");
  await expect.poll(() => arrows(player)).toBe(2);
});

test("a shot needs range, sight, an arrow and less than total cover", async ({ table }) => {
  layOut(table, {
    tokens: [
      ARCHER,
      { actor: "orc", name: "Behind", x: 4, y: 15 },
      { actor: "orc", name: "Walled", x: 20, y: 25, facing: 135, system: PASSIVE },
      { actor: "orc", name: "Edge", x: 31, y: 15, facing: 90, system: PASSIVE },
      { actor: "orc", name: "Far", x: 40, y: 8 },
    ],
    walls: [[12, 25, 20, 17]],
  });
  const { gm, player } = await seatArcher(table, { arco: { equipped: true, range: 20 }, flechas: { quantity: 2 } });
  const refused = async (target, text) => {
    await strike(player, { stay: true, weapon: "arco", target });
    await expect(notifications(player).last()).toContainText(text);
  };
  await refused("Behind", "Behind is outside the shooter's field of view");
  await refused("Far", "Far is out of range, at 28.31 cm");
  await refused("Walled", "Walled is in total cover");
  await configure(gm, { wholeBaseInRange: true });
  await refused("Edge", "Edge is out of range, at 21 cm");
  await configure(gm, { wholeBaseInRange: false });
  await expect(cards(player)).toHaveCount(0);

  // A miss costs an arrow too.
  await strike(player, { stay: true, weapon: "arco", target: "Edge", dice: [1, 2] });
  await expectStanding(lastCard(player), "applied");
  await strike(player, { stay: true, weapon: "arco", target: "Walled", dialog: true, dice: [1, 2] });
  await dialogOf(player).getByLabel("Cover").selectOption("heavy");
  await confirm(player);
  await expect(step(lastCard(player), "table")).toContainText("The walls gave: Total cover");
  await expect(stepValue(lastCard(player), "needed")).toHaveText("10+");
  await expect.poll(() => arrows(player)).toBe(0);
  await refused("Edge", "Anfalor has no ammunition for Bow");

  await configure(gm, { countAmmunition: false });
  await strike(player, { stay: true, weapon: "arco", target: "Edge", dice: [1, 2] });
  await expect(cards(player)).toHaveCount(3);
});

test("an indirect shot passes over total cover, and strikes only on the scatter die's hit", async ({ table }) => {
  layOut(table, { tokens: [ARCHER, { actor: "orc", x: 30, y: 15 }], walls: [[27, 5, 27, 25]] });
  const { player } = await seatArcher(table, undefined, { lang: "pt-BR" });
  const lob = async (dice) => {
    await strike(player, { stay: true, weapon: "arco", target: "Orc", dialog: true, dice });
    await dialogOf(player).getByLabel("Tipo de ataque").selectOption("indirect");
    await dialogOf(player).locator('[name="difficulty"]').selectOption("muitoDificil");
    // 7 or more on 2d6, then two faces in six.
    await expect(dialogOf(player).locator(".ultenor-odds tbody tr").first()).toHaveText(/Acerto\s+19,4%/);
    await confirm(player);
  };
  await lob([3, 4, 4]);
  await expectStanding(lastCard(player), "applied");
  await expect(step(lastCard(player), "scatter")).toBeVisible();
  await expect(step(lastCard(player), "damage")).toHaveCount(0);
  await lob([3, 4, 5, 1, 1, 1]);
  await expect(step(lastCard(player), "damage")).toHaveText(/9\s+2 Arco\s+\+9 Força\s+−2 RD da armadura/);
  await expect.poll(() => arrows(player)).toBe(0);
});

test("a javelin stabs in contact, and is used up when thrown", async ({ table }) => {
  layOut(table, {
    tokens: [
      ARCHER,
      { actor: "orc", name: "Near", x: 12.5, y: 15, facing: 90, system: PASSIVE },
      { actor: "orc", name: "Far", x: 22, y: 20, facing: 90, system: PASSIVE },
    ],
  });
  const { player } = await seatArcher(table, { azagaia: { equipped: true } });
  await updateItem(player, UUID.anfalor, "azagaia", { system: { quantity: 1 } });
  const left = () => itemField(player, UUID.anfalor, "azagaia", "quantity");
  await strike(player, { stay: true, weapon: "azagaia", target: "Near", dice: [1, 2] });
  await expect(step(lastCard(player), "table")).toHaveText(/Melee\s+In contact/);
  await expectStanding(lastCard(player), "applied");
  expect(await left()).toBe(1);
  await strike(player, { stay: true, weapon: "azagaia", target: "Far", dice: [1, 2] });
  await expect(step(lastCard(player), "table")).toHaveText(/Direct shot\s+10.5 cm/);
  await expect.poll(left).toBe(0);
  await strike(player, { stay: true, weapon: "azagaia", target: "Far" });
  await expect(notifications(player).last()).toContainText("Anfalor has no Javelin left");
});

test("the last javelin wounds though its item is gone, and a card whose target is gone says so", async ({ table }) => {
  sandboxOnly("It changes the stored world between two seats.");
  const [, far, doomed] = layOut(table, {
    tokens: [
      ARCHER,
      { actor: "orc", name: "Far", x: 22, y: 15, facing: 90, system: PASSIVE },
      { actor: "orc", name: "Doomed", x: 20, y: 21, facing: 90, system: PASSIVE },
    ],
  });
  const player = await table.join("player");
  await giveItems(player, UUID.anfalor, { azagaia: { equipped: true, quantity: 2 } });
  // With no GM, both throws wait.
  for (const target of ["Doomed", "Far"]) {
    await nextDice(player, 6, 5, 1);
    await strike(player, { stay: true, weapon: "azagaia", target });
    await expect(lastCard(player)).toContainText(new RegExp(`${target}[^]*Waiting for a GM`));
  }
  await player.evaluate(async () => {
    await game.user.character.items.find(({ system }) => system.slug === "azagaia").delete();
  });
  await table.leave(player);
  demoScene(table).tokens = demoScene(table).tokens.filter(({ _id }) => _id !== doomed._id);

  const gm = await table.join("gm");
  await expectStanding(lastCard(gm), "applied");
  expect(await woundsOf(gm, actorUuid(far))).toMatchObject([{ type: "piercing", location: "leftLeg" }]);
  await expect(lastCard(gm).locator(".ultenor-title")).toHaveText("Javelin");
  await expect(cards(gm).first()).toContainText(/Anfalor → Doomed[^]*The target no longer exists/);
});
