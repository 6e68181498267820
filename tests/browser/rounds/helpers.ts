import type { Page } from "@playwright/test";
import { layOut, type Placed } from "../support/table-setup.ts";
import { expect, type Table } from "../support/test.ts";
import { tracker } from "../support/ui.ts";

/** With its dagger, such a goblin leaves another Injuriado, and dazed for the round. */
const WEAK = { attributes: { forca: 2 } };

/** Lays out goblins face to face: friendly "A1" against hostile "B1", and so on. `tokens` adds to those it names. */
export function layPairs(table: Table, count: number, tokens: Record<string, Placed["token"]> = {}) {
  const placed = Array.from({ length: count }, (_, index): Placed[] => {
    const [x, y] = [2 + (index % 9) * 5.4, 2 + Math.floor(index / 9) * 2.8];
    const [a, b] = [`A${index + 1}`, `B${index + 1}`];
    return [
      { actor: "goblin", name: a, x, y, facing: 270, system: WEAK, token: { disposition: 1, ...tokens[a] } },
      { actor: "goblin", name: b, x: x + 2.5, y, facing: 90, token: tokens[b] },
    ];
  });
  return layOut(table, { tokens: placed.flat() });
}

/** The goblin "A<number>" stabs its pair in the torso, with every die a 5. */
export async function stab(table: Table, gm: Page, ...numbers: number[]) {
  for (const number of numbers) {
    await gm.evaluate(async (number) => {
      const [attacker, target] = ["A", "B"].map((side) =>
        canvas.tokens.placeables.find(({ name }) => name === side + number),
      );
      CONFIG.Dice.randomUniform = () => 4.5 / 6;
      target.setTarget(true, { releaseOthers: true });
      await game.ultenor.useItem(attacker.actor.items.find(({ type }) => type === "weapon").uuid);
    }, number);
  }
  await table.settle();
}

export const uuidOf = (page: Page, name: string): Promise<string> =>
  page.evaluate((name) => canvas.scene.tokens.find((token) => token.name === name).actor.uuid, name);

export const expectTurn = (page: Page, name: string) => expect(tracker(page).current.locator(".name")).toHaveText(name);

export const roundNumber = (page: Page): Promise<number> => page.evaluate(() => game.combat.round);
