import type { Page } from "@playwright/test";
import fc from "fast-check";
import { DAMAGE_TYPES, LOCATIONS } from "../../../module/rules/terms.ts";
import { cards, configure, dealDamage, expectStanding, lastCard, pressCard, UUID, woundsOf } from "../support/cards.ts";
import { expect, test } from "../support/test.ts";
import { cardById, expectWarning, passTime } from "./helpers.ts";

const BRUISE = { type: "bludgeoning", location: "leftArm", amount: 2 };

test("Undo waits for a later card that builds on it, and outlasts the clearing of other cards", async ({ table }) => {
  const gm = await table.join("gm");
  const fatal = cardById(gm, await dealDamage(gm, UUID.orc, { ...BRUISE, amount: 20 }));
  await expectStanding(fatal, "applied");
  await gm.evaluate((uuid) => fromUuidSync(uuid).toggleStatusEffect("dead"), UUID.orc);
  await expectStanding(cards(gm).nth(1), "applied");
  await pressCard(fatal, "undo");
  await expectWarning(gm, "Undo it first: Revived: Orc.");
  await pressCard(cards(gm).nth(1), "undo");
  await expectStanding(cards(gm).nth(1), "undone");

  // Giving the hour back would leave the wound that came after it in the future.
  await passTime(gm, "hour");
  await expectStanding(cards(gm).nth(2), "applied");
  await expectStanding(cardById(gm, await dealDamage(gm, UUID.anfalor, BRUISE)), "applied");
  await pressCard(cards(gm).nth(2), "undo");
  await expectWarning(gm, "Undo it first: Damage: Anfalor.");
  expect(await gm.evaluate(() => game.time.worldTime)).toBe(3600);

  await gm.evaluate(
    async () => void (await ChatMessage.implementation.deleteDocuments([...game.messages.keys()].slice(1))),
  );
  await table.reload(gm);
  await pressCard(fatal, "undo");
  await expectStanding(fatal, "undone");
  expect(await woundsOf(gm, UUID.orc)).toEqual([]);
  expect(await woundsOf(gm, UUID.anfalor)).toHaveLength(1);
});

test("a card that the ledger's ring has overwritten is not applied again", async ({ table }) => {
  const gm = await table.join("gm");
  const old = cardById(gm, await dealDamage(gm, UUID.orc, BRUISE));
  await pressCard(old, "undo");
  await expectStanding(old, "undone");
  // Stands for the 524 cards that it takes to fill the ring's 21 pages of 25.
  await gm.evaluate(async () => {
    const [first] = game.settings.get("ultenor", "ledger0").entries;
    for (let page = 0; page < 21; page++) {
      const seqs = Array.from({ length: 25 }, (_, index) => 25 * page + index + 1);
      const entries = seqs.map((seq) => (seq === 1 ? first : { ...first, seq, card: `filler${seq}` }));
      await game.settings.set("ultenor", `ledger${page}`, { entries });
    }
  });
  await expectStanding(old, "undone");
  const recent = cardById(gm, await dealDamage(gm, UUID.anfalor, BRUISE));
  await expectStanding(recent, "applied");
  await expectStanding(old, "archived");
  await table.reload(gm);
  await table.settle();
  await expect(old).toContainText("Too old to apply or undo.");
  await expect(old.locator("button")).toHaveCount(0);
  expect(await woundsOf(gm, UUID.orc)).toEqual([]);
  await pressCard(lastCard(gm), "undo");
  await expectStanding(recent, "undone");
  expect(await woundsOf(gm, UUID.anfalor)).toEqual([]);
});

const actor = fc.constantFrom(UUID.anfalor, UUID.anphar, UUID.orc);
const deed = (kind: string, fields: Record<string, fc.Arbitrary<unknown>> = {}) =>
  fc.record({ kind: fc.constant(kind), uuid: actor, ...fields });
const damage = fc.record({
  type: fc.constantFrom(...DAMAGE_TYPES),
  location: fc.constantFrom(...LOCATIONS),
  amount: fc.integer({ min: 2, max: 20 }),
});
const deeds = fc.oneof(
  { weight: 2, arbitrary: deed("blow", { by: fc.constantFrom(UUID.anfalor, UUID.orc, UUID.goblin()) }) },
  { weight: 2, arbitrary: deed("damage", { damage }) },
  deed("status", { status: fc.constantFrom("prone", "blind", "stunned", "dead") }),
  deed("healWound"),
  deed("removeFact"),
  deed("revive"),
  deed("pass", { span: fc.constantFrom("round", "turno", "day") }),
);

/** In the page. What the rules refuse only brings a warning. */
async function perform({ kind, uuid, by, damage, status }) {
  const actor = fromUuidSync(uuid);
  if (kind === "damage") await game.ultenor.applyDamage(actor, damage);
  else if (kind === "status") await actor.toggleStatusEffect(status);
  else if (kind === "blow") {
    canvas.tokens.placeables.find((token) => token.actor === actor).setTarget(true);
    await game.ultenor.useItem(fromUuidSync(by).itemTypes.weapon[0].uuid);
  } else {
    const { sheet } =
      [actor, ...canvas.tokens.placeables.map((token) => token.actor)].find(
        ({ itemTypes }) => itemTypes.wound.length > 0,
      ) ?? actor;
    await sheet.render({ force: true });
    sheet.element.querySelector(`[data-action="${kind}"]`)?.click();
    await sheet.close();
  }
}

/** An unlinked token's actor is compared as Foundry builds it, since its delta keeps a copy of any item once written. */
const worldOf = (page: Page) =>
  page.evaluate(() => {
    const tokens = game.scenes.viewed.tokens.contents;
    const world = {
      time: game.time.worldTime,
      actors: [...game.actors, ...tokens.map(({ actor }) => actor)].map((actor) => actor.toObject()),
      tokens: tokens.map((token) => ({ ...token.toObject(), delta: undefined })),
    };
    const tidy = (key, value) => {
      if (key === "_stats") return undefined;
      return ["items", "effects"].includes(key) && value[0]?._id
        ? value.toSorted((a, b) => (a._id < b._id ? -1 : 1))
        : value;
    };
    return JSON.parse(JSON.stringify(world, tidy));
  });

test("any sequence of cards, undone from last to first, gives the world back at every step", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    for (const actor of game.actors) await actor.update({ "system.defence": "best" });
    let state = 7;
    CONFIG.Dice.randomUniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
  });
  const applied = () =>
    cards(gm)
      .filter({ has: gm.locator('[data-standing="applied"]') })
      .evaluateAll((all) => all.map(({ dataset }) => dataset.card));
  const kinds = new Set();

  const property = fc.asyncProperty(
    fc.array(deeds, { minLength: 9, maxLength: 9 }),
    fc.boolean(),
    async (sequence, accumulate) => {
      await configure(gm, { accumulate });
      const history = [];
      for (const next of sequence) {
        const before = { world: await worldOf(gm), cards: (await applied()).length, next };
        await (next.kind === "pass" ? passTime(gm, next.span) : gm.evaluate(perform, next));
        await table.settle();
        history.push(before);
      }
      for (const { world, cards, next } of history.toReversed()) {
        for (const id of (await applied()).slice(cards).toReversed()) {
          kinds.add(next.kind);
          await cardById(gm, id).locator('[data-card-action="undo"]').dispatchEvent("click");
          await expectStanding(cardById(gm, id), "undone");
        }
        // A token's sight follows its actor's blindness in a write of its own, after the card's.
        await table.settle();
        expect(await worldOf(gm)).toEqual(world);
      }
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 5, endOnFailure: true });
  expect([...kinds].sort()).toEqual(["blow", "damage", "healWound", "pass", "removeFact", "revive", "status"]);
});
