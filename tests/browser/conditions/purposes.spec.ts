import { play } from "../magic/helpers.ts";
import { expectOff, statusesOf } from "../support/bar.ts";
import { selectToken } from "../support/canvas.ts";
import { UUID } from "../support/cards.ts";
import { faceOff, setStatus, undo } from "../support/fight.ts";
import { expect, test } from "../support/test.ts";
import { combatOf } from "../tools/helpers.ts";
import { setUp, toggle } from "./helpers.ts";

test("a quick draw is no attack, and the die that picks a victim neither ends hiding nor bars the stance", async ({
  table,
}) => {
  const gm = await setUp(table);
  const combat = await combatOf(gm, "Anfalor");
  await selectToken(gm, "Anfalor");
  await toggle(table, gm, UUID.anfalor, "trance");
  await undo(gm, await play(gm, "quickDraw"));
  await faceOff(gm, "Anfalor", "Orc");
  await expectOff(gm, "attack", "Trance");

  await combat.roll("Anfalor");
  await combat.begin();
  await toggle(table, gm, UUID.anfalor, "fit", "confusion");
  await setStatus(gm, UUID.anfalor, "hiding");
  await table.settle();
  await play(gm, "confusion", [1]);
  await table.settle();
  expect(await statusesOf(gm, UUID.anfalor)).toContain("hiding");
  await play(gm, "stance");
});
