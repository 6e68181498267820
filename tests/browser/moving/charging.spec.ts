import { cards, expectStanding, lastCard, pressCard, step, strike } from "../support/cards.ts";
import { layOut, storedPlace } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";
import { pointAt } from "../table/helpers.ts";
import { drag, expectActions, expectAt, fight, hold, ruler } from "./helpers.ts";

test("a charge snaps into contact, costs one action, and sets up an attack from behind", async ({ table }) => {
  const [hero, orc] = layOut(table, {
    tokens: [
      { actor: "anfalor", x: 10, y: 15, facing: 300 },
      { actor: "orc", x: 32, y: 15, facing: 270, system: { defence: "never" } },
    ],
  });
  const gm = await table.join("gm");
  const player = await table.join("player");
  await fight(table, gm);
  await hold(table, player, hero, 32.6, 15);
  await expect(ruler(player)).toHaveAttribute("data-tone", "charge");
  await expect(ruler(player)).toContainText(/Charge: 19.5 cm.*1 action.*Ends in base contact/);
  await player.mouse.up();
  await expectAt(table, hero, 29.5, 15);
  const [a, b] = [storedPlace(table, hero._id), storedPlace(table, orc._id)];
  expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeCloseTo(2.5, 1);
  expect(Math.abs(a.facing - 270)).toBeLessThanOrEqual(1);
  await expect(ruler(player)).toHaveCount(0);
  await expect(lastCard(gm)).toContainText(/Charge\s+Anfalor → Orc/);
  await expectActions(gm, 1);

  await strike(player, { target: "Orc", dice: [1, 2, 1, 1, 1, 1, 1, 1] });
  await expect(step(lastCard(player), "needed")).toContainText("Attacked from behind");
  await expectStanding(lastCard(player), "applied");
  await expectActions(player, 2);
  await pressCard(cards(player).first(), "takeBack");
  await expect(notifications(player).last()).toContainText("while it is the last thing");
  await expectAt(table, hero, 29.5, 15);
});

test("an illegal charge says why and is refused; a hidden token neither blocks nor shows", async ({ table }) => {
  const [hero] = layOut(table, {
    tokens: [
      { actor: "anfalor", x: 12, y: 17, facing: 270, system: { taxa: 10 } },
      { actor: "orc", x: 36, y: 17 },
      { actor: "orc", x: 7, y: 17 },
      { actor: "orc", x: 16, y: 7 },
      { actor: "orc", x: 16, y: 29 },
      { actor: "anphar", x: 14, y: 23 },
      { actor: "orc", x: 24, y: 23 },
      { actor: "orc", x: 18, y: 20, token: { hidden: true } },
    ],
    walls: [[11, 11, 17, 11, { sight: 0 }]],
  });
  const gm = await table.join("gm");
  const player = await table.join("player");
  await fight(table, gm);
  for (const [x, y, reason] of [
    [36, 17, "it is 21.5 cm, and Anfalor reaches 20 cm"],
    [7, 17, "doesn't see that enemy"],
    [16, 7, "a wall is in the way"],
    [16, 29, "another base is in the way"],
  ] as const) {
    await hold(table, player, hero, x, y);
    await expect(ruler(player)).toContainText(new RegExp(reason.replace("21.5", "21.[56]")));
    await expect(ruler(player)).toHaveAttribute("data-tone", "refused");
    await player.mouse.up();
    await expect(notifications(player).filter({ hasText: reason.slice(-20) })).toHaveCount(1);
  }
  await expectAt(table, hero, 12, 17);
  await expect(cards(gm)).toHaveCount(0);

  await hold(table, player, hero, 18, 20);
  await expect(ruler(player)).toHaveAttribute("data-tone", "one");
  await pointAt(player, 24, 23);
  await expect(ruler(player)).toHaveAttribute("data-tone", "charge");
  await player.keyboard.press("Escape");
  await player.mouse.up();
  await expect(ruler(player)).toHaveCount(0);

  // The GM sees the hidden base, is told how to overrule, and then spends nothing.
  await drag(table, gm, hero, 24, 23);
  await expect(notifications(gm).last()).toContainText(/another base.*Unconstrained movement/);
  await gm.locator('#scene-controls [data-tool="unconstrainedMovement"]').click();
  await drag(table, gm, hero, 15, 6);
  await expectAt(table, hero, 15, 6);
  expect(storedPlace(table, hero._id).facing).toBe(270);
  await expectActions(player, 0);
});
