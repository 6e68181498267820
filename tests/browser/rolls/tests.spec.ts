import type { Locator } from "@playwright/test";
import { selectToken, targetToken } from "../support/canvas.ts";
import { cardButton, cards, configure, stepDice, stepValue, updateActor, UUID } from "../support/cards.ts";
import { expect, scriptDice, test, unrolledDice } from "../support/test.ts";
import { notifications } from "../support/ui.ts";
import { advance, cardOf, closeForm, complete, fill, form, hurt, openTool, sheetOf, submit } from "../tools/helpers.ts";

const setUp = (sheet: Locator, stat: string) =>
  sheet.locator(`[data-stat="${stat}"] [data-action="rollStatDialog"]`).click();
const verdict = (card: Locator) => card.locator(".ultenor-verdict");

async function expectNeeded(sheet: Locator, stat: string, needed: number, values = {}) {
  const page = sheet.page();
  await setUp(sheet, stat);
  await fill(page, values);
  await expect(form(page).locator(".ultenor-sum dd").last()).toHaveText(`${needed}+`);
  await closeForm(page);
}

test("open, set and contested tests, with degrees", async ({ table }) => {
  const gm = await table.join("gm");
  await targetToken(gm, "Orc");
  const sheet = await sheetOf(gm, UUID.anfalor);
  const roll = async (faces: number[], values: Record<string, string | number>) => {
    await scriptDice(gm, faces);
    await setUp(sheet, "intelecto");
    return complete(gm, values);
  };

  const open = await roll([4, 5], { difficulty: "open" });
  await expect(stepValue(open, "beats")).toHaveText("9");
  await expect(verdict(open)).toHaveCount(0);
  for (const [faces, values, needed, degree] of [
    [[3, 4], { difficulty: "dificil" }, "7+", "Success"],
    [[3, 3], { difficulty: "dificil" }, "7+", "Failure"],
    [[1, 1], { difficulty: "facil" }, "3+", "Total failure"],
    [[6, 4], { difficulty: "typed", typed: 6, bonus: "+2" }, "4+", "Sucesso Absoluto"],
  ] as const) {
    const card = await roll([...faces], values);
    await expect(stepValue(card, "needed")).toHaveText(needed);
    await expect(verdict(card)).toHaveText(degree);
  }

  await configure(gm, { ndDificil: 8 });
  await setUp(sheet, "intelecto");
  await fill(gm, { difficulty: "dificil" });
  await expect(form(gm).locator("option:checked").first()).toHaveText("ND Difícil (8)");
  await expect(form(gm).locator(".ultenor-odds td")).toContainText(/^4(1\.7|2)\s?%/);
  await closeForm(gm);

  const contested = await roll([5, 4, 6, 2], { difficulty: "contested", opposed: "percepcao" });
  await expect(stepDice(contested, "opposing")).toHaveText(["5", "4"]);
  await expect(stepValue(contested, "needed")).toHaveText("9+");
  await expect(verdict(contested)).toHaveText("Failure");
});

test("wounds lower tests, and scars only where looks matter", async ({ table }) => {
  const gm = await table.join("gm");
  // At Moderado, an unhurt Anphar needs 11 less the attribute.
  let sheet = await sheetOf(gm, UUID.anphar);
  await hurt(gm, UUID.anphar, "slashing", "head", 3);
  await hurt(gm, UUID.anphar, "slashing", "leftLeg", 2);
  await expectNeeded(sheet, "forca", 5 + 3);
  await advance(gm, 40);
  await expectNeeded(sheet, "forca", 5 + 2);

  sheet = await sheetOf(gm, UUID.anfalor);
  await hurt(gm, UUID.anfalor, "slashing", "head", 8);
  await expectNeeded(sheet, "agilidade", 3 + 4);
  await expectNeeded(sheet, "intelecto", 5 + 5);
  await expectNeeded(sheet, "vigor", 6);

  await updateActor(gm, UUID.orc, { "system.attributes": { agilidade: 9, intelecto: 9, porte: 9, percepcao: 9 } });
  await scriptDice(gm, [1]);
  await hurt(gm, UUID.orc, "piercing", "head", 11);
  sheet = await sheetOf(gm, UUID.orc);
  await sheet.locator('[data-stat="porte"] [data-action="rollStat"]').click();
  await expect(notifications(gm, "warning")).toContainText("Orc is knocked out.");
  await advance(gm, 30);
  await expectNeeded(sheet, "porte", 2 + 6);
  await expectNeeded(sheet, "porte", 2 + 6 + 3, { looks: true });
});

test("the GM asks for a test, and a player's fast clicks roll it once", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player");
  await openTool(gm, "request");
  await fill(gm, { asked0: false, asked1: false });
  await submit(gm);
  await expect(form(gm).getByRole("alert")).toHaveText("Tick at least one character to ask.");
  await fill(gm, { asked0: true, asked1: true, subject: "skill:combate-armado-corte", difficulty: "muitoDificil" });
  const request = await cardOf(gm, () => form(gm).locator('button[type="submit"]').dblclick());
  const row = (name: string) => request.locator(".ultenor-asked").filter({ hasText: name });

  await scriptDice(player, [2, 3, 5]);
  await cardButton(cards(player).first(), "answerRequest").evaluate(async (button: HTMLElement) => {
    for (let clicks = 0; clicks < 5; clicks++) {
      button.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expect(verdict(row("Anfalor"))).toHaveText("Success");
  await expect(cardButton(cards(player).first(), "answerRequest")).toHaveCount(0);

  // Anphar lacks the skill, so rolls its attribute with no rank.
  await scriptDice(gm, [2, 3]);
  await cardButton(row("Anphar"), "answerRequest").click();
  await expect(verdict(row("Anphar"))).toHaveText("Failure");
  await table.settle();
  await expect(cards(gm)).toHaveCount(3);
  expect(await unrolledDice(player)).toEqual([]);

  await selectToken(gm, "Orc");
  await openTool(gm, "request");
  await complete(gm);
  await table.settle();
  await expect(cards(player), "a request of NPCs alone is the GM's").toHaveCount(3);
});
