import { layOut } from "../support/table-setup.ts";
import { act, expectOff } from "../support/bar.ts";
import { selectToken, targetToken } from "../support/canvas.ts";
import { configure, UUID } from "../support/cards.ts";
import { expect, test } from "../support/test.ts";
import { closeCovered } from "../support/ui.ts";
import { createItem } from "../magic/helpers.ts";
import { form } from "../tools/helpers.ts";
import { toggle } from "./helpers.ts";

test("a button and a dialog are barred by the conditions that would bar their card", async ({ table }) => {
  layOut(table, {
    tokens: [
      { actor: "anfalor", x: 20, y: 22.5, facing: 180 },
      { actor: "orc", x: 20, y: 20 },
      { actor: "goblin", x: 22.5, y: 22.5 },
    ],
  });
  const gm = await table.join("gm");
  await configure(gm, { combatConditions: true });
  await createItem(gm, "weapon", "Staff", { double: true, equipped: true, hands: 2 });
  await selectToken(gm, "Anfalor");
  await targetToken(gm, "Orc");
  await act(gm, "attack", { dialog: true });
  await expect(form(gm).locator(".ultenor-preview")).not.toBeEmpty();

  // A trance leaves a model its move, and takes its attack.
  await toggle(table, gm, UUID.anfalor, "trance");
  await form(gm).locator('[name="bonus"]').fill("1");
  await expect(form(gm).locator(".ultenor-problem")).toContainText("Trance");
  await closeCovered(form(gm));
  await expectOff(gm, "sweep", "Trance");
});
