import { demoActor, layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { setSetting } from "../support/ui.ts";
import { clickAt, fact, frames, giveBow, pointAt, readout, ringLabels, tableWrites, tool } from "./helpers.ts";

const lengths = (page) => readout(page).locator(".ultenor-lengths strong");

// A token stands on whole pixels. At these sizes both centres do too, once the larger base is fitted.
for (const gridSize of [60, 140]) {
  test(`the gap is the same from either base, at ${gridSize} px a unit`, async ({ table }) => {
    const tokens = [
      { actor: "anfalor", x: 20.25, y: 15.25, facing: 270 },
      { actor: "orc", x: 30.25, y: 15.25, facing: 270, system: { diameter: 6 } },
    ];
    layOut(table, { tokens, gridSize });
    const gm = await table.join("gm");
    await table.settle();
    await clickAt(gm, 20.25, 15.25);
    // Beyond the width to which the token is rounded, but on its base.
    await pointAt(gm, 33.1, 15.25);
    await expect(lengths(gm)).toHaveText(["5.75 cm", "11.75 cm"]);
    await expect(readout(gm).locator("li")).toHaveText([
      "Not adjacent",
      "In sight, with no cover",
      "You are at its rear",
    ]);

    await clickAt(gm, 30.25, 15.25);
    await expect(readout(gm)).toHaveCount(0);
    await pointAt(gm, 20.25, 15.25);
    await expect(lengths(gm)).toHaveText(["5.75 cm", "8.25 cm"]);
    await expect(fact(gm, "sight")).toHaveText("Outside your field of view");
    await expect(fact(gm, "face")).toHaveText("You are at its front");
  });
}

test("height breaks contact and counts toward range, which is shown both ways", async ({ table }) => {
  const [, orc] = layOut(table, {
    tokens: [
      { actor: "anfalor", x: 20, y: 15, facing: 270 },
      { actor: "orc", x: 22.5, y: 15 },
    ],
  });
  giveBow(table, "anfalor", 12);
  const gm = await table.join("gm");
  const raise = (elevation) =>
    gm.evaluate(([id, elevation]) => void canvas.scene.tokens.get(id).update({ elevation }), [orc._id, elevation]);
  await clickAt(gm, 20, 15);
  await pointAt(gm, 22.5, 15);
  await expect(readout(gm).locator("li")).toHaveText([
    "Bases in contact",
    "You are in its Zona de Controle",
    "<b>Bow</b> (12 cm): wholly in range",
    "In sight, with no cover",
    "You are at its right",
  ]);

  await raise(5);
  await expect(fact(gm, "nearness")).toHaveText("Adjacent, not in contact");
  await raise(12);
  await expect(lengths(gm)).toHaveText(["12 cm", "12.26 cm"]);
  await expect(readout(gm)).toContainText("it is 12 cm higher");
  await expect(fact(gm, "nearness")).toHaveText("Not adjacent");
  await expect(fact(gm, "range")).toContainText("its edge is in range");

  await setSetting(gm, "ultenor.wholeBaseInRange", true);
  await pointAt(gm, 22.5, 15);
  await expect(fact(gm, "range")).toContainText("not wholly in range");
  await raise(-13);
  await expect(fact(gm, "range")).toContainText("out of range");
  await expect(readout(gm)).toContainText("it is 13 cm lower");
});

test("walls give cover, open doors and other levels don't, and a hidden token isn't measured", async ({
  table,
  generation,
}) => {
  layOut(table, {
    tokens: [
      { actor: "anfalor", x: 15, y: 15, facing: 270, token: { level: "groundLevel00000" } },
      { actor: "orc", x: 30, y: 15 },
      { actor: "goblin", x: 20, y: 22, token: { hidden: true } },
    ],
    walls: [
      [27, 10, 27, 15.1],
      [27, 15.1, 27, 20, { door: 1, ds: 1 }],
      [25, 10, 25, 20, { sight: 0 }],
    ],
  });
  const gm = await table.join("gm");
  const player = await table.join("player", { lang: "pt-BR" });
  const changeDoor = (changes) =>
    gm.evaluate((changes) => void canvas.scene.walls.contents[1].update(changes), changes);
  await clickAt(player, 15, 15);
  await pointAt(player, 30, 15);
  await expect(fact(player, "sight")).toHaveText("À vista, com cobertura média");
  await expect(lengths(player)).toHaveText(["12,5 cm", "15 cm"]);
  await changeDoor({ ds: 0 });
  await expect(fact(player, "sight")).toHaveText("Fora de vista, com cobertura total");
  if (generation === 14) {
    await changeDoor({ levels: ["upperLevel000000"] });
    await expect(fact(player, "sight")).toHaveText("À vista, com cobertura média");
  }

  await gm.evaluate(() => void canvas.scene.tokens.contents[1].update({ hidden: true }));
  await expect(readout(player)).toHaveCount(0);
  await pointAt(player, 20, 22);
  await frames(player);
  await expect(readout(player)).toHaveCount(0);
});

test("rings show the selected model's reaches, follow its sheet, and can be put away", async ({ table }) => {
  giveBow(table, "anfalor", 18);
  const player = await table.join("player");
  expect(await ringLabels(player)).toEqual({});
  await clickAt(player, 21.25, 17.5);
  await expect
    .poll(() => ringLabels(player))
    .toEqual({
      "Zona de Controle 5 cm": 6.25,
      "Taxa 15 cm": 16.25,
      "Charge 30 cm": 31.25,
      "<b>Bow</b> 18 cm": 19.25,
    });

  await player.evaluate(async (id) => {
    const actor = game.actors.get(id);
    await actor.update({ "system.taxa": 7.5, "system.size": "grande" });
    await actor.items.getName("<b>Bow</b>").update({ "system.equipped": false });
  }, demoActor(table, "anfalor")._id);
  await expect
    .poll(() => ringLabels(player))
    .toEqual({ "Zona de Controle 5 cm": 7.5, "Taxa 7.5 cm": 10, "Charge 15 cm": 17.5 });

  await tool(player, "rings").click();
  await expect.poll(() => ringLabels(player)).toEqual({});
  await table.reload(player);
  await expect(tool(player, "rings")).toHaveAttribute("aria-pressed", "false");
});

test("fifty tokens moving are one recalculation, and nothing moving is none", async ({ table }) => {
  const crowd = Array.from({ length: 50 }, (_, index) => ({
    actor: "goblin",
    x: 20 + 3 * (index % 10),
    y: 10 + 3 * Math.floor(index / 10),
  }));
  layOut(table, { tokens: [{ actor: "anfalor", x: 12, y: 10 }, ...crowd] });
  const gm = await table.join("gm");
  await clickAt(gm, 12, 10);
  await pointAt(gm, 20, 10);
  await expect(lengths(gm).first()).toHaveText("5.5 cm");
  await table.settle();
  await gm.evaluate(() => {
    globalThis.measured = 0;
    Hooks.on("ultenor.measured", () => globalThis.measured++);
  });
  const measured = async () => {
    await table.settle();
    await frames(gm, 6);
    return gm.evaluate(() => globalThis.measured);
  };

  // Neither the pointer, nor the view, nor a token being drawn again moves anything.
  await pointAt(gm, 20.3, 10.3);
  await gm.evaluate(() => {
    canvas.pan({ scale: canvas.stage.scale.x * 1.01 });
    for (const token of canvas.tokens.placeables) token.refresh();
  });
  expect(await measured()).toBe(0);

  await gm.evaluate(async () => {
    const moves = canvas.scene.tokens.contents.slice(1).map(({ id, x }) => ({ _id: id, x: x + 20 }));
    await canvas.scene.updateEmbeddedDocuments("Token", moves);
  });
  await expect(lengths(gm).first()).toHaveText("6 cm");
  expect(await measured()).toBe(1);
  expect(tableWrites(table)).toHaveLength(1);
});
