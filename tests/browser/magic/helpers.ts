import type { Page } from "@playwright/test";
import { joinStill, nextDice } from "../areas/helpers.ts";
import { act } from "../support/bar.ts";
import { selectToken } from "../support/canvas.ts";
import { cards, expectStanding, UUID } from "../support/cards.ts";
import { expect } from "../support/test.ts";

/** With Intelecto 6 he has 6 Maná, and a spell at Moderado needs 5. He looks east. */
export const CASTER = { actor: "anfalor", x: 10, y: 10, facing: 270 };

/** Seats one user, with Anfalor selected. */
export async function seat(table, name: string, options = {}): Promise<Page> {
  const page = await joinStill(table, name, options);
  await selectToken(page, "Anfalor");
  return page;
}

/** Creates an item on an actor, and gives its id. */
export const createItem = (page: Page, type: string, name: string, system: object, uuid = UUID.anfalor) =>
  page.evaluate(
    async ([uuid, data]) => (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [data]))[0].id,
    [uuid, { type, name, system }],
  );

/** Gives Anfalor a spell, and gives the id of its action. */
export const learn = async (page: Page, name: string, system: object) =>
  `spell-${await createItem(page, "spell", name, system)}`;

export const itemId = (page: Page, slug: string, uuid = UUID.anfalor) =>
  page.evaluate(([uuid, slug]) => fromUuidSync(uuid).items.find(({ system }) => system.slug === slug).id, [uuid, slug]);

/** As stored, so a full pool of Maná is null. */
export const resources = (page: Page, uuid = UUID.anfalor) =>
  page.evaluate((uuid) => fromUuidSync(uuid).toObject().system.resources, uuid);

export const mana = async (page: Page) => (await resources(page)).mana.value;

export const levelOf = (page: Page, uuid: string) =>
  page.evaluate((uuid) => fromUuidSync(uuid).model.state.level, uuid);

/** Does something that posts one card, with these dice and then threes, and gives the card once it stands so. */
export async function posted(page: Page, dice: number[], deed: () => Promise<unknown>, standing = "applied") {
  // An answer comes and goes among the messages, so only cards are counted.
  const ids = () => page.evaluate(() => game.messages.filter(({ type }) => type === "card").map(({ id }) => id));
  const count = (await ids()).length;
  await nextDice(page, ...dice);
  await deed();
  await expect.poll(async () => (await ids()).length).toBeGreaterThan(count);
  const id = (await ids())[count];
  const card = cards(page).and(page.locator(`[data-card="${id}"]`));
  await expectStanding(card, standing);
  return card;
}

export const play = (page: Page, action: string, dice: number[] = [], standing = "applied") =>
  posted(page, dice, () => act(page, action), standing);
