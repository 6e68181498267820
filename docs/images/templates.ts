/** One contact sheet of every template, each cropped from a player's canvas while it is being aimed. */
import { clickAt, pointAt, takeTemplate } from "../../tests/browser/areas/helpers.ts";
import { layOut, screenPoint } from "../../tests/browser/support/table-setup.ts";
import type { Table } from "../../tests/browser/support/table.ts";

const EAST = [[34, 17.5]];
const reaches = (kind: string) => ["1", "2", "3"].map((reach) => ({ fields: { kind, reach }, points: EAST }));

/** All but the last point are clicked. */
const SHOTS: { fields: Record<string, string | boolean>; points: number[][] }[] = [
  ...["gota", "gotaGigante", "cone", "nuvem"].map((kind) => ({ fields: { kind }, points: EAST })),
  ...reaches("leque"),
  ...reaches("meiaLua"),
  { fields: { kind: "small" }, points: [[22, 15.5]] },
  { fields: { kind: "large" }, points: [[22, 15.5]] },
  { fields: { kind: "small", centred: true }, points: EAST },
  { fields: { kind: "large", centred: true }, points: EAST },
  {
    fields: { kind: "tempestade" },
    points: [
      [17, 9],
      [30, 8],
      [42, 12],
      [36, 24],
      [20, 26],
    ],
  },
];

const goblins = [
  [9.5, 15.5],
  [21, 16],
  [31, 21],
  [26, 8],
  [42, 16],
].map(([x, y]) => ({ actor: "goblin", x, y, facing: 90 }));

export async function captureTemplates(table: Table) {
  layOut(table, {
    tokens: [{ actor: "anfalor", x: 5, y: 17.5, facing: 270 }, { actor: "anphar", x: 24.5, y: 18 }, ...goblins],
  });
  const player = await table.join("player", { rough: false });
  await player.evaluate(() => canvas.pan({ x: 1000, y: 700, scale: 0.4 }));
  const [from, to] = [await screenPoint(player, { x: 0, y: 0 }), await screenPoint(player, { x: 50, y: 35 })];
  const clip = { ...from, width: to.x - from.x, height: to.y - from.y };

  const figures = [];
  for (const { fields, points } of SHOTS) {
    // The longest reaches are taller than the map.
    const tall = fields.reach === "3" || (fields.kind === "meiaLua" && fields.reach === "2");
    await player.evaluate((scale) => canvas.pan({ scale }), tall ? 0.21 : 0.4);
    await takeTemplate(player, fields);
    for (const [x, y] of points.slice(0, -1)) await clickAt(player, x, y);
    await pointAt(player, ...(points.at(-1) as [number, number]));
    const name = await player.locator(".ultenor-placing-title").textContent();
    const crop = await player.screenshot({
      clip,
      style: "body * { visibility: hidden } canvas { visibility: visible }",
    });
    const caption = `${name.replace(" 5/5", "")}${fields.centred ? ", centred" : ""}`;
    figures.push(`<figure><img src="data:image/png;base64,${crop.toString("base64")}">${caption}</figure>`);
    await player.keyboard.press("Escape");
  }

  const sheet = await player.context().browser().newPage();
  await sheet.setContent(`<style>
    body { display: grid; grid-template-columns: repeat(3, 380px); gap: 8px; width: max-content; margin: 0; padding: 8px }
    figure { margin: 0; font: 15px sans-serif; text-align: center }
    img { display: block; width: 100%; margin-bottom: 3px }
  </style>${figures.join("")}`);
  await sheet.locator("body").screenshot({ path: "docs/images/templates.jpg", quality: 88 });
}
