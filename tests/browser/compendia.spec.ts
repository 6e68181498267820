import { build } from "vite";
import manifest from "../../system.json" with { type: "json" };
import { expand } from "../../tools/build/packs-documents.ts";
import { readEntries } from "../../tools/build/packs-sources.ts";
import { expect, sandboxOnly, test } from "./support/test.ts";
import { closeWindow, entry, openCompendium } from "./support/ui.ts";

test("every stock document passes the data models with every field kept, and its picture loads", async ({ table }) => {
  const entries = await readEntries("packs");
  const sources = [...entries.values()].map((each) => expand(each, entries));
  const gm = await table.join("gm");
  const loaded = await gm.evaluate(async () => {
    const packs = game.packs.filter(({ documentName }) => ["Actor", "Item"].includes(documentName));
    const documents = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const all = documents.flatMap((document) => [document, ...(document.items ?? [])]);
    await Promise.all(all.map(({ img }) => Object.assign(new Image(), { src: img }).decode()));
    return all.map((document) => ({
      modelled: document.system instanceof foundry.abstract.TypeDataModel,
      source: document.toObject(),
    }));
  });

  // An optional rule set adds `vitals` to every character and creature as the world loads.
  const kept = ({ _id, name, type, img, system }) => [_id, { name, type, img, system: { ...system, vitals: null } }];
  expect(loaded.filter(({ modelled }) => !modelled)).toEqual([]);
  expect(Object.fromEntries(loaded.map(({ source }) => kept(source)))).toEqual(
    Object.fromEntries(sources.flatMap((source) => [source, ...(source.items ?? [])]).map(kept)),
  );
  for (const { _id, prototypeToken } of sources.filter((source) => source.prototypeToken)) {
    expect(loaded.find(({ source }) => source._id === _id).source.prototypeToken).toMatchObject(prototypeToken);
  }
});

test("each reader sees the lists in their own language, and nothing is saved", async ({ table }) => {
  const english = await table.join("player");
  const portuguese = await table.join("player2", { lang: "pt-BR" });
  for (const [page, title, name] of [
    [english, "Weapons", "Longsword"],
    [portuguese, "Armas", "Espada Longa"],
  ]) {
    const list = await openCompendium(page, "ultenor.weapons");
    await expect(list.locator(".window-title")).toHaveText(title);
    await expect(entry(list, name)).toBeVisible();
  }
  const titles = await english.evaluate(() => game.packs.map(({ title }) => title));
  expect(titles.filter((title) => !title.startsWith("ULTENOR"))).toHaveLength(manifest.packs.length);
  expect(table.writes).toEqual([]);
});

test("a list is translated again after a stored name comes back into its index", async ({ table }) => {
  const page = await table.join("player");
  const list = await openCompendium(page, "ultenor.armour");
  await expect(entry(list, "Chain Mail")).toBeVisible();
  await closeWindow(list);
  await expect(list).toHaveCount(0);
  await page.evaluate(() => {
    game.packs.get("ultenor.armour").index.find(({ name }) => name === "Chain Mail").name = "Cota de Malha";
  });
  await expect(entry(await openCompendium(page, "ultenor.armour"), "Chain Mail")).toBeVisible();
});

test("the basic skills are found by slug, and can be given to an actor", async ({ table }) => {
  // The system doesn't publish this function, so the page gets its own copy.
  const lib = { entry: "module/compendia/stock.ts", formats: ["iife"], name: "stock" };
  const [{ output }] = await build({ configFile: false, logLevel: "warn", build: { write: false, lib } });
  const gm = await table.join("gm");
  await gm.addScriptTag({ content: output[0].code });

  const skills = await gm.evaluate(async () => {
    const actor = await Actor.implementation.create({
      name: "New",
      type: "creature",
      items: await stock.basicSkills(),
    });
    return actor.toObject().items;
  });
  // Made by an English reader, they still carry the name that other readers get translated.
  expect(skills.map(({ name }) => name)).toEqual(skills.map(({ system }) => system.stockName));
  expect(skills.map(({ system }) => `${system.slug} ${system.rank}`).sort()).toEqual([
    "bloqueio-com-armas 0",
    "bloqueio-luta-corporal 0",
    "combate-armado-concussao 0",
    "combate-armado-corte 0",
    "combate-armado-perfuracao 0",
    "desvio 0",
    "luta-corporal 0",
    "primeiros-socorros 0",
  ]);
});

test("a compendium that is opened before its names are read is translated once they are", async ({ table }) => {
  sandboxOnly("They reach into the sandbox's server.");
  const gm = await table.join("gm");
  await table.settle();
  let arrive;
  const held = new Promise((resolve) => (arrive = resolve));
  await gm.route("**/packs/weapons", (route) => held.then(() => route.continue()));
  await table.reload(gm);
  const skills = await openCompendium(gm, "ultenor.skills");
  await expect(entry(skills, "Bloqueio com Armas")).toBeVisible();
  arrive();
  await expect(entry(skills, "Weapon Block")).toBeVisible();
});
