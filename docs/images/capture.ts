/** `npm run screenshots`: plays a few blows in the sandbox, and saves the manual's pictures beside this file. */
import { startFight } from "../../tests/browser/support/bar.ts";
import { dealDamage, UUID } from "../../tests/browser/support/cards.ts";
import { scriptDice } from "../../tests/browser/support/dice.ts";
import { layOut, screenPoint } from "../../tests/browser/support/table-setup.ts";
import type { Table } from "../../tests/browser/support/table.ts";
import { openTab } from "../../tests/browser/support/ui.ts";
import { withTable } from "../../tests/browser/support/with-table.ts";
import "../../tools/build.ts";
import { captureTemplates } from "./templates.ts";

const ORC = "orcToken00000000";
const SWORD = '.ultenor-sheet [data-list="weapon"] [data-item-id] .ultenor-use';
/** Verde and amarela each roll a die again, and the blow lands on the left leg. The rest are for the wound. */
const FACES = [2, 1, 1, 5, 1, 3, 3, 3, 3];

async function capture(table: Table, lang: "en" | "pt-BR", theme: "light" | "dark") {
  const gm = await table.join("gm", { rough: false });
  const player = await table.join("player", { rough: false, lang, theme });
  const path = (name: string) => `docs/images/${name}.${lang}.png`;
  await gm.evaluate(
    async (orc) => void (await canvas.tokens.get(orc).actor.update({ system: { defence: "never" } })),
    ORC,
  );
  await player.setViewportSize({ width: 1600, height: 900 });
  await player.evaluate(async (orc) => {
    canvas.tokens.get(orc).setTarget();
    await game.user.character.sheet.render({ force: true });
    game.user.character.sheet.setPosition({ left: 8, top: 8 });
    canvas.pan({ x: 450, y: 700, scale: 1 });
  }, ORC);

  await player
    .locator(SWORD)
    .first()
    .click({ modifiers: ["Shift"] });
  const dialog = player.locator(".ultenor-dialog");
  await dialog.locator("table").waitFor();
  await dialog.screenshot({ path: path("odds") });

  await scriptDice(player, FACES);
  await dialog.locator('button[type="submit"]').click();
  await dialog.waitFor({ state: "detached" });
  await player.mouse.move(0, 0);
  await table.settle();
  await player.screenshot({ path: path("blow") });
}

async function captureMeasuring(table: Table) {
  const [archer, goblin] = [
    { x: 24, y: 17 },
    { x: 12.6, y: 27.2 },
  ];
  const tokens = [
    { actor: "anfalor", ...archer, facing: 50 },
    { actor: "goblin", ...goblin, facing: 200 },
    { actor: "orc", x: 33, y: 22, facing: 120, system: { size: "grande" } },
  ];
  layOut(table, {
    tokens,
    walls: [
      [14, 26, 15.5, 29.75],
      [15.5, 29.75, 22.5, 29.25],
    ],
  });
  const gm = await table.join("gm", { rough: false });
  const [from, to] = [await screenPoint(gm, archer), await screenPoint(gm, goblin)];
  await gm.mouse.click(from.x, from.y);
  await gm.mouse.move(to.x, to.y);
  await gm.locator(".ultenor-readout").waitFor();
  await table.settle();
  await gm
    .locator("#board")
    .screenshot({ path: "docs/images/table.png", style: "#players, #hotbar { visibility: hidden }" });
}

async function captureFight(table: Table, lang: "en" | "pt-BR", theme: "light" | "dark") {
  const gm = await table.join("gm", { rough: false, lang, theme });
  await startFight(table, gm, ["Anfalor", "Orc", "Anphar"]);
  await scriptDice(gm, FACES);
  await dealDamage(gm, UUID.orc, { type: "piercing", location: "torso", amount: 5 });
  await gm.evaluate((orc) => {
    canvas.tokens.placeables.find(({ name }) => name === "Anfalor").control();
    canvas.tokens.get(orc).setTarget();
  }, ORC);
  await openTab(gm, "combat");
  await table.settle();
  await gm.screenshot({ path: `docs/images/fight.${lang}.png` });
}

await withTable(14, (table) => captureFight(table, "en", "light"));
await withTable(14, (table) => captureFight(table, "pt-BR", "dark"));
await withTable(14, captureMeasuring);
await withTable(14, (table) => capture(table, "en", "light"));
await withTable(14, (table) => capture(table, "pt-BR", "dark"));
await withTable(14, captureTemplates);
