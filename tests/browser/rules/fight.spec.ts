import { melee } from "../fight/helpers.ts";
import { brawl, play as hold } from "../holds/helpers.ts";
import { learn, play } from "../magic/helpers.ts";
import { expectAt, hold as pickUp, ruler } from "../moving/helpers.ts";
import { HERO, MISS, offers, ORC, reactions, take } from "../reactions/helpers.ts";
import { showPage } from "../sheets/helpers.ts";
import { act, bar, expectOff, nextRound, startFight } from "../support/bar.ts";
import { selectToken, tokenPoint } from "../support/canvas.ts";
import { expectStanding, step, stepValue, updateActor, updateItem, UUID } from "../support/cards.ts";
import { expectStatuses, faceOff, nextCard, undo } from "../support/fight.ts";
import { giveItems } from "../support/items.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { clearChat, closeWindow, notifications } from "../support/ui.ts";
import { applied, combatOf, command, hurt, sheetOf } from "../tools/helpers.ts";

test("running past an enemy provokes it if their bases touch on the way", async ({ table }) => {
  const [hero] = structuredClone(layOut(table, { tokens: [{ ...HERO, x: 16, y: 13 }, ORC] }));
  const gm = await table.join("gm");
  await startFight(table, gm);
  await selectToken(gm, "Anfalor");
  await act(gm, "run");
  await pickUp(table, gm, hero, 28, 10);
  await expect(ruler(gm)).toContainText("1 action");
  await expect(ruler(gm)).not.toContainText("opportunity");
  await gm.mouse.up();
  await expectAt(table, hero, 28, 10);
  await expect(offers(gm)).toHaveCount(0);

  await nextRound(table, gm);
  await act(gm, "run");
  await pickUp(table, gm, hero, 18, 17);
  await expect(ruler(gm)).toContainText("open to an opportunity attack");
  await gm.mouse.up();
  await expect(offers(gm)).toContainText("Orc may strike Anfalor");
  await scriptDice(gm, MISS);
  await take(offers(gm));
  await expectStanding(reactions(gm), "applied");
});

test("the holder's token HUD lets go, and can't begin a hold", async ({ table }) => {
  const { anfalor, orc } = brawl(table);
  const gm = await table.join("gm");
  const player = await table.join("player", { lang: "pt-BR" });
  await faceOff(gm, "Anfalor", "Orc");
  await hold(gm, "pin", [2, 2]);
  await table.settle();
  const { x, y } = await tokenPoint(player, "Anfalor");
  await player.mouse.click(x, y, { button: "right" });
  await player.locator('#token-hud [data-action="togglePalette"]').click();
  const icon = player.locator('#token-hud [data-status-id="holding"]');
  await nextCard(player, "letGo", () => icon.click());
  await expectStatuses(gm, anfalor, []);
  await expectStatuses(gm, orc, []);
  await expect(icon).not.toHaveClass(/active/);
  await icon.click();
  await expect(notifications(player, "warning")).toContainText("Anfalor não está segurando ninguém.");
});

test("initiative follows a quick draw that is undone or late, and only a harmful spell bars the stance", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const combat = await combatOf(gm, "Anfalor");
  const initiative = combat.row("Anfalor").locator("input");
  await selectToken(gm, "Anfalor");
  const early = await applied(gm, () => act(gm, "quickDraw"));
  await scriptDice(gm, [3, 4]);
  await combat.roll("Anfalor");
  await expect(initiative).toHaveValue("12");
  await combat.begin();
  await undo(gm, early);
  await expect(initiative).toHaveValue("10");
  await bar(gm).locator("[data-overrule]").click();
  const late = await applied(gm, () => act(gm, "quickDraw"));
  await expect(initiative).toHaveValue("12");
  await undo(gm, late);
  await expect(initiative).toHaveValue("10");
  await applied(gm, () => act(gm, "quickDraw"));
  await expect(initiative).toHaveValue("12");
  const sheet = await sheetOf(gm, UUID.anfalor);
  await showPage(sheet, "wounds");
  const removal = await applied(gm, () => command(sheet, "removeFact").click());
  await closeWindow(sheet);
  await table.settle();
  await expect(initiative).toHaveValue("12");
  await undo(gm, removal);
  await table.settle();
  await expect(initiative).toHaveValue("12");
  await bar(gm).locator("[data-overrule]").click();

  await hurt(gm, UUID.anfalor, "fire", null, 2);
  await nextRound(table, gm);
  await nextRound(table, gm);
  await play(gm, await learn(gm, "Mend", { mana: 0, does: "healing" }), [6, 5]);
  await table.settle();
  await clearChat(gm);
  await undo(gm, await play(gm, "stance"));
  await faceOff(gm, "Anfalor", "Orc");
  await play(gm, await learn(gm, "Spark", { mana: 0 }), [1, 1]);
  await expectOff(gm, "stance", "Anfalor is already fighting");
});

test("Potência, Artista Marcial and two steps of size each show in a blow's sums", async ({ table }) => {
  const { orc } = melee(table);
  const gm = await table.join("gm");
  await faceOff(gm, "Anfalor", "Orc");
  const damageOf = async (action: string) => {
    const card = await play(gm, action, [6, 5, 5]);
    const damage = Number(await stepValue(card, "damage").textContent());
    await undo(gm, card);
    return damage;
  };
  // The sword deals 15, the fist 12, and the orc's armour has 2 RD.
  await updateItem(gm, UUID.anfalor, "espada-longa", { "system.potencia": 5 });
  expect(await damageOf("attack")).toBe(15);
  await giveItems(gm, UUID.anfalor, { "artista-marcial": {} });
  expect(await damageOf("attack-unarmed")).toBe(13);

  await updateActor(gm, orc, { "system.size": "miudo", "system.diameter": 2.5 });
  expect(await damageOf("attack")).toBe(19);
  await expect(step(await play(gm, "attack", [1, 1]), "needed")).toContainText("8+");
});
