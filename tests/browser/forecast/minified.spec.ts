import { expect, test } from "../support/test.ts";

test("minifying keeps the class names that worlds store", async ({ table }) => {
  const gm = await table.join("gm");
  const names = await gm.evaluate(() => {
    const [character, creature] = ["character", "creature"].map((kind) =>
      game.actors.find(({ type }) => type === kind),
    );
    const sheets = [character, creature, character.items.contents[0]].map(({ sheet }) => sheet.constructor.name);
    return [CONFIG.Dice.terms.d.name, ...sheets];
  });
  expect(names).toEqual(["PaletteDie", "UltenorCharacterSheet", "UltenorCreatureSheet", "UltenorItemSheet"]);
});
