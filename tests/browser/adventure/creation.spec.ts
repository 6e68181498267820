import { SEATS } from "../../../sandbox/shared/seats.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";
import { creation, emptyWorld, openMenu, press, welcome } from "./helpers.ts";

const pick = (window, name: string) => window.locator("label").getByText(name, { exact: true }).click();
const itemsOf = ({ items }) => Object.fromEntries(items.map(({ system }) => [system.slug, system]));

test("in Portuguese, a player asks the GM for a blank character and fills it in", async ({ table }) => {
  emptyWorld(table);
  const gm = await table.join("gm");
  const player = await table.join("player", { lang: "pt-BR" });
  const window = creation(player);
  const next = () => window.getByRole("button", { name: "Avançar" }).click();
  await press(welcome(player), "create");
  await expect(window).toContainText("Peça um ao mestre");
  await welcome(gm).getByLabel("Player").first().selectOption("blank");
  await expect.poll(() => player.evaluate(() => game.user.character?.isOwner)).toBe(true);
  await table.settle();
  const writes = table.writes.length;
  await press(window, "retry");

  await window.getByLabel("Nome", { exact: true }).fill("<b>Iara</b> & Cia");
  await pick(window, "Natureza");
  await pick(window, "Sheny");
  await window.getByLabel("Tamanho").selectOption("pequeno");
  await next();
  await pick(window, "Olhos de Águia");
  await next();
  await window.getByRole("button", { name: "Agilidade +1" }).click({ clickCount: 9, delay: 20 });
  await window.getByRole("button", { name: "Vigor −1" }).click({ clickCount: 4, delay: 20 });
  await expect(window.locator("[data-over]")).toHaveText("Você: 34 · sugestão: 32");
  await next();
  await window.getByLabel("Desvio").selectOption("2");
  await window.getByLabel("Herbalismo").selectOption("1");
  await next();
  for (const name of ["Arco Longo", "Adaga", "Escudo", "Cota de Malha"]) await pick(window, name);
  await scriptDice(player, [3, 4]);
  await press(window, "roll");
  await expect(window.locator("output")).toHaveText("35");
  await window.getByRole("button", { name: "Voltar" }).click();
  await expect(window.getByLabel("Desvio")).toHaveValue("2");
  await expect(window.getByLabel("Intimidar")).toHaveValue("");
  await window.getByRole("button", { name: "Resumo" }).click();
  await expect(window.locator("dl")).toContainText("<b>Iara</b> & Cia");
  await expect(window.locator("dl")).toContainText("Desvio (Amarela)");
  await table.settle();
  expect(table.writes).toHaveLength(writes);

  await window.getByRole("button", { name: "Concluir" }).dblclick();
  await expect(player.locator(".application.sheet")).toBeVisible();
  await table.settle();
  const [actor, ...others] = table.world.actors;
  expect(others).toEqual([]);
  expect(actor).toMatchObject({
    name: "<b>Iara</b> & Cia",
    ownership: { [SEATS.player._id]: 3 },
    prototypeToken: { name: "<b>Iara</b> & Cia", actorLink: true, disposition: 1 },
    system: { size: "pequeno", attributes: { agilidade: 14 }, secondaries: { vigor: 1 } },
  });
  expect(actor.system.resources.brigandinas).toBe(35);
  expect(Object.keys(itemsOf(actor))).toHaveLength(actor.items.length);
  expect(itemsOf(actor)).toMatchObject({
    ...{ natureza: {}, sheny: {}, "olhos-de-aguia": {}, flechas: {}, mochila: {} },
    ...{ desvio: { rank: 2 }, herbalismo: { rank: 1 }, "combate-de-alcance-arco": { rank: 0 } },
    // The bow takes both hands.
    ...{ "arco-longo": { equipped: true }, adaga: { equipped: false }, escudo: { equipped: false } },
    "cota-de-malha": { equipped: true },
  });

  // It is no longer blank, so it can't be written over.
  await openMenu(player, "creation");
  await expect(window).toContainText("Peça um ao mestre");
});

test("a player's other actor, or one with notes or another size, is not written over", async ({ table }) => {
  emptyWorld(table);
  const gm = await table.join("gm");
  const player = await table.join("player");
  const window = creation(player);
  const seat = SEATS.player._id;
  const [hero, mule] = await gm.evaluate(async (seat) => {
    const common = { type: "character", ownership: { [seat]: 3 } };
    const hero = await Actor.implementation.create({ ...common, name: "Iara", system: { notes: "<p>Órfã</p>" } });
    const mule = await Actor.implementation.create({ ...common, name: "Mula", system: { size: "grande" } });
    return [hero.id, mule.id];
  }, seat);
  const assign = (character) =>
    gm.evaluate(
      async ([seat, character]) => void (await game.users.get(seat).update({ character })),
      [seat, character],
    );
  await table.settle();
  await press(welcome(player), "create");
  await expect(window.getByRole("button", { name: "Summary" })).toHaveCount(0);
  await expect(window).toContainText("Ask");

  await assign(hero);
  await gm.evaluate(async (id) => void (await game.actors.get(id).update({ "system.size": "medio" })), mule);
  await table.settle();
  await press(window, "retry");
  await table.settle();
  await expect(window).toContainText("Ask");

  await assign(null);
  await table.settle();
  await press(window, "retry");
  await expect(window.getByLabel("Name", { exact: true })).toBeVisible();
});

test("a GM makes a new character, which needs only a name, and closing the window loses nothing", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => void (await Item.create({ name: "Zarabatana", type: "weapon" })));
  const window = creation(gm);
  const finish = async () => {
    await window.getByRole("button", { name: "Summary" }).click();
    await press(window, "finish");
  };
  await openMenu(gm, "creation");
  await finish();
  await expect(notifications(gm, "warning")).toHaveText(/Give the character a name/);
  await window.getByLabel("Name", { exact: true }).fill("Bento");
  await window.getByRole("button", { name: "Equipment" }).click();
  await window.getByLabel("Starting kit").uncheck();
  await expect(window.locator('[data-list="weapon"]')).not.toContainText("Bite");
  await expect(window.locator('[data-list="weapon"]')).toContainText("Zarabatana");
  await window.locator('.window-header [data-action="close"]').click();
  await expect(window).toHaveCount(0);

  await openMenu(gm, "creation");
  await scriptDice(gm, [6, 6]);
  await finish();
  await expect(gm.locator(".application.sheet")).toBeVisible();
  const actor = table.world.actors.find(({ name }) => name === "Bento");
  expect(actor.system.resources.brigandinas).toBe(60);
  expect(actor.items.map(({ type }) => type)).toEqual(Array(8).fill("skill"));
});

test("a Finish that a module stops halfway can be pressed again, and loses and doubles nothing", async ({ table }) => {
  const player = await table.join("player");
  const gm = await table.join("gm");
  await gm.evaluate(async (seat) => {
    const { id } = await Actor.implementation.create({ name: "Blank", type: "character", ownership: { [seat]: 3 } });
    await game.users.get(seat).update({ character: id });
  }, SEATS.player._id);
  await table.settle();
  const window = creation(player);
  await openMenu(player, "creation");
  await window.getByLabel("Name", { exact: true }).fill("Bento");
  await window.getByRole("button", { name: "Skills" }).click();
  await window.getByLabel("Dodge").selectOption("2");
  await window.getByRole("button", { name: "Summary" }).click();
  const stored = () => table.world.actors.at(-1);
  /** The module turns down the first write of this kind, and lets any others that go with it through. */
  const finishDespite = async (hook: string) => {
    await player.evaluate((hook) => void Hooks.once(hook, () => false), hook);
    await press(window, "finish");
    await expect(notifications(player, "warning")).toHaveText(/Your choices are kept/);
    await notifications(player, "warning").getByRole("button").click();
    await table.settle();
    expect(stored().name).toBe("Blank");
  };
  await finishDespite("preCreateItem");
  expect(itemsOf(stored()).mochila).toBeUndefined();
  await finishDespite("preUpdateItem");
  await finishDespite("preUpdateActor");

  await press(window, "finish");
  await expect(player.locator(".application.sheet")).toBeVisible();
  expect(stored().name).toBe("Bento");
  expect(itemsOf(stored())).toMatchObject({ mochila: {}, odre: {}, desvio: { rank: 2 } });
  expect(Object.keys(itemsOf(stored()))).toHaveLength(stored().items.length);
});
