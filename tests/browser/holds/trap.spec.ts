import { expectOff, nextRound, startFight } from "../support/bar.ts";
import { selectToken } from "../support/canvas.ts";
import { stepValue, updateActor, UUID } from "../support/cards.ts";
import { cardWithId, expectStatuses, faceOff, undo } from "../support/fight.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { play } from "./helpers.ts";

test("a hidden trap is sprung on another's turn, and holds until its roll is beaten", async ({ table }) => {
  test.slow();
  layOut(table, {
    tokens: [
      { actor: "anfalor", x: 20, y: 15, facing: 270 },
      { actor: "orc", x: 35, y: 15 },
    ],
  });
  const gm = await table.join("gm", { lang: "pt-BR" });
  const player = await table.join("player");
  await updateActor(gm, UUID.anfalor, { "system.defence": "never" });
  await startFight(table, gm, ["Anfalor", "Orc"]);
  await gm.evaluate(async () => {
    const stock = await game.packs.get("ultenor.combatants").getDocuments();
    const trap = await Actor.implementation.create(
      stock.find(({ system }) => system.slug === "armadilha-de-laco").toObject(),
    );
    const { x, y } = canvas.scene.tokens.getName("Anfalor");
    const token = await trap.getTokenDocument({ x: x + 1.5 * canvas.scene.grid.size, y, hidden: true });
    await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
  });
  await table.settle();

  await faceOff(gm, "Armadilha de Laço", "Anfalor");
  await expect(await play(gm, "entangle", [1, 1])).toContainText("Anfalor escapa.");
  await expectStatuses(gm, UUID.anfalor, []);
  const first = await play(gm, "entangle", [5, 5]);
  await expect(first).toContainText("Armadilha de Laço enreda Anfalor.");
  await expectStatuses(player, UUID.anfalor, ["held"]);
  await undo(gm, first);
  await expectStatuses(player, UUID.anfalor, []);

  const sprung = await play(gm, "entangle", [5, 4]);
  await expect(cardWithId(player, await sprung.getAttribute("data-card"))).toContainText("entangles Anfalor.");
  await gm.evaluate(async () => void (await canvas.tokens.controlled[0].document.delete()));
  await selectToken(player, "Anfalor");
  await expectOff(player, "escape", /next round/);
  await nextRound(table, gm);
  await play(player, "escape", [1, 1]);
  await expectStatuses(gm, UUID.anfalor, ["held"]);
  // The base of 6, plus the 9 that the trap rolled, less his Força of 9.
  await expect(stepValue(await play(player, "breakFree", [6, 5]), "needed")).toHaveText("6+");
  await expectStatuses(gm, UUID.anfalor, []);
});
