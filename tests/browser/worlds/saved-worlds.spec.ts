import manifest from "../../../system.json" with { type: "json" };
import { cardButton, cards, configure, expectStanding } from "../support/cards.ts";
import { expect, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";
import { openSaved, readSaved, savedWorlds } from "./saved.ts";

const REMEDY = "Add it to tests/browser/worlds/campaign.ts, and save one more world with make-world.ts.";

test("the saved worlds hold every subtype that the manifest declares", () => {
  const held = savedWorlds()
    .map(readSaved)
    .flatMap(({ actors, items, messages, scenes }) => {
      const deltas = scenes.flatMap(({ tokens }) => tokens.map(({ delta }) => delta));
      const carried = [...actors, ...deltas].flatMap((holder) => holder.items ?? []);
      const documents = { Actor: actors, Item: [...items, ...carried], ChatMessage: messages };
      return Object.entries(documents).flatMap(([name, all]) => all.map(({ type }) => `${name}.${type}`));
    });
  const declared = Object.entries(manifest.documentTypes).flatMap(([name, types]) =>
    Object.keys(types).map((type) => `${name}.${type}`),
  );
  expect(
    declared.filter((subtype) => !held.includes(subtype)),
    REMEDY,
  ).toEqual([]);
});

test("the newest saved world has a card of each of the first release's 99 kinds", () => {
  const { messages } = readSaved(savedWorlds().at(-1));
  expect(new Set(messages.flatMap(({ system }) => system.kind ?? [])).size).toBeGreaterThanOrEqual(99);
});

/** Runs in the page. Gives the path of each stored value that the loaded documents lack, or have changed. */
async function losses(saved): Promise<string[]> {
  const compare = (stored, loaded, path: string): string[] => {
    if (typeof stored !== "object" || stored === null)
      return stored === loaded ? [] : [`${path}: ${stored} → ${loaded}`];
    if (typeof loaded !== "object" || loaded === null) return [`${path} is gone`];
    if (Array.isArray(stored) && stored.length !== loaded.length) return [`${path} has another length`];
    // v14 itself moves an effect's changes, and ours have none. A token's delta is compared through its actor.
    const skipped = ["_stats", "delta", ...("statuses" in stored && !stored.changes?.length ? ["changes"] : [])];
    const keys = Object.keys(stored).filter((key) => !skipped.includes(key));
    return keys.flatMap((key) => compare(stored[key], loaded[key], `${path}.${key}`));
  };
  const among = (sources, documents, path: string) =>
    sources
      .filter(({ _tombstone }) => !_tombstone)
      .flatMap((one) => compare(one, documents.find(({ id }) => id === one._id)?.toObject(), `${path}.${one._id}`));

  const collections = ["actors", "items", "scenes", "messages", "combats", "journal", "macros", "users"];
  const lost = collections.flatMap((key) => among(saved[key], game[key], key));
  for (const scene of saved.scenes) {
    for (const { _id, delta } of scene.tokens) {
      const { actor } = game.scenes.get(scene._id).tokens.get(_id);
      const { items = [], effects = [], ...own } = delta;
      lost.push(...compare(own, actor.toObject(), _id), ...among(items, actor.items, _id));
      lost.push(...among(effects, actor.effects, _id));
    }
  }
  for (const { _id, contents } of saved.packs)
    lost.push(...among(Object.values(contents).flat(), await game.packs.get(`world.${_id}`).getDocuments(), _id));
  for (const { key, value } of saved.settings.filter(({ key }) => key.startsWith("ultenor.")))
    lost.push(...compare(JSON.parse(value), game.settings.get(...key.split(".")), key));
  return lost;
}

/** Runs in the page. Opens the sheet of each actor and item, but of one copy of a stock item. Gives those left blank. */
async function blankSheets(): Promise<string[]> {
  const packs = game.packs.filter(({ metadata }) => metadata.packageType === "world");
  const packed = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  const tokens = game.scenes.contents.flatMap(({ tokens }) => tokens.map(({ actor }) => actor));
  const holders = [...game.actors, ...tokens, ...packed];
  const all = [...holders, ...holders.flatMap(({ items = [] }) => [...items]), ...game.items];
  const distinct = new Map(all.map((one) => [(one instanceof Item && one.system.slug) || one.uuid, one]));
  const blank = [];
  for (const { sheet, uuid } of distinct.values()) {
    await sheet.render({ force: true });
    const { textContent } = sheet.element.querySelector(".window-content");
    if (!sheet.element.matches(".ultenor") || !textContent.trim() || /undefined|NaN/.test(textContent))
      blank.push(uuid);
    await sheet.close({ animate: false });
  }
  return blank;
}

for (const file of savedWorlds()) {
  test(`the world ${file} opens whole, shows every card and sheet, is not rewritten, and plays on`, async ({
    table,
  }) => {
    test.slow();
    const saved = openSaved(table, file);
    const gm = await table.join("gm", { lang: "pt-BR" });
    await table.settle();
    expect(await gm.evaluate(losses, saved)).toEqual([]);

    const drawn = await gm.evaluate(async () => {
      const read = async (message) => {
        const card = (await message.renderHTML()).querySelector(".ultenor-card");
        const standing = card.querySelector(".ultenor-story")?.dataset.standing;
        const faulty = card.textContent.includes(game.i18n.localize("ULTENOR.Refusal.unreadable"));
        return { kind: message.system.kind, standing, faulty: faulty || /undefined|NaN/.test(card.textContent) };
      };
      return Promise.all(game.messages.filter(({ type }) => type === "card").map(read));
    });
    expect(drawn).toHaveLength(saved.messages.filter(({ type }) => type === "card").length);
    expect(drawn.filter(({ faulty, standing }) => faulty || !standing)).toEqual([]);
    expect(drawn.map(({ standing }) => standing)).toEqual(
      expect.arrayContaining(["declared", "unconfirmed", "applied", "undone", "refused", "dismissed"]),
    );
    expect(await gm.evaluate(blankSheets)).toEqual([]);
    await table.settle();
    await expect(notifications(gm)).toHaveCount(0);
    expect(table.writes).toEqual([]);

    // The blow that was rolled and waits for the GM is checked against the world afresh.
    const id = await cards(gm)
      .filter({ has: cardButton(gm, "apply") })
      .last()
      .getAttribute("data-card");
    const waiting = gm.locator(`#chat [data-card="${id}"]`);
    await configure(gm, { confirmWounds: false });
    await expectStanding(waiting, "applied");
    await cardButton(waiting, "undo").click();
    await expectStanding(waiting, "undone");
  });
}
