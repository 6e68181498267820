import type { Locator } from "@playwright/test";
import axe from "axe-core";
import { readLanguage } from "../../../tools/build/system.ts";
import { targetToken } from "../support/canvas.ts";
import { cards, configure, UUID } from "../support/cards.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { answerDialog, closeWindow, openSettings, openTab, typeInChat } from "../support/ui.ts";
import { applied, combatOf, command, complete, fill, form, hurt, openTool, sheetOf, submit } from "./helpers.ts";

const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
const wordsOf = async (language: string) =>
  new Set(Object.values(await readLanguage(language)).flatMap((text) => wordsIn(text.replace(/\{\w+\}/g, ""))));

for (const [theme, lang, other] of [
  ["light", "en", "pt-BR"],
  ["dark", "pt-BR", "en"],
] as const) {
  test(`the tools, their cards, the tracker and the settings, in ${lang} and ${theme}`, async ({ table }) => {
    test.slow();
    const gm = await table.join("gm", { theme, lang });
    await gm.evaluate(axe.source);
    const [own, foreign] = [await wordsOf(lang), await wordsOf(other)];
    /** `ours` picks the text that the system wrote, out of a window of Foundry's. */
    const look = async (part: Locator, ours = part) => {
      await expect(part).toBeVisible();
      const text = (await ours.allTextContents()).join(" ");
      expect(text).toMatch(/\p{L}/u);
      expect(text).not.toMatch(/ULTENOR\.|\{\w+\}|undefined|NaN|\[object|\b(null|false)\b/);
      expect(wordsIn(text).filter((word) => foreign.has(word) && !own.has(word))).toEqual([]);
      const violations = await part.evaluate(async (element) => {
        const { violations } = await globalThis.axe.run(element, { resultTypes: ["violations"] });
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      });
      expect(violations).toEqual([]);
    };

    await targetToken(gm, "Orc");
    await openTool(gm, "harm");
    await fill(gm, { amount: "6,5" });
    await submit(gm);
    await look(form(gm));
    await scriptDice(gm, [2, 1]);
    await complete(gm, { type: "cold", amount: 12 });
    for (const tool of ["condition", "request", "pass"]) {
      await openTool(gm, tool);
      await look(form(gm));
      await complete(gm);
    }

    const sheet = await sheetOf(gm, UUID.anfalor);
    await sheet.locator('[data-stat="porte"] [data-action="rollStatDialog"]').click();
    await expect(form(gm).locator(".ultenor-odds")).toBeVisible();
    await look(form(gm));
    await scriptDice(gm, [3, 4, 6, 5]);
    await complete(gm);
    await applied(gm, () => command(sheet, "stabiliseTarget").click());
    await closeWindow(sheet);
    await configure(gm, { promptAmarela: true });
    await scriptDice(gm, [6, 1, 2, 6, 3, 4]);
    await typeInChat(gm, "/r 2d6pal4");
    await look(gm.locator("dialog.ultenor-dialog"));
    // axe passes this button even when it can't be read.
    const advised = gm.locator('dialog.ultenor-dialog [data-action="reroll"]');
    await expect(advised).toHaveCSS("color", theme === "light" ? "rgb(255, 250, 240)" : "rgb(31, 26, 16)");
    await expect(advised).toHaveCSS("background-color", theme === "light" ? "rgb(124, 45, 30)" : "rgb(227, 181, 101)");
    await answerDialog(gm, "reroll");
    await gm.locator(".dice-total").click();
    await scriptDice(gm, [2, 1]);
    await hurt(gm, UUID.anfalor, "cold", null, 10);
    for (const card of await cards(gm).all()) {
      await card.scrollIntoViewIfNeeded();
      await look(card);
    }

    const combat = await combatOf(gm, "Anfalor", "Anphar", "Orc");
    await combat.begin();
    await look(await openTab(gm, "combat"), gm.locator(".ultenor-combatant > *"));
    const settings = await openSettings(gm);
    await look(settings, settings.locator('.form-group:has([name^="ultenor."])'));
  });
}
