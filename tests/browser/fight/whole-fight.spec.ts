import { cardOfKind, expectStatuses, faceOff, undoAll } from "../support/fight.ts";
import type { Page } from "@playwright/test";
import { nextDice } from "../areas/helpers.ts";
import { createItem } from "../magic/helpers.ts";
import { expectAt } from "../moving/helpers.ts";
import { expectEnding, offers, reactions, take } from "../reactions/helpers.ts";
import { expectTurn, roundNumber } from "../rounds/helpers.ts";
import { act, actorUuid, expectOff, startFight } from "../support/bar.ts";
import { chooseDefence, configure, expectStanding, lastCard, step, updateItem, UUID } from "../support/cards.ts";
import { giveItems, itemField } from "../support/items.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { openTab } from "../support/ui.ts";
import { applied, complete } from "../tools/helpers.ts";

/** Every model as it is stored, where it stands, and the state that follows. */
const models = (page: Page) =>
  page.evaluate(() =>
    canvas.scene.tokens.map(({ actor, _source: { x, y, rotation } }) => {
      const { system, items, effects } = actor.toObject();
      const owned = Object.fromEntries(items.map(({ _id, name, system }) => [_id, { name, system }]));
      return { x, y, rotation, system, owned, effects, state: actor.model.state };
    }),
  );

test("three against three, from ambush to rout, and undone from the last card to the first", async ({ table }) => {
  test.setTimeout(300_000);
  const tokens = layOut(table, {
    tokens: [
      {
        actor: "anphar",
        x: 12,
        y: 8,
        facing: 270,
        system: { attributes: { agilidade: 8, forca: 5, intelecto: 7, porte: 6, percepcao: 8 } },
      },
      { actor: "anfalor", x: 12, y: 14, facing: 270 },
      { actor: "goblin", name: "Maga", x: 12, y: 20, facing: 270, token: { disposition: 1 } },
      { actor: "orc", x: 26, y: 8, facing: 90, system: { defence: "never" } },
      { actor: "goblin", x: 26, y: 14, facing: 90 },
      { actor: "goblin", name: "Imp", x: 26, y: 20, facing: 90 },
    ],
  });
  const [, , maga, orc, goblin, imp] = tokens.map(actorUuid);
  const gm = await table.join("gm");
  const knight = await table.join("player");
  const archer = await table.join("player2", { lang: "pt-BR" });
  await configure(gm, { reactionSeconds: 300 });
  await giveItems(gm, UUID.anphar, {
    arco: { equipped: true, damage: 0 },
    flechas: {},
    "combate-armado-perfuracao": {},
  });
  await updateItem(gm, UUID.anphar, "adaga", { "system.damage": 4 });
  await updateItem(gm, UUID.anfalor, "espada-longa", { "system.damage": 8 });
  const bolt = `spell-${await createItem(gm, "spell", "Fire bolt", { mana: 3, damageBonus: 14 }, maga)}`;
  await table.settle();
  const before = await models(gm);

  const play = async (page: Page, id: string, ...dice: number[]) => {
    await nextDice(page, ...dice);
    return applied(page, () => act(page, id));
  };
  const endTurn = async (page: Page, next: string) => {
    await act(page, "endTurn");
    for (const seat of [gm, knight]) await expectTurn(seat, next);
    await table.settle();
  };
  const pass = async (name: string, next: string) => {
    await faceOff(gm, name);
    await endTurn(gm, next);
  };

  await test.step("round 1: the ambush, a charge met by an arrow, and a grapple", async () => {
    await startFight(table, gm, ["Orc", "Anfalor", "Anphar", "Goblin", "Imp", "Maga"]);
    await (await openTab(gm, "combat")).locator(".ultenor-ambush-button").click();
    await expectStanding(await complete(gm, { who: "hostile" }), "applied");
    for (const foe of [orc, goblin, imp]) await expectStatuses(knight, foe, ["surprised"]);
    await faceOff(knight, "Anfalor", "Goblin");
    await expectOff(knight, "charge", "It is not Anfalor's turn. Orc is acting.");

    await faceOff(gm, "Orc", "Anphar");
    await play(gm, "charge");
    await expect(offers(archer)).toHaveCount(1);
    await expectAt(table, tokens[3], 26, 8);
    await nextDice(archer, 3, 3, 5);
    await take(offers(archer));
    await expectStanding(reactions(archer), "applied");
    await expectEnding(offers(gm), "Reacted");
    await expectAt(table, tokens[3], 14.5, 8);
    expect(await itemField(gm, UUID.anphar, "flechas", "quantity")).toBe(19);
    await endTurn(gm, "Anfalor");

    await play(knight, "charge");
    await expectAt(table, tokens[1], 23.5, 14);
    await play(knight, "grapple", 1, 1, 1, 5, 5);
    await expectStatuses(archer, goblin, ["surprised", "held"]);
    await endTurn(knight, "Anphar");

    await faceOff(archer, "Anphar", "Orc");
    await act(archer, "useObject");
    await expectStanding(await complete(archer, { hand: "primary" }), "applied");
    await endTurn(archer, "Goblin");
    await pass("Goblin", "Imp");
    await pass("Imp", "Maga");
    await pass("Maga", "Orc");
  });

  await test.step("round 2: a blow is blocked, the held goblin dies, and the wounded orc's courage fails", async () => {
    await expectStatuses(knight, orc, []);
    await faceOff(gm, "Orc", "Anphar");
    await nextDice(gm, 2, 2);
    await act(gm, "attack");
    await expectStanding(lastCard(archer), "declared");
    await nextDice(archer, 5, 5);
    await chooseDefence(lastCard(archer), "roll");
    await expectStanding(lastCard(gm), "applied");
    await expect(step(lastCard(gm), "attack")).toContainText("Miss");
    await endTurn(gm, "Anfalor");

    await play(knight, "brutalise", 5, 5, 6);
    await expectStatuses(archer, goblin, ["dead"]);
    await expectStatuses(archer, UUID.anfalor, []);
    await endTurn(knight, "Anphar");

    await play(archer, "attack", 4, 4, 5);
    // The dead goblin is skipped.
    await endTurn(archer, "Imp");
    await pass("Imp", "Maga");
    await nextDice(gm, 1, 2);
    await pass("Maga", "Orc");
    await expect((await cardOfKind(knight, "courage")).locator(".ultenor-verdict")).toHaveText(["Routed"]);
  });

  await test.step("round 3: the orc can only flee, and a spell kills the last goblin", async () => {
    expect(await roundNumber(gm)).toBe(3);
    await faceOff(gm, "Orc", "Anphar");
    await expectOff(gm, "attack", "Orc's courage has failed");
    await play(gm, "disengage");
    await expect(offers(gm)).toHaveCount(1);
    await endTurn(gm, "Anfalor");
    await endTurn(knight, "Anphar");
    await endTurn(archer, "Imp");
    await pass("Imp", "Maga");
    await faceOff(gm, "Maga", "Imp");
    await play(gm, bolt, 5, 5, 6);
    await expectStatuses(knight, imp, ["dead"]);
  });

  await table.settle();
  const after = await models(gm);
  for (const [index, model] of after.entries()) expect(model, tokens[index].name).not.toEqual(before[index]);
  await undoAll(gm);
  await table.settle();
  for (const page of [gm, knight, archer]) await expect.poll(() => models(page)).toEqual(before);
});
