import type { Locator, Page } from "@playwright/test";
import { LEVELS } from "../../../module/rules/terms.ts";
import { targetToken } from "./canvas.ts";
import { scriptDice } from "./dice.ts";
import { expect } from "./test.ts";
import { closeCovered, openTab } from "./ui.ts";

// These select by structure and by slug, so they work in either language.

/** The uuids of the demo world's actors. The orc's and the goblins' are those of their tokens' own actors. */
export const UUID = {
  anfalor: "Actor.anfalorActor0000",
  anphar: "Actor.anpharActor00000",
  orc: "Scene.demoScene0000000.Token.orcToken00000000.Actor.orcActor00000000",
  goblin: (index = 0) => `Scene.demoScene0000000.Token.goblinToken${index + 1}0000.Actor.goblinActor00000`,
};

export const cards = (page: Page) => page.locator("#chat .chat-log .ultenor-card");

export const lastCard = (page: Page) => cards(page).last();

/** One line of a card: "defence", "needed", "attack", "location", "damage"… */
export const step = (card: Locator, id: string) => card.locator(`[data-step="${id}"]`);

export const stepValue = (card: Locator, id: string) => step(card, id).locator(".ultenor-value");

export const stepDice = (card: Locator, id: string) => step(card, id).locator(".ultenor-die");

/** `action` is "apply", "dismiss", "undo", "overrule" or "carryOn". */
export const cardButton = (card: Locator, action: string) => card.locator(`button[data-card-action="${action}"]`);

export async function pressCard(card: Locator, action: string) {
  await openTab(card.page(), "chat");
  await cardButton(card, action).click();
}

/** Answers a card that asks whether to roll a defence. */
export async function chooseDefence(card: Locator, choice: "passive" | "roll") {
  await openTab(card.page(), "chat");
  await cardButton(card, "carryOn")
    .nth(choice === "roll" ? 1 : 0)
    .click();
}

export const expectStanding = (card: Locator, standing: string) =>
  expect(card.locator(".ultenor-story")).toHaveAttribute("data-standing", standing);

interface Strike {
  /** The attacker's uuid; the user's own character by default. */
  by?: string;
  /** The weapon's slug or name, or null for the unarmed blow; the first on the sheet by default. */
  weapon?: string | null;
  /** The name of the token to target first, and its index among those of that name. */
  target?: string;
  index?: number;
  /** Queued on this page before the click. */
  dice?: number[];
  /** Whether Shift is held, which opens the attack dialog. */
  dialog?: boolean;
  /** Whether the attacker stays where it is. Otherwise it closes in on the `target`. */
  stay?: boolean;
}

/** Puts an actor's token against the user's target, though not behind it, as a macro would, unless their bases touch. */
export const closeIn = (page: Page, uuid?: string) =>
  page.evaluate(async (uuid) => {
    const [{ document: target }] = game.user.targets;
    const own = canvas.tokens.placeables.find(
      ({ actor }) => actor?.uuid === (uuid ?? game.user.character.uuid),
    ).document;
    const [from, to] = [own, target].map((token) => token.getCenterPoint());
    const radius = own.getSize().width / 2;
    const touching = radius + target.getSize().width / 2;
    if (Math.hypot(to.x - from.x, to.y - from.y) <= touching + 2) return;
    const others = canvas.tokens.placeables.filter(({ document }) => document !== own);
    const { x, y, degrees } = [0, 65, -65, 130, -130]
      .map((turn) => {
        const degrees = target.rotation + turn;
        const angle = (degrees * Math.PI) / 180;
        return { x: to.x - Math.sin(angle) * touching, y: to.y + Math.cos(angle) * touching, degrees };
      })
      .find(({ x, y }) => others.every(({ center }) => Math.hypot(center.x - x, center.y - y) > touching - 2));
    await own.update({ x: Math.round(x - radius), y: Math.round(y - radius), rotation: (degrees + 540) % 360 });
  }, uuid);

/** Targets a token, clicks a weapon on the attacker's sheet, and closes the sheet. It doesn't wait for the card. */
export async function strike(page: Page, { by, weapon, target, index, dice, dialog, stay }: Strike = {}) {
  if (target) await targetToken(page, target, index);
  if (target && !stay) await closeIn(page, by);
  if (dice) await scriptDice(page, dice);
  const { sheetId, itemId } = await page.evaluate(
    async ([by, weapon]) => {
      const actor = by ? fromUuidSync(by) : game.user.character;
      await actor.sheet.render({ force: true });
      const item = actor.items.find(
        ({ type, name, system }) => type === "weapon" && [name, system.slug].includes(weapon),
      );
      return { sheetId: actor.sheet.element.id, itemId: item?.id };
    },
    [by, weapon],
  );
  if (weapon && !itemId) throw new Error(`The attacker has no weapon "${weapon}".`);
  const sheet = page.locator(`[id="${sheetId}"]`);
  const rows = sheet.locator('[data-list="weapon"] .ultenor-row');
  const which = weapon === null ? ":not([data-item-id])" : `[data-item-id${itemId ? `="${itemId}"` : ""}]`;
  const name = rows.and(page.locator(which)).first().locator(".ultenor-row-name");
  await name.click({ modifiers: dialog ? ["Shift"] : [] });
  await closeCovered(sheet);
}

/** The text that is drawn at the foot of a token, by the uuid of its actor: its wound level, or "". */
export const drawnLevel = (page: Page, uuid: string): Promise<string> =>
  page.evaluate(
    ([uuid, levels]) => {
      const token = canvas.tokens.placeables.find(({ actor }) => actor?.uuid === uuid);
      const names = levels.map((level) => game.i18n.localize(`ULTENOR.Level.${level}`));
      const textsIn = (node) => (node.visible ? [node.text, ...(node.children ?? []).flatMap(textsIn)] : []);
      return textsIn(token)
        .filter((text) => names.includes(text))
        .join();
    },
    [uuid, LEVELS],
  );

/** The stored `system` of each of an actor's wounds. */
export const woundsOf = (page: Page, uuid: string) =>
  page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .items.filter(({ type }) => type === "wound")
        .map((item) => item.toObject().system),
    uuid,
  );

export const updateActor = (page: Page, uuid: string, changes: object) =>
  page.evaluate(async ([uuid, changes]) => void (await fromUuidSync(uuid).update(changes)), [uuid, changes]);

/** Updates an actor's item, found by its slug. */
export const updateItem = (page: Page, uuid: string, slug: string, changes: object) =>
  page.evaluate(
    async ([uuid, slug, changes]) => {
      const item = fromUuidSync(uuid).items.find(({ system }) => system.slug === slug);
      await item.update(changes);
    },
    [uuid, slug, changes],
  );

/** Sets some of the system's settings, without the form. */
export const configure = (page: Page, settings: Record<string, unknown>) =>
  page.evaluate(async (settings) => {
    for (const [key, value] of Object.entries(settings)) await game.settings.set("ultenor", key, value);
  }, settings);

/** Deals damage as the GM's tool does, past any RD, and returns the card's id. */
export const dealDamage = (gm: Page, uuid: string, damage: object): Promise<string> =>
  gm.evaluate(
    async ([uuid, damage]) => (await game.ultenor.applyDamage(fromUuidSync(uuid), { armour: false, ...damage })).id,
    [uuid, damage],
  );
