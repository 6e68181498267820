import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { expect, test } from "../support/test.ts";
import { itemPack, openFromSidebar } from "./support.ts";

const pick = (window: Locator, name: string, buffer: Buffer) =>
  window.locator('[type="file"]').setInputFiles({ name, mimeType: "text/csv", buffer });

async function exported(window: Locator): Promise<Buffer> {
  const download = window.page().waitForEvent("download");
  await window.locator('[data-do="export"]').click();
  return readFileSync(await (await download).path());
}

test("weapons from Excel in Brazil: refusals, a preview, one import, an export and an update", async ({ table }) => {
  const gm = await table.join("gm", { lang: "pt-BR" });
  const window = await openFromSidebar(gm, "Import");
  const [status, button] = [window.getByRole("status"), window.locator('[data-do="import"]')];
  const weapons = () =>
    gm.evaluate(() =>
      game.items.filter(({ type }) => type === "weapon").map(({ name, system }) => ({ name, ...system })),
    );

  await pick(window, "armas.xlsx", Buffer.from("PK\x03\x04"));
  await expect(window.getByRole("alert")).toContainText("Salvar como › CSV");
  await pick(window, "armas.csv", Buffer.alloc(5 * 2 ** 20 + 1, "a"));
  await expect(window.getByRole("alert")).toContainText("5 MB");

  const file = (damage: string) =>
    Buffer.from(
      "Armas do livro\r\nNOME;Dano;Perícia;Alcance;Preço;Descrição\r\n" +
        `=Facão;4;desvio;;3;"<b>a</b> & b\nc\x97"\r\n<img src=x>;${damage};;12,5;9;\r\n`,
      "latin1",
    );
  await pick(window, "armas.csv", file("seis"));
  await expect(window.locator("li")).toHaveText([/Linha 2 .*“Preço”/, /Linha 5 Dano.*“seis”/]);
  await expect(button).toBeDisabled();
  await window.getByLabel("Ignorar as colunas").check();
  await pick(window, "armas.csv", file("6"));
  await expect(window.locator("tbody th")).toHaveText(["=Facão", "<img src=x>"]);
  expect(await weapons()).toEqual([]);

  await button.dblclick();
  await expect(status).toHaveText("Importação concluída. Novos: 2");
  await expect(button).toBeDisabled();
  expect(await weapons()).toMatchObject([
    {
      name: "=Facão",
      skill: "desvio",
      description: expect.stringMatching(/^<p>&lt;b&gt;a&lt;\/b&gt; &amp; b<br ?\/?>c—/),
    },
    { name: "<img src=x>", damage: 6, range: 12.5 },
  ]);

  const saved = await exported(window);
  expect(saved.toString()).toContain(`"'=Facão";4;Corte`);
  await pick(window, "ultenor-armas.csv", saved);
  await expect(status).toHaveText("Já existentes: 2");

  await pick(window, "armas.csv", file("7"));
  await expect(status).toHaveText("Já existentes: 1 · Diferentes, mas mantidos: 1");
  await window.getByLabel("Atualizar").check();
  await button.click();
  await expect(status).toContainText("concluída. Atualizados: 1");
  expect((await weapons()).map(({ damage }) => damage)).toEqual([4, 7]);
});

test("skills, armour and creatures are pasted into the world's compendia, and find each other", async ({ table }) => {
  table.world.packs = [
    itemPack("book", []),
    itemPack("sealed", [], { locked: true }),
    { _id: "beasts", label: "beasts", type: "Actor" },
  ];
  const gm = await table.join("gm", { theme: "dark" });
  const window = await openFromSidebar(gm, "Import");
  await expect(window.locator('[name="place"] option')).toHaveText(["This world", "book"]);
  async function paste(text: string, place: string, tally: string) {
    await window.locator("textarea").fill(text);
    await expect(window.locator("tbody th").first()).toHaveText(
      text.split(/[\n\t]/g)[text.split("\n")[0].split("\t").length],
    );
    await window.locator('[name="place"]').selectOption(place);
    await window.locator('[data-do="import"]').click();
    await expect(window.getByRole("status")).toHaveText(`Imported. ${tally}`);
  }
  const ogre = () =>
    gm.evaluate(async () => {
      const [actor] = await game.packs.get("world.beasts").getDocuments();
      const { items, system } = actor.toObject();
      return {
        size: system.size,
        vision: system.vision,
        ...Object.fromEntries(items.map((item) => [item.name, item.system])),
      };
    });

  await paste("Skill\tAttribute\nEsmagar\tStrength\nDesvio\tPercepção", "world.book", "New: 2");
  await paste("Name\tDamage\tHands\tSkill\nTronco\t9\t2\tesmagar", "world.book", "New: 1");
  await paste("Name\tRD\tHead\nPeles\t2\t0", "world.book", "New: 1");
  const header = "Name\tSize\tWeapons\tArmour\tSkills\tSees without eyes\n";
  await paste(`${header}Ogro\tGrande\tTronco, dagger\tPeles\tDesvio 2\tyes`, "world.beasts", "New: 1");
  const made = await ogre();
  expect(made).toMatchObject({
    size: "grande",
    vision: { eyeless: true, findsHidden: false },
    Tronco: { equipped: true, skill: made.Esmagar.slug },
    Adaga: { equipped: false },
    Peles: { equipped: true, locations: { head: { rd: 0 }, torso: { rd: 2 } } },
    Desvio: { slug: "desvio", rank: 2, attribute: "percepcao" },
    Esmagar: { rank: 0, attribute: "forca" },
  });

  await window.getByLabel("Update what").check();
  await paste(`${header}OGRO\tEnorme\tMachado\tPeles\tDesvio 3\tno`, "world.beasts", "Updated: 1");
  const changed = await ogre();
  expect(changed).toMatchObject({ size: "enorme", Machado: { equipped: true }, Desvio: { rank: 3 } });
  expect(changed).not.toHaveProperty("Tronco");

  // Everything that ships can be exported, and read again.
  for (const [kind, source] of Object.entries({ Creatures: "combatants", Weapons: "weapons", Armour: "armour" })) {
    await window.getByRole("button", { name: kind, exact: true }).click();
    await window.locator('[name="source"]').selectOption(`ultenor.${source}`);
    await pick(window, `${source}.csv`, await exported(window));
    await expect(window).toContainText(`${source}.csv`);
    await expect(window.getByRole("status")).toContainText("New: ");
  }
});

test("an archer has arrows, an export changes nothing, and an update takes only what it names", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await openFromSidebar(gm, "Import");
  const [status, button] = [window.getByRole("status"), window.locator('[data-do="import"]')];
  const archer = () =>
    gm.evaluate(() => {
      const { system, items } = game.actors.find(({ name }) => name === "Vigia").toObject();
      const carried = items.filter(({ type }) => type !== "skill");
      return { ...system, items: carried.map(({ system }) => `${system.slug} ${system.quantity}`).sort() };
    });

  await window
    .locator("textarea")
    .fill(
      "Name;Força;Intelecto;Weapons;Gear;Skills;Notes\nVigia;6;-;Arco Longo, Adaga 2, Adaga 3;Mochila;Desvio 2;Dorme\nCaçador;5;5;Arco Longo;Flechas 3;;",
    );
  await button.click();
  await expect(status).toHaveText("Imported. New: 2");
  await expect(window.locator("[data-fate]")).toHaveText(["Already there", "Already there"]);
  const items = ["adaga 2", "adaga 3", "arco-longo 1", "flechas 20", "mochila 1"];
  expect((await archer()).items).toEqual(items);
  const arrows = () =>
    game.actors
      .find(({ name }) => name === "Caçador")
      .itemsOf("gear")
      .map(({ system }) => system.quantity);
  expect(await gm.evaluate(arrows)).toEqual([3]);

  await gm.evaluate(async () => {
    const actor = game.actors.find(({ name }) => name === "Vigia");
    await actor.update({ "system.attributes.intelecto": 1 });
    await actor
      .itemsOf("weapon")
      .findLast(({ system }) => system.slug === "adaga")
      .update({ "system.equipped": true });
  });
  await pick(window, "all.csv", await exported(window));
  const creatures = table.world.actors.filter(({ type }) => type === "creature");
  await expect(status).toHaveText(`Already there: ${creatures.length}`);

  await window.getByLabel("Update what").check();
  await window.locator("textarea").fill("Name;Força;Intelecto;Weapons;Notes\nVigia;7;;;");
  await expect(window.locator("[data-fate]")).toHaveText(["To be updated"]);
  await button.click();
  await expect(status).toHaveText("Imported. Updated: 1");
  expect(await archer()).toMatchObject({
    attributes: { forca: 7 },
    absent: { intelecto: true },
    notes: "<p>Dorme</p>",
    items,
  });

  await window.locator("textarea").fill("Name;Gear;Skills\nVigia;-;-");
  await expect(window.locator(".ultenor-import-losses")).toHaveText(/^Loses: (Mochila|Backpack); its rank in \S+$/);
  await window.locator('.window-header [data-action="close"]').click();
  await expect(window).toHaveCount(0);
  await openFromSidebar(gm, "Import");
  await expect(window.getByLabel("Update what")).not.toBeChecked();
});

test("an import that is refused part of the way is taken back", async ({ table }) => {
  const gm = await table.join("gm");
  const actors = () =>
    gm.evaluate(() =>
      game.actors.map(({ name, system, items }) => [name, system.size, items.map(({ id }) => id).sort()]),
    );
  const before = await actors();
  await gm.evaluate(() => void Hooks.on("preDeleteItem", (item) => item.system.slug !== "machado"));
  const window = await openFromSidebar(gm, "Import");
  await window.locator("textarea").fill("Name;Size;Weapons;Armour\nOrc;Enorme;Adaga;-\nTroll;Grande;;");
  await window.getByLabel("Update what").check();
  await expect(window.getByRole("status")).toHaveText("New: 1 · Updated: 1");
  await window.locator('[data-do="import"]').click();
  await expect(window.getByRole("alert")).toContainText("Nothing was imported.");
  expect(await actors()).toEqual(before);
});
