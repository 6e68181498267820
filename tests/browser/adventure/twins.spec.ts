import { act } from "../support/bar.ts";
import { selectToken, targetToken } from "../support/canvas.ts";
import { lastCard } from "../support/cards.ts";
import { expect, test } from "../support/test.ts";
import { press, startingWorld, welcome } from "./helpers.ts";

test("a numbered token is translated on a card, and keeps its number", async ({ table }) => {
  await startingWorld(table);
  const gm = await table.join("gm");
  await press(welcome(gm), "close");
  await selectToken(gm, "Odran, o Templário");
  await targetToken(gm, "Brigão (2)");
  await act(gm, "attack");
  await expect(lastCard(gm)).toContainText("→ Brawler (2)");
});
