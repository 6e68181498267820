/** One GM deletes a document while a write to it is on its way from the other, who applies the cards. */
import { clickAt, clickWeapon, HIT, joinStill, nextDice } from "../areas/helpers.ts";
import { enlist, setUpDuel } from "../duel/helpers.ts";
import { brawl, play } from "../holds/helpers.ts";
import { drag } from "../moving/helpers.ts";
import { decline, HERO, offers, ORC } from "../reactions/helpers.ts";
import { act, actorUuid, startFight } from "../support/bar.ts";
import { chooseDefence, configure, dealDamage, expectStanding, lastCard, pressCard } from "../support/cards.ts";
import { strike, UUID, updateActor, woundsOf } from "../support/cards.ts";
import { cardOfKind, cardWithId, faceOff } from "../support/fight.ts";
import { giveItems } from "../support/items.ts";
import { demoScene, layOut } from "../support/table-setup.ts";
import { expect, sandboxOnly, scriptDice, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";
import { complete, expectIcons } from "../tools/helpers.ts";
import { CROSSED } from "./crossed.ts";
import { hasSent, holdLine, release } from "../support/line.ts";

sandboxOnly("They hold back what a page sends on its socket.");

const BOW = { arco: { equipped: true }, flechas: { quantity: 5 } };
const CUT = { type: "slashing", amount: 4, location: "torso" };

const tokenOf = (actor: string) => actor.split(".Actor")[0];
const remove = (page, uuid: string) => page.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);
const endCombat = (page) => page.evaluate(async () => void (await game.combat.delete()));
const clearChat = (page) =>
  page.evaluate(async () => void (await ChatMessage.implementation.deleteDocuments([...game.messages.keys()])));

/** The first `write` that `cause` brings reaches the server after the `deletion`. A page error fails the test. */
const crossing = (table, gm) => async (write: string, cause, deletion) => {
  await table.settle();
  await holdLine(gm, write);
  await cause();
  await hasSent(gm);
  await deletion();
  await release(gm);
  // The server's own word of what it refused is all that the GM sees.
  await expect(notifications(gm, "error").first()).toBeAttached();
  await table.settle();
  for (const text of await notifications(gm, "error").allTextContents()) expect(text).toMatch(CROSSED);
};

async function seatGms(table) {
  const [gm, gm2] = [await joinStill(table, "gm"), await joinStill(table, "gm2")];
  return { gm, gm2, cross: crossing(table, gm) };
}

test("a blast wounds the others when one of its victims is deleted", async ({ table }) => {
  const goblins = [20.5, 23, 25.5].map((x) => ({ actor: "goblin", x, y: 15 }));
  const [, ...victims] = layOut(table, { tokens: [{ actor: "anfalor", x: 12, y: 15, facing: 270 }, ...goblins] });
  const { gm, gm2, cross } = await seatGms(table);
  const player = await joinStill(table, "player");
  await giveItems(player, UUID.anfalor, { "frasco-de-fogo": { equipped: true } });
  await nextDice(player, 6, 6, ...HIT);
  await clickWeapon(player, "frasco-de-fogo");
  const [first, second, third] = victims.map(actorUuid);

  await cross(
    "create Item",
    () => clickAt(player, 23, 15),
    () => remove(gm2, tokenOf(second)),
  );
  await expectStanding(lastCard(player), "applied");
  for (const uuid of [first, third]) expect(await woundsOf(gm, uuid)).toMatchObject([{ type: "fire" }]);
  await pressCard(lastCard(gm), "undo");
  await expectStanding(lastCard(player), "undone");
  for (const uuid of [first, third]) expect(await woundsOf(gm, uuid)).toEqual([]);
});

test("a hold's end is finished when its holder is deleted just after the token", async ({ table }) => {
  const { anfalor, orc, tokens } = brawl(table);
  const { gm, gm2, cross } = await seatGms(table);
  await faceOff(gm, "Anfalor", "Orc");
  await play(gm, "pin", [2, 2]);
  await expectIcons(gm, orc, ["held"]);

  await cross(
    "delete ActiveEffect",
    () => remove(gm2, `Scene.${demoScene(table)._id}.Token.${tokens[0]._id}`),
    () => remove(gm2, anfalor),
  );
  await expectStanding(await cardOfKind(gm2, "holdEnds"), "applied");
  await expectIcons(gm2, orc, []);
});

test("a hold's end frees the holder when its victim is deleted", async ({ table }) => {
  const { anfalor, orc, tokens } = brawl(table);
  const { gm, gm2, cross } = await seatGms(table);
  await faceOff(gm, "Anfalor", "Orc");
  await play(gm, "pin", [2, 2]);
  const part = () =>
    gm2.evaluate(async (id) => void (await canvas.scene.tokens.get(id).update({ x: 0 })), tokens[1]._id);

  await cross("update Item", part, () => remove(gm2, tokenOf(orc)));
  await expectStanding(await cardOfKind(gm2, "holdEnds"), "applied");
  await expectIcons(gm2, anfalor, []);
});

test("a model takes aim though the combat is deleted as its turn passes", async ({ table }) => {
  layOut(table, { tokens: [HERO, { ...ORC, x: 36 }] });
  const { gm, gm2, cross } = await seatGms(table);
  const player = await table.join("player");
  await giveItems(gm, UUID.anfalor, BOW);
  await startFight(table, gm, ["Anfalor", "Orc"]);
  await faceOff(player, "Anfalor", "Orc");
  const aim = async () => {
    await act(player, "aim");
    await complete(player);
  };

  await cross("update Combat", aim, () => endCombat(gm2));
  await expectStanding(await cardOfKind(gm2, "aim"), "applied");
});

test("a duel's initiative is let go when the combat is deleted", async ({ table }) => {
  const gm = await setUpDuel(table);
  const gm2 = await table.join("gm2");
  await enlist(gm);
  const start = () => gm2.evaluate(async () => void (await game.combat.startCombat()));

  await crossing(table, gm)("update Combat", start, () => endCombat(gm2));
  await expectStanding(lastCard(gm2), "applied");
});

test("an undo is finished when the wound is removed by hand", async ({ table }) => {
  const { gm, gm2, cross } = await seatGms(table);
  const card = cardWithId(gm, await dealDamage(gm, UUID.orc, { ...CUT, amount: 20, location: "head" }));
  await expectStanding(card, "applied");
  await expectIcons(gm, UUID.orc, ["dead"]);
  const wound = await gm.evaluate((uuid) => fromUuidSync(uuid).itemsOf("wound")[0].uuid, UUID.orc);

  await cross(
    "delete Item",
    () => pressCard(card, "undo"),
    () => remove(gm2, wound),
  );
  await expectStanding(card, "undone");
  expect(await woundsOf(gm, UUID.orc)).toEqual([]);
  await expectIcons(gm, UUID.orc, []);
});

for (const write of ["update ChatMessage", "delete ChatMessage"]) {
  test(`a defended blow stands when the chat is cleared under its ${write}`, async ({ table }) => {
    const { gm, gm2, cross } = await seatGms(table);
    const player = await table.join("player");
    await updateActor(gm, UUID.orc, { "system.defence": "ask" });
    await strike(player, { target: "Orc" });
    await expectStanding(lastCard(gm2), "declared");
    await scriptDice(player, [6, 5, ...Array(20).fill(3)]);

    await cross(
      write,
      () => chooseDefence(lastCard(gm2), "passive"),
      () => clearChat(gm2),
    );
    expect(await woundsOf(gm, UUID.orc)).toHaveLength(1);
    expect(table.world.messages).toEqual([]);
  });
}

for (const [write, gone] of [
  ["update ChatMessage", "its offer"],
  ["update Token", "its token"],
]) {
  test(`a charge that waited comes to an end when ${gone} is deleted`, async ({ table }) => {
    const [, orc] = layOut(table, { tokens: [HERO, { ...ORC, x: 36 }] });
    const { gm, gm2, cross } = await seatGms(table);
    const player = await table.join("player");
    await giveItems(gm, UUID.anfalor, BOW);
    await startFight(table, gm);
    await drag(table, gm, orc, 20.5, 15);
    const offer = await (await cardOfKind(gm, "offer")).getAttribute("data-card");

    await cross(
      write,
      () => decline(offers(player)),
      () => remove(gm2, gone === "its offer" ? `ChatMessage.${offer}` : tokenOf(actorUuid(orc))),
    );
    const charge = table.world.messages.find(({ system }) => system.kind === "charge");
    expect(charge.flags.ultenor.arrival).toBe(gone === "its offer" ? "arrived" : "stopped");
  });
}

test("the other tokens get their sight when one is deleted", async ({ table }) => {
  const { gm, gm2, cross } = await seatGms(table);
  await configure(gm, { tokenSight: true });
  await table.settle();
  const angles = () => demoScene(table).tokens.map(({ name, sight }) => `${name} ${sight.angle}`);
  const before = angles().filter((line) => !line.startsWith("Orc"));
  const narrow = () =>
    gm2.evaluate(async () => {
      const updates = canvas.scene.tokens.map(({ id }) => ({ _id: id, sight: { angle: 10 } }));
      await canvas.scene.updateEmbeddedDocuments("Token", updates);
    });

  await cross("update Token", narrow, () => remove(gm2, tokenOf(UUID.orc)));
  expect(angles()).toEqual(before);
});

test("a write that fails with nothing deleted is reported, and made on reloading", async ({ table }) => {
  table.expectError(/the write broke/);
  const gm = await table.join("gm");
  await gm.evaluate((uuid) => {
    fromUuidSync(uuid).createEmbeddedDocuments = () => Promise.reject(new Error("the write broke"));
  }, UUID.anfalor);
  const card = cardWithId(gm, await dealDamage(gm, UUID.anfalor, CUT));
  await expect(notifications(gm, "error")).toContainText("couldn't finish applying a card");
  expect(await woundsOf(gm, UUID.anfalor)).toEqual([]);

  await table.reload(gm);
  await expectStanding(card, "applied");
  expect(await woundsOf(gm, UUID.anfalor)).toHaveLength(1);
});
