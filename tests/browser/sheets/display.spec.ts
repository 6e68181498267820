import type { Locator, Page } from "@playwright/test";
import axe from "axe-core";
import { readLanguage } from "../../../tools/build/system.ts";
import { expect, test } from "../support/test.ts";
import { closeWindow } from "../support/ui.ts";
import {
  ANFALOR,
  BATTERED,
  field,
  figure,
  give,
  itemSheet,
  openActor,
  ORC,
  row,
  showPage,
  stored,
  storedItem,
  timedModifier,
  type,
} from "./helpers.ts";

const PAGES = ["combat", "skills", "wounds", "gear", "traits", "notes"];
const ITEM_TYPES = ["skill", "weapon", "armour", "gear", "trait", "wound", "condition"];

/** Shows each page of a wounded character's sheet, a creature's, and the sheet of each type of item. */
async function tour(page: Page, look: (sheet: Locator) => Promise<void>) {
  await give(page, BATTERED);
  const character = await openActor(page, ANFALOR);
  for (const name of PAGES) {
    await showPage(character, name);
    await look(character);
  }
  await closeWindow(character);
  const creature = await openActor(page, ORC);
  await creature.locator("summary").last().click();
  await look(creature);
  await closeWindow(creature);
  for (const type of ITEM_TYPES) {
    await page.evaluate(
      async ([id, type]) => void (await game.actors.get(id).itemTypes[type][0].sheet.render({ force: true })),
      [ANFALOR, type],
    );
    await look(itemSheet(page));
    await closeWindow(itemSheet(page));
  }
}

for (const [theme, lang, other] of [
  ["light", "en", "pt-BR"],
  ["dark", "pt-BR", "en"],
] as const) {
  test(`every sheet is in ${lang} alone, and passes axe in both themes on a ${theme} page`, async ({ table }) => {
    const gm = await table.join("gm", { theme, lang });
    await gm.evaluate(axe.source);
    const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
    const wordsOf = async (language: string) =>
      new Set(Object.values(await readLanguage(language)).flatMap((text) => wordsIn(text.replace(/\{\w+\}/g, ""))));
    const [own, foreign] = [await wordsOf(lang), await wordsOf(other)];

    await tour(gm, async (sheet) => {
      const text = await sheet.evaluate((window) => {
        const labels = [...window.querySelectorAll(".window-content *")].flatMap((element) =>
          ["aria-label", "aria-description", "alt", "title", "placeholder", "data-tooltip-text"].map((name) =>
            element.getAttribute(name),
          ),
        );
        return [window.querySelector(".window-content").innerText, ...labels].join(" ");
      });
      expect(text).not.toMatch(/ULTENOR\.|TYPES\.|\{\w+\}|undefined|NaN|\[object|\b(null|false)\b/);
      expect(wordsIn(text).filter((word) => foreign.has(word) && !own.has(word))).toEqual([]);

      const violations = await sheet.evaluate(async (window) => {
        const found = [];
        for (const own of ["theme-light", "theme-dark"]) {
          window.classList.add("themed", own);
          // The markup is the same in both, so the second pass needs only the colours.
          const options = { resultTypes: ["violations"], ...(own === "theme-dark" && { runOnly: ["color-contrast"] }) };
          const { violations } = await globalThis.axe.run(window.querySelector(".window-content"), options);
          found.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${own} ${id}: ${html}`)));
          window.classList.remove("themed", own);
        }
        return found;
      });
      expect(violations).toEqual([]);
    });
  });
}

test("an awkward name is shown exactly as it was typed", async ({ table }) => {
  const NAME = `D'Ávila <b>"&"</b>`;
  const gm = await table.join("gm");
  await give(gm, [
    { type: "weapon", name: NAME, system: { durability: { value: 0 } } },
    { type: "trait", name: NAME, system: { kind: "especie", modifiers: [{ target: "taxa", amount: 1 }] } },
    timedModifier(NAME, "forca", 1, 20),
  ]);
  const sheet = await openActor(gm, ANFALOR);
  await type(sheet.locator('[name="name"]'), NAME);
  await expect(sheet.locator(".window-title")).toContainText(NAME);
  await expect(sheet.locator('[name="name"]')).toHaveValue(NAME);
  for (const place of [".ultenor-identity p", ".ultenor-timers", ".ultenor-problem", ".ultenor-fact"]) {
    await expect(sheet.locator(place)).toContainText(NAME);
  }
  await figure(sheet, "taxa").hover();
  await expect(gm.locator("#tooltip")).toContainText(NAME);
  await row(sheet, NAME).locator('[data-action="deleteItem"]').hover();
  await expect(gm.locator("#tooltip")).toHaveText(`Delete ${NAME}`);
  await row(sheet, NAME).locator('[data-action="deleteItem"]').click();
  await expect(gm.locator("dialog.application")).toContainText(`Delete “${NAME}”?`);
});

test("an edit in another language keeps the stock name, and a renamed skill is still found", async ({ table }) => {
  const player = await table.join("player", { lang: "pt-BR" });
  const english = await table.join("gm");
  const [sheet, theirs] = [await openActor(player, ANFALOR), await openActor(english, ANFALOR)];
  const item = itemSheet(player);
  const sword = await storedItem(player, "espada-longa");
  await theirs.getByRole("button", { name: "Open Longsword" }).click();
  await type(field(itemSheet(english), "potencia"), "2");
  await expect(row(sheet, "Espada Longa")).toContainText("Potência 2");
  await sheet.getByRole("button", { name: "Abrir Espada Longa" }).click();
  await type(field(item, "range"), "6,5");
  await expect(row(theirs, "Longsword")).toContainText("6.5 cm");
  await expect(field(item, "range")).toHaveValue("6,5");
  expect((await storedItem(player, "espada-longa")).name).toBe(sword.name);
  await closeWindow(item);

  await showPage(sheet, "skills");
  await row(sheet, "(Corte)", "skill").locator('[data-action="openItem"]').click();
  await type(item.locator('[name="name"]'), "Esgrima");
  await expect(row(theirs, "Longsword")).toContainText("Esgrima");
  await expect(row(theirs, "Longsword").locator(".ultenor-problem")).toHaveCount(0);
  expect((await stored(player)).items.find(({ name }) => name === "Esgrima").system.slug).toBe(sword.system.skill);
});
