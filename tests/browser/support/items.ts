import type { Page } from "@playwright/test";

/** Gives an actor stock items, by slug, each with changes to its `system`. A weapon's skill comes with it. */
export const giveItems = (page: Page, uuid: string, items: Record<string, object>) =>
  page.evaluate(
    async ([uuid, items]) => {
      const actor = fromUuidSync(uuid);
      const packs = game.packs.filter((pack) => pack.documentName === "Item");
      const stock = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      const copy = (slug, system = {}) =>
        foundry.utils.mergeObject(stock.find((item) => item.system.slug === slug).toObject(), { system });
      const given = Object.entries(items).map(([slug, system]) => copy(slug, system));
      const lacking = (slug) => slug && !actor.skill(slug) && !(slug in items);
      const skills = new Set(given.map(({ system }) => system.skill).filter(lacking));
      await actor.createEmbeddedDocuments("Item", [...given, ...[...skills].map((slug) => copy(slug))]);
    },
    [uuid, items],
  );

/** One stored field of an actor's item, found by its slug. */
export const itemField = (page: Page, uuid: string, slug: string, path: string) =>
  page.evaluate(
    ([uuid, slug, path]) => {
      const item = fromUuidSync(uuid).items.find(({ system }) => system.slug === slug);
      return foundry.utils.getProperty(item.toObject().system, path);
    },
    [uuid, slug, path],
  );
