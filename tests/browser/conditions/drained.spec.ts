import { CASTER, createItem, learn, play, seat } from "../magic/helpers.ts";
import { actorUuid } from "../support/bar.ts";
import { selectToken, targetToken } from "../support/canvas.ts";
import { configure, UUID } from "../support/cards.ts";
import { cardWithId, expectStatuses, nextCard, undo } from "../support/fight.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { advance, close, sheetOf, toggle } from "./helpers.ts";

test("Exaustão Mística ends its victim's spells and casting, and nobody else's", async ({ table }) => {
  test.slow();
  const [, orc] = layOut(table, { tokens: [CASTER, { actor: "orc", x: 25, y: 10, facing: 90 }] }).map(actorUuid);
  const gm = await seat(table, "gm");
  const player = await table.join("player", { lang: "pt-BR" });
  await configure(gm, { combatConditions: true });
  const timed = (amount: number) => ({ mana: 0, does: "none", modifier: { target: "rd", amount, rounds: 9 } });
  const ward = await learn(gm, "Ward", timed(2));
  const rust = await learn(gm, "Rust", timed(-1));
  const storm = await learn(gm, "Storm", { mana: 0, casting: { time: 2, unit: "rounds" } });
  const hex = `spell-${await createItem(gm, "spell", "Hex", timed(-3), orc)}`;
  await play(gm, ward, [6, 5]);
  await targetToken(gm, "Orc");
  await play(gm, rust, [6, 5]);
  await play(gm, storm);
  await selectToken(gm, "Orc");
  await targetToken(gm, "Anfalor");
  await play(gm, hex, [6, 5]);

  const expectRunning = async (spells: string[], statuses: string[]) => {
    const running = (uuids) =>
      uuids
        .flatMap((uuid) => fromUuidSync(uuid).body.conditions)
        .filter(({ effects: [{ kind, endedAt }] }) => kind === "modifier" && endedAt === null)
        .map(({ name }) => name)
        .sort();
    await expect.poll(() => player.evaluate(running, [UUID.anfalor, orc])).toEqual(spells);
    await expectStatuses(player, UUID.anfalor, statuses);
  };
  await expectRunning(["Hex", "Rust", "Ward"], ["casting"]);

  const sheet = await sheetOf(player, UUID.anfalor);
  const pm = sheet.locator('[data-section-control="pm"]');
  const spent = await nextCard(player, "conditionPool", async () => {
    await pm.fill("0");
    await pm.press("Tab");
  });
  await close(sheet);
  await expectRunning(["Hex"], []);
  for (const name of ["Ward", "Storm"]) await expect(spent).toContainText(`Magia desfeita: ${name}`);
  await expect(cardWithId(gm, await spent.getAttribute("data-card"))).toContainText("Magic switched off: Rust");
  await undo(gm, spent);
  await expectRunning(["Hex", "Rust", "Ward"], ["casting"]);

  await toggle(table, gm, UUID.anfalor, "drained");
  await expectRunning(["Hex"], []);
  await advance(table, gm, 20);
  await expectRunning(["Hex"], []);
});
