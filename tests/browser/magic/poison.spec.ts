import { clickAt, HIT, hint } from "../areas/helpers.ts";
import { expectLevel, exposuresOf, makeHazard } from "../hazards/helpers.ts";
import { field, itemSheet } from "../sheets/helpers.ts";
import { act, actorUuid, expectOff } from "../support/bar.ts";
import { targetToken } from "../support/canvas.ts";
import { configure, expectStanding, pressCard, UUID } from "../support/cards.ts";
import { cardWithId, undo } from "../support/fight.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { CASTER, learn, play, posted, seat } from "./helpers.ts";

test("a spell's poison reaches its target, or all under its template, and tells of no hidden one", async ({
  table,
}) => {
  test.slow();
  const lurker = { actor: "goblin", name: "Lurker", x: 25, y: 7, token: { hidden: true } };
  const [, orc, hidden] = layOut(table, { tokens: [CASTER, { actor: "orc", x: 25, y: 10 }, lurker] }).map(actorUuid);
  const gm = await table.join("gm", { lang: "pt-BR" });
  const player = await seat(table, "player");
  const coating = await makeHazard(gm, "Cicuta", { potency: 9 });
  const sting = await learn(gm, "Sting", { mana: 0, does: "none" });
  const fumes = await learn(gm, "Fumes", { mana: 0, does: "none", coating, area: { template: "small" } });
  await gm.evaluate(
    async (uuid) => void (await fromUuidSync(uuid).items.getName("Sting").sheet.render({ force: true })),
    UUID.anfalor,
  );
  await itemSheet(gm).getByLabel("Veneno ou doença").selectOption({ label: "Cicuta" });
  await table.settle();
  await expect(field(itemSheet(gm), "coating")).toHaveValue(coating);
  await itemSheet(gm).locator('.window-header [data-action="close"]').click();
  // It is harmful now, so it doesn't fall on its caster.
  await expectOff(player, sting, /target/i);

  await scriptDice(gm, Array(40).fill(2));
  await targetToken(player, "Orc");
  await expect(await play(player, sting, [1, 2])).toContainText("The spell fails.");
  expect(await exposuresOf(gm, orc)).toEqual([]);
  await configure(gm, { confirmWounds: true });
  await table.settle();
  const confirm = async (card) => {
    await table.settle();
    expect(await exposuresOf(gm, orc)).toEqual([]);
    await pressCard(cardWithId(gm, await card.getAttribute("data-card")), "apply");
    await expectStanding(card, "applied");
  };
  const stung = await play(player, sting, [4, 4], "unconfirmed");
  await confirm(stung);
  await expect(stung).toContainText(/Cicuta\s*The poison takes hold/);
  await expectLevel(gm, orc, "injuriado");
  await undo(gm, stung);
  expect(await exposuresOf(gm, orc)).toEqual([]);

  const cloud = await posted(
    player,
    [4, 4, ...HIT],
    async () => {
      await act(player, fumes);
      await expect(hint(player)).toBeVisible();
      await clickAt(player, 25, 10);
    },
    "unconfirmed",
  );
  await confirm(cloud);
  await expect(cloud).toContainText(/Orc: Cicuta\s*The poison takes hold/);
  await expect(cloud).not.toContainText(/Lurker|Vigor/);
  await expect(cardWithId(gm, await cloud.getAttribute("data-card"))).toContainText("Lurker: Cicuta");
  for (const uuid of [orc, hidden]) await expectLevel(gm, uuid, "injuriado");
  expect(await exposuresOf(gm, UUID.anfalor)).toEqual([]);
  await undo(gm, cloud);
  for (const uuid of [orc, hidden]) {
    await expectLevel(gm, uuid, "none");
    expect(await exposuresOf(gm, uuid)).toEqual([]);
  }
});
