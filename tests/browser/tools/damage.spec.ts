import { give } from "../sheets/helpers.ts";
import { selectToken } from "../support/canvas.ts";
import { cards, configure, expectStanding, pressCard, stepValue, UUID, woundsOf } from "../support/cards.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";
import { advance, closeForm, complete, fill, form, hurt, openTool, submit, useTool } from "./helpers.ts";

const TITLE = ".ultenor-block-title";

test("any damage has a row, and magic meets only magical armour", async ({ table }) => {
  const gm = await table.join("gm");
  await openTool(gm, "harm");
  await expect(notifications(gm, "warning")).toHaveText("Select or target a token first.");
  await selectToken(gm, "Anfalor");
  await scriptDice(gm, []);
  const deal = async (values: Record<string, string | number | boolean>, damage: string, title: string) => {
    const card = await useTool(gm, "harm", values);
    await expect(stepValue(card, "damage")).toHaveText(damage);
    await expect(card.locator(TITLE)).toHaveText(title);
    await pressCard(card, "undo");
    await expectStanding(card, "undone");
  };
  for (const amount of ["−3", "0"]) await deal({ amount, location: "head" }, "0", "No wound");
  for (const amount of ["21", "400"]) await deal({ amount, location: "head" }, amount, "Morte: Slashing, head");
  await scriptDice(gm, [5]);
  await deal({ amount: 11 }, "6", "Injuriado: Slashing, torso");
  // The location is hidden once the type is picked, and must not choose the armour.
  await deal({ location: "head", type: "fire", amount: 8 }, "3", "Injuriado: Fire, whole body");
  await deal({ type: "cold", amount: 5, magical: true }, "5", "Ferido: Cold, whole body");
  const locations = { torso: { rd: 3 } };
  await give(gm, [{ type: "armour", name: "Runes", system: { equipped: true, magical: true, locations } }]);
  await deal({ type: "cold", amount: 5, magical: true }, "2", "Injuriado: Cold, whole body");
  expect(await woundsOf(gm, UUID.anfalor)).toEqual([]);
});

test("bad damage, typed or from a macro, names its cause and changes nothing", async ({ table }) => {
  const gm = await table.join("gm");
  await selectToken(gm, "Orc");
  await table.settle();
  const writes = table.writes.length;
  for (const [damage, message] of [
    [{ type: "psychic" }, "“psychic” is not a damage type. They are: slashing,"],
    [{ location: "tail" }, "“tail” is not a location."],
    [{ amount: 2.5 }, "“2.5” is not a whole number"],
    [{ amount: NaN }, "“NaN” is not a whole number"],
    [{ amount: 1e9 }, "from −999 to 999"],
    [{ amount: "7" }, "“7” was given where a number is needed."],
    [{ magical: "no" }, "“magical” must be true or false"],
  ] as const) {
    await notifications(gm).evaluateAll((old) => old.map((one) => one.remove()));
    const card = await gm.evaluate(
      ([uuid, damage]) => game.ultenor.applyDamage(fromUuidSync(uuid), { type: "slashing", amount: 5, ...damage }),
      [UUID.orc, damage] as const,
    );
    expect(card).toBeNull();
    await expect(notifications(gm, "warning")).toContainText(message);
  }

  await openTool(gm, "harm");
  for (const [amount, message] of [
    ["6,25", "Damage must be a whole number, not “6,25”."],
    ["6.25", "Damage must be a whole number, not “6.25”."],
    ["", "Damage needs a number."],
    ["<b>six</b>", "Damage: “<b>six</b>” can't be read as a number."],
    ["1000", "Damage must be from −999 to 999, not “1000”."],
  ]) {
    await fill(gm, { amount });
    await submit(gm);
    await expect(form(gm).getByRole("alert")).toHaveText(message);
    await expect(form(gm).locator('[name="amount"]')).toHaveValue(amount);
  }
  await closeForm(gm);
  await openTool(gm, "condition");
  await fill(gm, { length: 0 });
  await submit(gm);
  await expect(form(gm).getByRole("alert")).toHaveText("How many must be from 1 to 999, not “0”.");
  await closeForm(gm);
  expect(table.writes).toHaveLength(writes);
  await expect(cards(gm)).toHaveCount(0);

  await openTool(gm, "harm");
  await expect(stepValue(await complete(gm, { amount: " +2 ", location: "head" }), "damage")).toHaveText("2");
});

test("the settings for hits in one round and for organs", async ({ table }) => {
  const gm = await table.join("gm");
  const wounds = async (uuid: string, key: string) => (await woundsOf(gm, uuid)).map((wound) => wound[key]).sort();
  const hit = (amount: number) => hurt(gm, UUID.anfalor, "piercing", "leftArm", amount);
  await configure(gm, { accumulate: true });
  await hit(4);
  const second = await hit(6);
  await expect(second.locator(TITLE)).toHaveText("Ferido: Piercing, left arm");
  expect(await wounds(UUID.anfalor, "damage")).toEqual([10]);
  await pressCard(second, "undo");
  await expectStanding(second, "undone");
  await advance(gm, 10);
  await hit(2);
  expect(await wounds(UUID.anfalor, "damage")).toEqual([2, 4]);

  await scriptDice(gm, [1, 1]);
  await hurt(gm, UUID.anphar, "piercing", "torso", 11);
  expect(await wounds(UUID.anphar, "level")).toEqual(["ferido", "injuriado"]);
  await configure(gm, { worseOrganOnly: true });
  await hurt(gm, UUID.orc, "piercing", "torso", 11);
  expect(await wounds(UUID.orc, "level")).toEqual(["ferido", "none"]);
});
