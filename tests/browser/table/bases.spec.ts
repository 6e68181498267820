import { ANFALOR, field, openActor, ORC, type } from "../sheets/helpers.ts";
import { demoScene, layOut, storedPlace } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { closeWindow, notifications, openSettings, setSetting } from "../support/ui.ts";
import { clickAt, drawnSize, frames, pointAt, readout, ringLabels, tableWrites } from "./helpers.ts";

const PAIR = [
  { actor: "anfalor", x: 20, y: 15 },
  { actor: "orc", x: 35, y: 15 },
];

async function showField(sheet, path: string) {
  const panel = sheet.getByRole("tabpanel", { includeHidden: true }).filter({ has: field(sheet.page(), path) });
  if (await panel.count()) await sheet.locator(`[aria-controls="${await panel.getAttribute("id")}"]`).click();
  return field(sheet, path);
}

test("a base follows its size or its own diameter about its centre, and its sight follows the sheet", async ({
  table,
}) => {
  const [anfalor, orc] = layOut(table, { tokens: PAIR });
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const sheet = await openActor(player, ANFALOR);
  const diameter = await showField(sheet, "diameter");
  await field(sheet, "size").selectOption("enorme");
  await expect(diameter).toHaveAttribute("placeholder", "7.5");
  await expect.poll(() => anfalor.width).toBe(3);
  await expect.poll(() => drawnSize(gm, anfalor._id)).toEqual([7.5, 7.5]);

  await type(diameter, "3,2");
  await expect.poll(() => anfalor.width).toBe(1.5);
  await expect.poll(() => drawnSize(player, anfalor._id)).toEqual([3.2, 3.2]);
  // The width stays as it is, so only the actor tells of this change.
  await type(diameter, "3.6");
  await expect.poll(() => drawnSize(gm, anfalor._id)).toEqual([3.6, 3.6]);
  expect(storedPlace(table, anfalor._id)).toMatchObject({ x: 20, y: 15 });
  await type(diameter, "0");
  await expect(notifications(player, "warning")).toContainText("must be from 0.1 to");

  await type(field(sheet, "vision.angle"), "360");
  await expect.poll(() => anfalor.sight).toMatchObject({ angle: 360, range: 60 });
  await setSetting(gm, "ultenor.tokenSight", false);
  await type(field(sheet, "vision.range"), "20");
  await table.settle();
  expect(anfalor.sight.range).toBe(60);

  // An unlinked token follows the creature that it is based on.
  await type(await showField(await openActor(gm, ORC), "diameter"), "1");
  await expect.poll(() => drawnSize(player, orc._id)).toEqual([1, 1]);
  expect(storedPlace(table, orc._id)).toMatchObject({ x: 35, y: 15 });
});

test("a new token is round, upright and of its size, and a base of no size says so", async ({ table }) => {
  layOut(table, { tokens: [PAIR[0]] });
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const giant = await Actor.create({ name: "Giant", type: "creature", system: { size: "imenso" } });
    const token = await giant.getTokenDocument({ x: 1350, y: 550 });
    await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
  });
  await table.settle();
  const giant = demoScene(table).tokens[1];
  expect(giant).toMatchObject({ width: 4, height: 4, shape: 0, lockRotation: true, sight: { angle: 180, range: 60 } });
  expect(storedPlace(table, giant._id)).toMatchObject({ x: 35, y: 15 });
  expect(tableWrites(table).filter(({ action }) => action === "update")).toEqual([]);

  // No sheet takes a 0, but a module can prepare one.
  await gm.evaluate(() => void (canvas.scene.tokens.contents[1].actor.system.diameter = 0));
  await clickAt(gm, 20, 15);
  await pointAt(gm, 35, 15);
  await expect(readout(gm)).toContainText("The base of Giant is 0 cm across");
});

test("a model turns by its handle and by keys, as well as by the wheel", async ({ table }) => {
  const [anfalor, orc] = layOut(table, { tokens: [PAIR[0], { actor: "orc", x: 20, y: 17.5 }] });
  const player = await table.join("player");
  const shown = () => player.evaluate((id) => canvas.tokens.get(id).facing, anfalor._id);
  const expectFacing = async (degrees: number) => {
    await expect.poll(() => anfalor.rotation).toBe(degrees);
    await table.settle();
  };
  await player.keyboard.press(".");
  await clickAt(player, 20, 15);

  // The handle lies over the orc, which takes no notice.
  await pointAt(player, 20, 16.7);
  await player.mouse.down();
  await pointAt(player, 11, 15);
  await expect.poll(shown).toBe(90);
  expect(tableWrites(table)).toEqual([]);
  await player.keyboard.press("Escape");
  await player.mouse.up();
  await expect.poll(shown).toBe(0);

  await pointAt(player, 20, 16.7);
  await player.mouse.down();
  await pointAt(player, 11, 27);
  await player.mouse.up();
  await expectFacing(37);
  expect(tableWrites(table)).toHaveLength(1);

  await player.keyboard.press(".");
  await expectFacing(52);
  for (const key of [",", ",", ",", ",", "Shift+Comma"]) await player.keyboard.press(key);
  await expectFacing(351);

  await player.keyboard.down("Control");
  await player.mouse.wheel(0, 100);
  await player.keyboard.up("Control");
  await expectFacing(0);

  await pointAt(player, 20, 16.7);
  await player.mouse.down();
  await player.keyboard.down("Shift");
  await pointAt(player, 30, 14);
  await player.mouse.up();
  await player.keyboard.up("Shift");
  await expectFacing(270);

  await player.locator("#chat-message").press(".");
  await table.settle();
  await frames(player);
  expect(storedPlace(table, anfalor._id)).toEqual({ x: 20, y: 15, facing: 270 });
  expect(storedPlace(table, orc._id)).toEqual({ x: 20, y: 17.5, facing: 0 });
  expect(await player.evaluate((id) => canvas.tokens.get(id).mesh.angle, anfalor._id)).toBe(0);
});

test("the menu of lengths takes either notation, names a bad field, and reaches every client", async ({ table }) => {
  const [anfalor] = layOut(table, { tokens: PAIR });
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await clickAt(player, 20, 15);
  const settings = await openSettings(gm);
  const open = () => settings.locator('[data-key="ultenor.tableFigures"]').click();
  const menu = gm.locator(".ultenor-figures");
  const save = async (typed: Record<string, string>) => {
    for (const [name, text] of Object.entries(typed)) await menu.locator(`[name="${name}"]`).fill(text);
    await menu.locator('[type="submit"]').click();
  };
  const stored = () => gm.evaluate(() => game.settings.get("ultenor", "tableFigures"));

  await open();
  await save({ medio: "3,2", taxa: "12.5 cm", chargeFactor: "1,5", small: "0" });
  await expect(menu.locator(".ultenor-problem")).toHaveText("Small marker must be from 0.1 to 500, not “0”.");
  expect(tableWrites(table)).toEqual([]);
  await save({ small: "8" });
  await expect(menu).toHaveCount(0);
  expect(await stored()).toEqual({ medio: 3.2, taxa: 12.5, chargeFactor: 1.5, small: 8 });
  await expect.poll(() => drawnSize(player, anfalor._id)).toEqual([3.2, 3.2]);
  await expect
    .poll(() => ringLabels(player))
    .toEqual({ "Zona de Controle 5 cm": 6.6, "Taxa 12.5 cm": 14.1, "Charge 18.75 cm": 20.35 });

  await open();
  await expect(menu.locator('[name="medio"]')).toHaveValue("3.2");
  await save({ medio: "", taxa: " ", chargeFactor: "2" });
  await expect.poll(stored).toEqual({ small: 8 });
  await closeWindow(settings);
  await expect.poll(() => drawnSize(player, anfalor._id)).toEqual([2.5, 2.5]);
});

test("a token that doesn't fit its actor is fitted as soon as a GM connects", async ({ table }) => {
  layOut(table, { tokens: [{ actor: "orc", x: 20, y: 15, system: { size: "grande" } }] });
  await table.join("gm");
  await expect.poll(() => demoScene(table).tokens[0].width).toBe(2);
});
