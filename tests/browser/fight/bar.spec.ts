import { expectActions } from "../moving/helpers.ts";
import { act, actionButton, bar, expectOff, startFight } from "../support/bar.ts";
import {
  configure,
  expectStanding,
  lastCard,
  pressCard,
  stepValue,
  updateActor,
  updateItem,
  UUID,
  woundsOf,
} from "../support/cards.ts";
import { faceOff } from "../support/fight.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";
import { applied, cardOf, closeForm, form } from "../tools/helpers.ts";
import { melee, perform } from "./helpers.ts";

test("the bar gives each action's cost and odds, has keys, and keeps a secret target's odds", async ({ table }) => {
  melee(table);
  const gm = await table.join("gm");
  const player = await table.join("player");
  await startFight(table, gm);
  await expect(bar(player)).toHaveCount(0);
  await faceOff(player, "Anfalor");
  await expectOff(player, "attack", "There is no target.");
  await faceOff(player, "Anfalor", "Orc");
  await expect(await actionButton(player, "attack")).toHaveText(/Longsword\s+1 action · 91.7%\s+X/);
  await expect(bar(player).locator("[data-overrule]")).toHaveCount(0);

  await player.keyboard.press("Shift+X");
  await expect(form(player)).toContainText("91.7%");
  await closeForm(player);
  await scriptDice(player, [1, 1, 1, 1]);
  await applied(player, () => player.keyboard.press("x"));
  await applied(player, async () => (await actionButton(player, "attack")).dblclick());
  await expectActions(gm, 2);
  await expect(await actionButton(player, "attack")).toContainText("72.2%");

  await configure(gm, { hideNpcs: true });
  await expect(bar(player)).not.toContainText(/%|Orc/);
  await configure(player, { actionBar: false });
  await expect(bar(player)).toHaveCount(0);
});

test("out of turn, out of actions or with a broken weapon nothing is spent, unless the GM overrules", async ({
  table,
}) => {
  melee(table);
  const gm = await table.join("gm");
  const player = await table.join("player");
  await startFight(table, gm, ["Orc", "Anfalor"]);
  await faceOff(player, "Anfalor", "Orc");
  await expectOff(player, "attack", "It is not Anfalor's turn.");
  await configure(gm, { enforceTurns: false, mostActions: 1 });
  await updateItem(gm, UUID.anfalor, "espada-longa", { "system.durability.value": 0 });
  await expectOff(player, "attack", "Longsword is broken");
  await expectActions(gm, 0);
  await perform(player, "attack-unarmed", [1, 1]);
  await expectOff(player, "attack-unarmed", "Anfalor has used all 1 actions of this round.");
  await expectActions(gm, 1);

  await configure(gm, { enforceTurns: true });
  await faceOff(gm, "Anfalor", "Orc");
  await expectOff(gm, "attack", "It is not Anfalor's turn.");
  await expect(notifications(gm).last()).toContainText("switch on the gavel");
  await bar(gm).locator("[data-overrule]").click();
  const card = await perform(gm, "attack", [1, 1]);
  await expect(card).toContainText(
    /Overruled by the GM\s+It is not Anfalor's turn.*Anfalor has used all[^]*Longsword is broken/,
  );
  await expectActions(gm, 2);

  // A player's card that claims to be overruled is checked like any other.
  const copy = await gm.evaluate(() => game.messages.contents.at(-1).toObject().system);
  await expectStanding(
    await cardOf(player, () =>
      player.evaluate((system) => ChatMessage.implementation.create({ type: "card", system }), copy),
    ),
    "refused",
  );
  await expectActions(gm, 2);
});

test("modules are told before and after a roll, an attack and a wound, and can change or stop each", async ({
  table,
}) => {
  const { orc } = melee(table);
  const gm = await table.join("gm");
  await faceOff(gm, "Anfalor", "Orc");
  await updateItem(gm, UUID.anfalor, "espada-longa", { "system.damage": 0 });
  await gm.evaluate(() => {
    Object.assign(globalThis, { heard: [], stop: null });
    for (const name of ["preAttack", "preRoll", "roll", "attack", "preWound", "wound"]) {
      Hooks.on(`ultenor.${name}`, ({ actor, intent, outcome, wound }) => {
        if (name === "preAttack") intent.bonus += 2;
        heard.push([name, actor.name, outcome?.hit ?? wound?.location ?? wound?.system.location].join(" ").trim());
        return name !== globalThis.stop;
      });
    }
  });
  const heard = () => gm.evaluate(() => heard.splice(0));
  const stopAt = (name) => gm.evaluate((name) => (globalThis.stop = name), name);
  await scriptDice(gm, Array(12).fill(1));
  await expect(stepValue(await applied(gm, () => act(gm, "attack")), "needed")).toHaveText("2+");
  expect(await heard()).toEqual([
    "preAttack Anfalor",
    "preRoll Anfalor",
    "roll Anfalor true",
    "attack Anfalor true",
    "preWound Orc leftLeg",
    "wound Orc leftLeg",
  ]);
  await pressCard(lastCard(gm), "undo");
  await expectStanding(lastCard(gm), "undone");

  await stopAt("preRoll");
  await act(gm, "attack");
  await table.settle();
  expect([await heard(), await gm.evaluate(() => game.messages.size)]).toEqual([
    ["preAttack Anfalor", "preRoll Anfalor"],
    1,
  ]);

  await stopAt("preWound");
  const card = await cardOf(gm, () => act(gm, "attack"));
  await expect(card).toContainText("A module stopped this wound.");
  expect(await woundsOf(gm, orc)).toEqual([]);
  await pressCard(card, "overrule");
  await expectStanding(card, "applied");
  expect(await woundsOf(gm, orc)).toHaveLength(1);
});

test("a press counts though the bar's figures change before it is released", async ({ table }) => {
  const { orc } = melee(table);
  const gm = await table.join("gm");
  await faceOff(gm, "Anfalor", "Orc");
  const button = await actionButton(gm, "attack");
  const odds = button.locator(".ultenor-act-odds");
  const before = await odds.innerText();
  await scriptDice(gm, [1, 1]);
  await button.hover();
  await gm.mouse.down();
  await updateActor(gm, orc, { "system.attributes.agilidade": 12 });
  await gm.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  await gm.mouse.up();
  await expectStanding(lastCard(gm), "applied");
  await expect(odds).not.toHaveText(before);
});
