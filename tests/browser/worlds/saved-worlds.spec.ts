import { DOCUMENT_NAMES, KINDS, PRIMARY_NAMES } from "../../../sandbox/shared/document-kinds.ts";
import manifest from "../../../system.json" with { type: "json" };
import { cardButton, cards, configure, expectStanding } from "../support/cards.ts";
import { expect, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";
import { losses } from "./losses.ts";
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

test("the newest saved world has every kind of document, and a folder of each kind with something in it", () => {
  const world = readSaved(savedWorlds().at(-1));
  const kindsIn = (holder, names) =>
    names.flatMap((name) =>
      (holder[KINDS[name].collection] ?? []).flatMap((one) => [name, ...kindsIn(one, KINDS[name].embedded ?? [])]),
    );
  const packed = world.packs.flatMap(({ type, contents }) => kindsIn(contents, [type]));
  expect([...new Set([...kindsIn(world, PRIMARY_NAMES), ...packed])].sort()).toEqual(DOCUMENT_NAMES.toSorted());

  const holds = ({ _id, type }) =>
    world[KINDS[type].collection].some(({ folder }) => folder === _id) ||
    world.folders.some((inner) => inner.folder === _id && holds(inner));
  expect([...new Set(world.folders.filter(holds).map(({ type }) => type))].sort()).toEqual(
    "Actor Cards Item JournalEntry Macro Playlist RollTable Scene".split(" "),
  );
});

test("the newest saved world has a card of each of the first release's 99 kinds", () => {
  const { messages } = readSaved(savedWorlds().at(-1));
  expect(new Set(messages.flatMap(({ system }) => system.kind ?? [])).size).toBeGreaterThanOrEqual(99);
});

/** Runs in the page. Opens the sheet of each actor and item, but of one copy of a stock item. Gives those left blank. */
async function blankSheets(): Promise<string[]> {
  const packs = game.packs.filter(
    ({ metadata, documentName }) => metadata.packageType === "world" && documentName !== "Adventure",
  );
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
