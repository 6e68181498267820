import { placeToken } from "../support/table-setup.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { pickRollMode, tracker, typeInChat } from "../support/ui.ts";

test("the driver seeds a world, seats users, scripts dice, and follows writes and departures", async ({ table }) => {
  const token = placeToken(table, { actor: "goblin", name: "Seeded", x: 5, y: 5, system: { notes: "<p>Its own</p>" } });
  const player = await table.join("player", { lang: "pt-BR", theme: "dark" });
  const gm = await table.join("gm");
  const seat = () => [game.user.name, game.i18n.lang, document.body.classList.contains("theme-dark")];
  expect([await player.evaluate(seat), await gm.evaluate(seat)]).toEqual([
    ["Player", "pt-BR", true],
    ["Gamemaster", "en", false],
  ]);
  expect(await gm.evaluate((id) => canvas.scene.tokens.get(id).actor.system.notes, token._id)).toBe("<p>Its own</p>");

  await table.settle();
  const before = table.writes.length;
  await scriptDice(player, [1, 3]);
  await pickRollMode(player, "gm");
  await typeInChat(player, "/r 2d6");
  await table.settle();
  expect(await gm.evaluate(() => game.messages.contents.at(-1).rolls[0].total)).toBe(4);
  await gm.evaluate((id) => void canvas.scene.tokens.get(id).update({ name: "Renamed" }), token._id);
  await table.settle();
  expect(table.writes.slice(before)).toMatchObject([
    { action: "create", documentName: "ChatMessage", parentUuid: null, userId: "userPlayer000001" },
    { action: "update", documentName: "Token", data: [{ _id: token._id, name: "Renamed" }] },
  ]);
  expect([token.name, table.world.messages.length]).toEqual(["Renamed", 1]);

  expect(table.world.messages[0].whisper).toContain("userGamemaster01");

  const fight = tracker(gm);
  await fight.create();
  await gm.evaluate((id) => void canvas.tokens.get(id).control(), token._id);
  await fight.addSelectedTokens();
  await scriptDice(gm, [2, 2]);
  await fight.rollAll();
  await fight.begin();
  await table.settle();
  expect(table.world.combats).toMatchObject([{ round: 1, combatants: [{ tokenId: token._id }] }]);

  await table.leave(player);
  expect(await gm.evaluate(() => game.users.filter(({ active }) => active).length)).toBe(1);
});
