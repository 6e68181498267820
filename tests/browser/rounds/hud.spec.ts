import type { Page } from "@playwright/test";
import { nextRound, startFight } from "../support/bar.ts";
import { tokenPoint } from "../support/canvas.ts";
import { cards, UUID } from "../support/cards.ts";
import { expect, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";
import { expectIcons } from "../tools/helpers.ts";

async function openPalette(page: Page, name: string) {
  const { x, y } = await tokenPoint(page, name);
  await page.mouse.click(x, y, { button: "right" });
  await page.locator('#token-hud [data-action="togglePalette"]').click();
  return (status: string) => page.locator(`#token-hud [data-status-id="${status}"]`);
}

test("the GM sets and ends conditions in the token HUD, and a player is told who can", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player", { lang: "pt-BR" });
  await startFight(table, gm);
  const status = await openPalette(gm, "Anfalor");
  for (const id of ["strangled", "aiming", "casting", "quickDraw", "virtue", "dying", "poisoned"]) {
    await expect(status(id)).toHaveCount(0);
  }
  for (const id of ["surprised", "prone", "blind"]) {
    await status(id).click();
    await expect(status(id)).toHaveClass(/active/);
  }
  await status("blind").click();
  await expectIcons(player, UUID.anfalor, ["prone", "surprised"]);
  await expect(cards(gm)).toHaveCount(4);

  const own = await openPalette(player, "Anfalor");
  await own("stance").click();
  await expect(notifications(player, "warning")).toContainText("Só o Mestre pode aplicar “Postura");
  await own("surprised").click();
  await expect(notifications(player, "warning")).toHaveCount(2);
  await expect(cards(gm)).toHaveCount(4);
  await own("prone").click();
  await expectIcons(gm, UUID.anfalor, ["surprised"]);

  await nextRound(table, gm);
  await expect(status("surprised")).not.toHaveClass(/active/);
});
