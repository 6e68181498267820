import type { Page } from "@playwright/test";
import { act, actorUuid } from "../support/bar.ts";
import { layOut, type Placed } from "../support/table-setup.ts";
import { expect, scriptDice, type Table, unrolledDice } from "../support/test.ts";
import { applied } from "../tools/helpers.ts";

const PASSIVE = { defence: "never" };

/**
 * Anfalor, with no rank in his sword, looks right at an orc that he touches. A second orc, Brute, touches him from
 * above, and Anphar stands 3.5 cm behind him. Anfalor needs 4 to hit either orc, and his sword deals 15, less 2 RD.
 */
export function melee(table: Table, orc: Partial<Placed> = {}) {
  const [hero, foe, brute, ally] = layOut(table, {
    tokens: [
      { actor: "anfalor", x: 20, y: 14, facing: 270 },
      { actor: "orc", x: 22.5, y: 14, facing: 90, system: PASSIVE, ...orc },
      { actor: "orc", name: "Brute", x: 20, y: 11.5, system: PASSIVE },
      { actor: "anphar", x: 14, y: 14, facing: 270 },
    ],
  });
  for (const item of table.world.actors.flatMap(({ items }) => items)) if (item.type === "skill") item.system.rank = 0;
  return { hero, foe, orc: actorUuid(foe), brute: actorUuid(brute), ally };
}

/** Presses an action with exactly these dice, and gives its card once that is applied. */
export async function perform(page: Page, id: string, dice: number[] = []) {
  await scriptDice(page, dice);
  const card = await applied(page, () => act(page, id));
  await expect.poll(() => unrolledDice(page), { message: await card.innerText() }).toEqual([]);
  return card;
}

export const resource = (page: Page, uuid: string, name: string) =>
  page.evaluate(([uuid, name]) => fromUuidSync(uuid).system.resources[name], [uuid, name]);
