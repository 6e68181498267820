/** What a player's undefended blow, with no wear, costs the server: its writes, and the size of its stored card. */
import type { Page } from "@playwright/test";
import { closeIn } from "../tests/browser/support/cards.ts";
import { scriptDice } from "../tests/browser/support/dice.ts";
import { demoScene } from "../tests/browser/support/table-setup.ts";
import type { Table } from "../tests/browser/support/table.ts";
import { withTable } from "../tests/browser/support/with-table.ts";
import type { Goal } from "./run.ts";

const MOST_WRITES = 5;
const CARD_BYTES = 4000;

const ORC = "orcToken00000000";
const ANPHAR = "anpharToken00000";
const [HIT, RIGHT_ARM, TORSO, HEAD] = [[5, 6], 4, 5, 6] as const;
const WOUND_DICE = Array(12).fill(3);
/** Three dice, both rerolls, and two chains of three. */
const EXPLOSIONS = [1, 1, 6, 2, 6, 6, 6, 2, 6, 6, 3];
const PUSHED_OUT = { type: "piercing", damage: 14, faces: [...HIT, HEAD], pushes: true };

/** `damage` is final. A case with `again` strikes the target as the case before left it. */
const CASES = [
  { name: "a miss", type: "slashing", damage: 0, faces: [1, 1] },
  { name: "an organ", type: "piercing", damage: 16, faces: [...HIT, TORSO] },
  { name: "a ruined sword arm", type: "slashing", damage: 16, faces: [...HIT, RIGHT_ARM] },
  { name: "ongoing fire", type: "fire", damage: 15, faces: HIT },
  { name: "a stun", type: "piercing", damage: 2, faces: [...HIT, TORSO] },
  { name: "then a push", type: "piercing", damage: 7, faces: [...HIT, TORSO], pushes: true, again: true },
  { name: "then a push, unconscious", ...PUSHED_OUT, again: true },
  { name: "then death", type: "slashing", damage: 20, faces: [...HIT, HEAD], again: true },
  { name: "a linked actor: push, unconscious", ...PUSHED_OUT, target: ANPHAR },
  { name: "rank 5 exploding: push, unconscious", ...PUSHED_OUT, rank: 5, faces: [...EXPLOSIONS, HEAD] },
];

/** Sets Anfalor's sword and skill to deal exactly this blow, and returns the sword's uuid. */
const arm = (gm: Page, { type, damage, rank = 0, target = ORC, again = false }) =>
  gm.evaluate(
    async ({ type, damage, rank, target, again }) => {
      const { actor } = canvas.tokens.get(target);
      const facts = actor.items.filter((item) => ["wound", "condition"].includes(item.type)).map(({ id }) => id);
      if (!again && facts.length > 0) await actor.deleteEmbeddedDocuments("Item", facts);
      await actor.update({ system: { defence: "never", size: "medio", attributes: { agilidade: 10 } } });
      const anfalor = game.actors.getName("Anfalor");
      await anfalor.update({ system: { attributes: { forca: 1 } } });
      await anfalor.skill("combate-armado-corte").update({ system: { rank } });
      const sword = anfalor.items.find((item) => item.system.slug === "espada-longa");
      await sword.update({ system: { type, damage: Math.max(damage - 1, 0), potencia: 9 } });
      return sword.uuid;
    },
    { type, damage, rank, target, again },
  );

async function play(table: Table) {
  // A push needs open ground.
  Object.assign(demoScene(table), {
    walls: [],
    tokens: demoScene(table).tokens.filter(({ name }) => name !== "Goblin"),
  });
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await gm.evaluate(async () => void (await game.settings.set("ultenor", "wear", false)));
  const rows = [];
  for (const blow of CASES) {
    const sword = await arm(gm, blow);
    await player.evaluate((target) => canvas.tokens.get(target).setTarget(), blow.target ?? ORC);
    await closeIn(player);
    await table.settle();
    const before = table.writes.length;
    await scriptDice(player, [...blow.faces, ...WOUND_DICE]);
    await player.evaluate(async (sword) => {
      await game.ultenor.useItem(sword);
      globalThis.scriptedFaces.length = 0;
    }, sword);
    await table.settle();

    const writes = table.writes.slice(before).map(({ action, documentName }) => `${action} ${documentName}`);
    const card = table.world.messages?.[rows.length];
    // A blow that went astray would be cheap, and pass.
    const isApplied = writes.at(-1)?.endsWith("Setting") && writes.includes("create Item") === blow.damage > 0;
    if (
      !isApplied ||
      card?.system.outcome.damage !== blow.damage ||
      (blow.pushes && !writes.includes("update Token"))
    ) {
      throw new Error(`"${blow.name}" did not land as planned: ${writes}; ${JSON.stringify(card?.system.outcome)}`);
    }
    const bytes = Buffer.byteLength(JSON.stringify(card));
    rows.push({
      name: blow.name,
      bytes,
      writes: writes.length,
      which: writes.map((write) => write.split(" ")[1]).join(" "),
    });
  }
  return rows;
}

export default async function blow(): Promise<Goal[]> {
  const rows = [];
  for (const generation of [13, 14] as const) {
    const played = await withTable(generation, play);
    console.log(`As Foundry v${generation}`);
    console.table(played);
    rows.push(...played);
  }
  const [writes, bytes] = ["writes", "bytes"].map((key) => Math.max(...rows.map((row) => row[key])));
  return [
    { wanted: `a blow costs at most ${MOST_WRITES} writes`, measured: `${writes} at most`, met: writes <= MOST_WRITES },
    { wanted: `its card stores under ${CARD_BYTES} bytes`, measured: `${bytes} at most`, met: bytes < CARD_BYTES },
  ];
}
