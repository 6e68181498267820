import { tokenPoint } from "../support/canvas.ts";
import { configure, dealDamage, updateActor } from "../support/cards.ts";
import { cardWithId, cardsOfKind, expectStatuses, faceOff, nextCard, undo } from "../support/fight.ts";
import { expect, test } from "../support/test.ts";
import { closeCovered } from "../support/ui.ts";
import { showPage } from "../sheets/helpers.ts";
import { advance, command, expectIcons, sheetOf } from "../tools/helpers.ts";
import { brawl, play, snapshot } from "./helpers.ts";

const PIN = [2, 2];
/** It faints after 6 rounds, and dies after 3. */
const CHOKE = [2, 2, 5, 5, 6, 6];

async function holding(table, id = "pin", dice = PIN) {
  const cast = brawl(table);
  const gm = await table.join("gm");
  const before = await snapshot(gm, cast.anfalor, cast.orc);
  await faceOff(gm, "Anfalor", "Orc");
  return { ...cast, gm, before, hold: await play(gm, id, dice) };
}

const toggle = (gm, uuid, status) =>
  gm.evaluate(async ([uuid, status]) => void (await fromUuidSync(uuid).toggleStatusEffect(status)), [uuid, status]);

const shift = (gm, { _id }, pixels) =>
  gm.evaluate(
    async ([id, pixels]) => {
      const token = canvas.scene.tokens.get(id);
      await token.update({ x: token._source.x + pixels });
    },
    [_id, pixels],
  );

test("a holder that can't act loses its grip, once, and undoing it all sets nothing off", async ({ table }) => {
  const { gm, anfalor, orc, before, hold } = await holding(table, "strangle", CHOKE);
  await table.join("gm2");
  const stun = () => nextCard(gm, "condition", () => toggle(gm, anfalor, "stunned"));
  for (const times of [1, 2]) {
    let cause;
    const ended = await nextCard(gm, "holdEnds", async () => (cause = await stun()));
    await expect(ended).toContainText("Anfalor can't act, and loses the grip.");
    await expectIcons(gm, orc, []);
    await undo(gm, ended);
    await table.settle();
    await expectIcons(gm, orc, ["dying", "held", "strangled"]);
    await undo(gm, cause);
    await table.settle();
    expect(await cardsOfKind(gm, "holdEnds")).toHaveLength(times);
  }
  await undo(gm, hold);
  await table.settle();
  expect(await snapshot(gm, anfalor, orc)).toEqual(before);
});

test("a holder that collapses or dies lets go, unless that is switched off", async ({ table }) => {
  const { gm, anfalor, orc } = await holding(table);
  await nextCard(gm, "holdEnds", () => updateActor(gm, anfalor, { "system.resources.fadiga": 6 }));
  await expectIcons(gm, orc, []);
  await updateActor(gm, anfalor, { "system.resources.fadiga": 0 });

  await play(gm, "pin", PIN);
  await configure(gm, { holdsLapse: false });
  await nextCard(gm, "death", () => toggle(gm, anfalor, "dead"));
  await table.settle();
  await expectStatuses(gm, orc, ["held"]);
  await configure(gm, { holdsLapse: true });
  await nextCard(gm, "holdEnds", () => advance(gm, 10));
  await expectIcons(gm, orc, []);
});

test("a blow that kills the victim frees the holder", async ({ table }) => {
  const { gm, anfalor, orc, before, hold } = await holding(table);
  let blow;
  const ended = await nextCard(gm, "holdEnds", async () => {
    blow = cardWithId(gm, await dealDamage(gm, orc, { type: "slashing", location: "head", amount: 20 }));
  });
  await expectIcons(gm, anfalor, []);
  for (const card of [ended, blow, hold]) await undo(gm, card);
  await table.settle();
  expect(await snapshot(gm, anfalor, orc)).toEqual(before);
  expect(await cardsOfKind(gm, "holdEnds")).toHaveLength(1);
});

test("a hold ends when the bases part, or either model is deleted", async ({ table }) => {
  const { gm, anfalor, orc, tokens } = await holding(table);
  await shift(gm, tokens[2], 100);
  await shift(gm, tokens[1], 1);
  await table.settle();
  await expectStatuses(gm, orc, ["held"]);
  await expect(await nextCard(gm, "holdEnds", () => shift(gm, tokens[1], 99))).toContainText("no longer touch");
  await expectIcons(gm, orc, []);
  await expectIcons(gm, anfalor, []);
  await shift(gm, tokens[1], -100);

  await play(gm, "pin", PIN);
  const remove = (uuid) => () => gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);
  const source = await gm.evaluate((id) => canvas.scene.tokens.get(id).toObject(), tokens[1]._id);
  await nextCard(gm, "holdEnds", remove(orc.split(".Actor")[0]));
  await expectIcons(gm, anfalor, []);

  // The orc comes back with its side of a hold that is over.
  await gm.evaluate(
    (source) => canvas.scene.createEmbeddedDocuments("Token", [source], { keepId: true }).then(() => null),
    source,
  );
  await nextCard(gm, "holdEnds", () => advance(gm, 10));
  await faceOff(gm, "Anfalor", "Orc");
  await play(gm, "strangle", CHOKE);
  await expect(await nextCard(gm, "holdEnds", remove(anfalor))).toContainText("no longer in the hold");
  await advance(gm, 3600);
  await expectStatuses(gm, orc, []);
});

test("the GM ends a hold on both models from the token HUD or either sheet, in one card", async ({ table }) => {
  const { gm, anfalor, orc } = await holding(table, "strangle", CHOKE);
  await table.settle();
  const held = await snapshot(gm, anfalor, orc);
  const fromSheet = (uuid) => async () => {
    const sheet = await sheetOf(gm, uuid);
    // A creature's sheet is one page.
    if (uuid === anfalor) await showPage(sheet, "wounds");
    const id = await gm.evaluate((uuid) => fromUuidSync(uuid).itemTypes.condition[0].id, uuid);
    await command(sheet.locator(`[data-item-id="${id}"]`), "removeFact").click();
    await closeCovered(sheet);
  };
  const fromHud = async () => {
    const { x, y } = await tokenPoint(gm, "Orc");
    await gm.mouse.click(x, y, { button: "right" });
    await gm.locator('#token-hud [data-action="togglePalette"]').click();
    await gm.locator('#token-hud [data-status-id="held"]').click();
  };
  for (const [kind, end] of [
    ["endStatus", fromHud],
    ["remove", fromSheet(orc)],
    ["remove", fromSheet(anfalor)],
  ] as const) {
    const card = await nextCard(gm, kind, end);
    await expectIcons(gm, orc, []);
    await expectIcons(gm, anfalor, []);
    await undo(gm, card);
    await table.settle();
    expect(await snapshot(gm, anfalor, orc)).toEqual(held);
  }
  expect(await cardsOfKind(gm, "holdEnds")).toEqual([]);
});
