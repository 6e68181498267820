import { act, actorUuid, expectOff, nextRound, startFight, statusesOf } from "../support/bar.ts";
import { selectToken, targetToken } from "../support/canvas.ts";
import { expectStanding, step, stepValue, strike } from "../support/cards.ts";
import { cardWithId, expectStatuses, faceOff, nextCard, undo } from "../support/fight.ts";
import { giveItems } from "../support/items.ts";
import { demoScene, layOut } from "../support/table-setup.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";
import { learn } from "../magic/helpers.ts";
import { expectIcons, fill, submit } from "../tools/helpers.ts";
import { actionsSpent, brawl, play, snapshot } from "./helpers.ts";

test("an attack from hiding surprises once, even from behind, and ends the hiding", async ({ table }) => {
  const [anfalor, orc, turned] = layOut(table, {
    tokens: [
      { actor: "anfalor", x: 20, y: 15, facing: 270 },
      { actor: "orc", x: 27, y: 15, facing: 90, system: { defence: "never" } },
      { actor: "orc", name: "Turned", x: 27, y: 18, facing: 270, system: { defence: "never" } },
    ],
  }).map(actorUuid);
  const gm = await table.join("gm");
  const player = await table.join("player", { lang: "pt-BR" });
  await giveItems(gm, anfalor, { rede: { equipped: true, quantity: 5 } });
  await startFight(table, gm);
  await selectToken(player, "Anfalor");
  await expect(await play(player, "hide", [1, 1])).toContainText("Não encontra onde se esconder.");
  await expectStatuses(gm, anfalor, []);
  await act(player, "hide", { dialog: true });
  await fill(player, { difficulty: "dificil" });
  await scriptDice(player, [2, 3]);
  await expect(stepValue(await nextCard(player, "hide", () => submit(player)), "needed")).toHaveText("5+");
  await expectIcons(gm, anfalor, ["hiding"]);
  expect(actionsSpent(table, anfalor)).toBe(2);

  await nextRound(table, gm);
  const before = await snapshot(gm, anfalor, orc);
  await targetToken(player, "Orc");
  const net = await play(player, "entangle", [2, 2]);
  await expect(stepValue(net, "needed")).toHaveText("0+");
  await expectIcons(gm, orc, ["held", "surprised"]);
  await expectIcons(gm, anfalor, []);
  await undo(gm, net);
  await table.settle();
  expect(await snapshot(gm, anfalor, orc)).toEqual(before);

  const blow = await nextCard(player, "attack", () =>
    strike(player, { weapon: "rede", target: "Turned", stay: true, dice: [2, 2, 1, 1, 1, 1, 1, 1] }),
  );
  await expect(stepValue(blow, "needed")).toHaveText("0+");
  await expectIcons(gm, anfalor, []);
  expect(await statusesOf(gm, turned)).toContain("surprised");
});

test("a search finds those it beats, and tells a player of no others", async ({ table }) => {
  const tokens = layOut(table, {
    tokens: [
      { actor: "anfalor", x: 20, y: 15, facing: 270 },
      { actor: "goblin", name: "Clumsy", x: 26, y: 15, token: { hidden: true } },
      { actor: "goblin", name: "Sly", x: 26, y: 11 },
    ],
  });
  const [anfalor, clumsy, sly] = tokens.map(actorUuid);
  const gm = await table.join("gm");
  const player = await table.join("player");
  await giveItems(gm, anfalor, { rede: { equipped: true }, observar: { rank: 1 } });
  await startFight(table, gm);
  for (const [name, dice] of Object.entries({ Clumsy: [3, 4], Sly: [6, 5] })) {
    await selectToken(gm, name);
    await play(gm, "hide", dice);
  }
  await selectToken(player, "Anfalor");
  await strike(player, { weapon: "rede", target: "Sly", stay: true });
  await expect(notifications(player).last()).toContainText("Sly is hiding, and must be found");
  expect(actionsSpent(table, anfalor)).toBe(0);

  const blank = await play(player, "search", [3, 3]);
  await expect(blank).toContainText("Finds nobody.");
  await expect(step(blank, "hider")).toHaveCount(0);
  const card = await play(player, "search", [1, 4, 3]);
  await expect(step(card, "hider")).toHaveText([/Clumsy\s+Found/]);
  const seen = step(cardWithId(gm, await card.getAttribute("data-card")), "hider");
  await expect(seen.filter({ hasText: "Sly" })).toHaveText(/11\+\s+Not found/);
  await expectIcons(gm, clumsy, []);
  await expectIcons(gm, sly, ["hiding"]);
  expect(demoScene(table).tokens[1].hidden).toBe(false);

  await play(gm, "showSelf", []);
  await expectIcons(gm, sly, []);
  expect([actionsSpent(table, anfalor), actionsSpent(table, sly)]).toEqual([2, 1]);
});

test("nobody hides in contact with an enemy, or searches out of turn", async ({ table }) => {
  const { anfalor } = brawl(table);
  const gm = await table.join("gm");
  await startFight(table, gm, ["Anfalor"]);
  await selectToken(gm, "Anfalor");
  await expectOff(gm, "hide", "Anfalor can't hide while in contact with an enemy.");
  await selectToken(gm, "Goblin");
  await expectOff(gm, "search", "It is not Goblin's turn.");
  expect(actionsSpent(table, anfalor)).toBe(0);
});

test("two attacks that wait for a GM are both from hiding, and so is a spell", async ({ table }) => {
  const [anfalor, orc, goblin] = layOut(table, {
    tokens: [
      { actor: "anfalor", x: 20, y: 15, facing: 270 },
      { actor: "orc", x: 27, y: 15, facing: 90, system: { defence: "never" } },
      { actor: "goblin", x: 27, y: 18, facing: 90 },
    ],
  }).map(actorUuid);
  let gm = await table.join("gm");
  const player = await table.join("player");
  await giveItems(gm, anfalor, { rede: { equipped: true, quantity: 5 } });
  const bolt = await learn(player, "Bolt", { mana: 1, damageBonus: 1 });
  await startFight(table, gm);
  await faceOff(player, "Anfalor", "Orc");
  await play(player, "hide", [3, 3]);
  await table.leave(gm);
  const nets = [];
  for (const dice of [
    [1, 1],
    [2, 2],
  ])
    nets.push(await play(player, "entangle", dice, { standing: "rolled" }));
  gm = await table.join("gm");
  for (const net of nets) await expectStanding(net, "applied");
  await expectIcons(gm, orc, ["held", "surprised"]);

  await nextRound(table, gm);
  await targetToken(player, "Goblin");
  await play(player, "hide", [3, 3]);
  await play(player, bolt, [3, 3, 3], { kind: "cast" });
  await expectIcons(gm, anfalor, []);
  expect(await statusesOf(gm, goblin)).toContain("surprised");
});
