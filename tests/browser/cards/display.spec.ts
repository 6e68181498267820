import type { Locator, Page } from "@playwright/test";
import axe from "axe-core";
import { readLanguage } from "../../../tools/build/system.ts";
import { cardButton, cards, chooseDefence, configure, dealDamage, expectStanding } from "../support/cards.ts";
import { lastCard, pressCard, step, strike, updateActor, updateItem, UUID } from "../support/cards.ts";
import { expect, type Table, test } from "../support/test.ts";
import { chatMessages } from "../support/ui.ts";
import { beginCombat, CLEAVE, expectWarning, giveStock, JAB, passTime, punch } from "./helpers.ts";

/** Leaves a card in each state in the GM's log, and the attack dialog open. */
async function fillLog(table: Table, gm: Page) {
  let count = 0;
  const next = async (standing: string) => {
    const card = cards(gm).nth(count++);
    await expectStanding(card, standing);
    return card;
  };
  await updateItem(gm, UUID.anfalor, "combate-armado-corte", { "system.rank": 5 });
  await strike(gm, { by: UUID.anfalor, target: "Orc", dice: [2, 2, 6, 6, 1, 6, 2, 3, 5, 3] });
  await next("applied");
  await dealDamage(gm, UUID.goblin(), { type: "fire", amount: 20 });
  await pressCard(await next("applied"), "undo");
  await passTime(gm, "hour");
  await next("applied");
  await configure(gm, { confirmWounds: true });
  await punch(gm, "Goblin", [4, 4, 5, 3]);
  await pressCard(await next("unconfirmed"), "dismiss");
  await punch(gm, "Goblin", JAB);
  const stale = await next("unconfirmed");
  await updateActor(gm, UUID.anphar, { "system.attributes.forca": 7 });
  await pressCard(stale, "apply");
  await expectStanding(stale, "refused");
  await punch(gm, "Goblin", JAB);
  await next("unconfirmed");
  await punch(gm, "Anfalor");
  await next("declared");
  await strike(gm, { by: UUID.anfalor, target: "Anphar", dialog: true });
  await expect(gm.locator(".ultenor-odds")).toBeVisible();
  await table.settle();
}

const textOf = (all: Locator) =>
  all.evaluateAll((roots) =>
    roots
      .flatMap((root) => [
        root.innerText,
        ...[...root.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel),
      ])
      .join(" "),
  );

for (const [theme, lang, other] of [
  ["light", "en", "pt-BR"],
  ["dark", "pt-BR", "en"],
] as const) {
  test(`cards and the attack dialog are in ${lang} alone, and pass axe when ${theme}`, async ({ table }) => {
    const gm = await table.join("gm", { theme, lang });
    await fillLog(table, gm);
    // Axe can't judge the contrast of what is scrolled out of sight.
    await gm.setViewportSize({ width: 1440, height: 3000 });
    const ours = ".ultenor-card, .ultenor-dialog .window-content";
    const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
    const wordsOf = async (language: string) =>
      new Set(Object.values(await readLanguage(language)).flatMap((text) => wordsIn(text.replace(/\{\w+\}/g, ""))));
    const [own, foreign] = [await wordsOf(lang), await wordsOf(other)];
    const text = await textOf(gm.locator(ours));
    expect(text).not.toMatch(/ULTENOR\.|\{\w+\}|undefined|NaN|\[object|\b(null|false)\b/);
    expect(wordsIn(text).filter((word) => foreign.has(word) && !own.has(word))).toEqual([]);
    // A ranked die says its rank in words.
    await expect(cards(gm).first().locator('.ultenor-die[data-rank="3"]').first()).toHaveAccessibleName(/azul/i);

    await gm.evaluate(axe.source);
    const violations = await gm.evaluate(async (ours) => {
      const { violations } = await globalThis.axe.run(ours, { resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    }, ours);
    expect(violations).toEqual([]);
  });
}

test("an awkward name is shown exactly so on a card, its header, the dialog and a warning", async ({ table }) => {
  const NAME = `D'Ávila <b>"&"</b> {name} $&`;
  const gm = await table.join("gm");
  for (const uuid of [UUID.anfalor, UUID.anphar])
    await updateActor(gm, uuid, { name: NAME, "system.locationNames.torso": NAME });
  await updateItem(gm, UUID.anfalor, "espada-longa", { name: NAME });
  await strike(gm, { by: UUID.anfalor, target: "Anphar", dialog: true, dice: CLEAVE.slice(2) });
  const dialog = gm.locator(".ultenor-dialog");
  await expect(dialog.locator(".window-title")).toHaveText(`${NAME} → ${NAME}`);
  await expect(dialog.locator(".ultenor-figures")).toContainText(NAME);
  await dialog.locator('[type="submit"]').click();
  const card = lastCard(gm);
  await expect(card.locator(".ultenor-standing")).toHaveText(`Waiting for ${NAME} to choose a defence.`);
  await chooseDefence(card, "passive");
  await expectStanding(card, "applied");
  await expect(chatMessages(gm).locator(".message-sender")).toHaveText(NAME);
  await expect(card.locator(".ultenor-parties")).toHaveText(`${NAME} → ${NAME}`);
  for (const place of [".ultenor-title", '[data-step="location"]', '[data-step="damage"]', ".ultenor-toll"]) {
    await expect(card.locator(place)).toContainText(NAME);
  }
  await punch(gm, "Orc");
  await expectWarning(gm, `${NAME} is Incapacitado`);
});

test("a blow between two battered, gifted fighters stores under 4 KB", async ({ table }) => {
  const gm = await table.join("gm");
  const fighters = [UUID.orc, UUID.goblin()];
  await beginCombat(gm, "Orc");
  await configure(gm, { accumulate: true, sizeOnRolledDefence: true });
  await giveStock(gm, UUID.goblin(), "armour", "escudo", { equipped: true });
  await updateItem(gm, UUID.orc, "combate-armado-corte", { "system.rank": 5 });
  for (const uuid of fighters) {
    // So clumsy that the goblin is better off rolling a defence, whose dice the card stores too.
    const attributes = { agilidade: 3, forca: 12, intelecto: 20, porte: 20, percepcao: 20 };
    await updateActor(gm, uuid, {
      system: { attributes, absent: { agilidade: true }, defence: "best", resources: { fadiga: 1 } },
    });
    for (const location of ["leftLeg", "rightLeg", "leftArm", "rightArm"]) {
      await dealDamage(gm, uuid, { type: "slashing", location, amount: 2 });
    }
    await gm.evaluate(async (uuid) => {
      const modifiers = ["agilidade", "attack", "defence", "damage", "rd"].map((target) => ({ target, amount: 1 }));
      const traits = ["Caminho da Espada e Combate", "Veterano das Guerras do Norte", "Marca do Lobo Cinzento"];
      await fromUuidSync(uuid).createEmbeddedDocuments(
        "Item",
        traits.map((name) => ({ type: "trait", name, system: { modifiers } })),
      );
    }, uuid);
  }
  await table.settle();
  await strike(gm, { by: UUID.orc, target: "Goblin", dice: [3, 3, 6, 6, 1, 6, 6, 2, 6, 2, 5, 3, 3, 3, 3] });
  await expect(step(lastCard(gm), "defence")).toBeVisible();
  await expectStanding(lastCard(gm), "applied");
  await expect(cardButton(lastCard(gm), "undo")).toBeEnabled();
  const sizes = await gm.evaluate(() =>
    game.messages.map((message) => new Blob([JSON.stringify(message.toObject())]).size),
  );
  expect(Math.max(...sizes)).toBeLessThan(4096);
});
