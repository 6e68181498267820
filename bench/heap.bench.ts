/**
 * Whether a long session leaks. A player strikes 1,000 blows in a fight, with a GM connected, and each of the two opens
 * and closes 200 sheets. The world is the usual large one.
 */
import type { Page } from "@playwright/test";
import { SEATS } from "../sandbox/shared/seats.ts";
import { layPairs, stab } from "../tests/browser/rounds/helpers.ts";
import { startFight } from "../tests/browser/support/bar.ts";
import { configure } from "../tests/browser/support/cards.ts";
import { demoActor } from "../tests/browser/support/table-setup.ts";
import type { Table } from "../tests/browser/support/table.ts";
import { withTable } from "../tests/browser/support/with-table.ts";
import type { Goal } from "./run.ts";
import { enlarge } from "./support/large-world.ts";
import { Meter } from "./support/meter.ts";

const [FIRST, BLOWS, SHEETS] = [100, 1000, 200];
/** By this blow the ledger is full, and half of the sheets have been opened: what is paid once has been paid. */
const SETTLED = 600;
const PAIRS = 10;
const MOST_GROWTH = 0.1;
const MOST_BYTES_A_BLOW = 2000;

/** Each "A" is selected, and strikes its "B". */
const strikeAll = (player: Page) =>
  player.evaluate(async () => {
    const { placeables } = canvas.tokens;
    for (const attacker of placeables.filter(({ name }) => /^A\d/.test(name))) {
      attacker.control({ releaseOthers: true });
      placeables.find(({ name }) => name === attacker.name.replace("A", "B")).setTarget(true, { releaseOthers: true });
      await game.ultenor.useItem(attacker.actor.items.find(({ type }) => type === "weapon").uuid);
    }
  });

/** Heals everyone and puts back whoever was pushed, so that the world doesn't grow. Returns how many were wounded. */
const startOver = (gm: Page, places: object[]): Promise<number> =>
  gm.evaluate(async (places) => {
    const fighters = game.combat.turns;
    const wounded = fighters.filter(({ actor }) => actor.items.some(({ type }) => type === "wound"));
    await Promise.all(
      fighters.map(({ actor }) => {
        const ids = actor.items.filter(({ type }) => ["wound", "condition"].includes(type)).map(({ id }) => id);
        return actor.deleteEmbeddedDocuments("Item", ids);
      }),
    );
    await canvas.scene.updateEmbeddedDocuments("Token", places);
    await game.combat.nextRound();
    return wounded.length;
  }, places);

/** Those of the actors that the user owns, and of their items, in turn. */
const openSheets = (page: Page, from: number, to: number) =>
  page.evaluate(
    async ([from, to]) => {
      const actors = [...game.actors, ...canvas.scene.tokens.map(({ actor }) => actor)].filter(
        ({ isOwner }) => isOwner,
      );
      for (let index = from; index < to; index++) {
        const actor = actors[Math.floor(index / 2) % actors.length];
        const { sheet } = index % 2 ? actor.items.contents[index % actor.items.size] : actor;
        await sheet.render({ force: true });
        if (!sheet.element.querySelector(".ultenor-page")) throw new Error(`${sheet.id} did not open.`);
        await sheet.close({ animate: false });
      }
    },
    [from, to],
  );

async function play(table: Table) {
  const places = layPairs(table, PAIRS).map(({ _id, x, y, rotation }) => ({ _id, x, y, rotation }));
  const goblin = demoActor(table, "goblin");
  goblin.ownership[SEATS.player._id] = 3;
  goblin.system.defence = "never";
  const host = await table.join("gm");
  await configure(host, { wear: false });
  await startFight(table, host);
  await stab(table, host, 1);
  await startOver(host, places);
  await table.settle();
  await table.leave(host);
  // The ledger starts all but empty, which is the harder case: filling it counts as growth.
  await enlarge(table, 1);
  table.world.messages.length = 0;
  const pages = { GM: await table.join("gm"), player: await table.join("player") };
  const { GM: gm, player } = pages;
  for (const page of [gm, player]) {
    // The canvas is drawn in software, which would take most of the run: it is small, and leaves the crowd out.
    await page.setViewportSize({ width: 640, height: 400 });
    await page.evaluate(async () => {
      for (const token of canvas.tokens.placeables) token.renderable = token.document.inCombat;
      // Chromium counts the nodes of each SVG picture that it has shown, so all are loaded before the first reading.
      const pictures = new Set(game.actors.contents.flatMap((actor) => [actor, ...actor.items].map(({ img }) => img)));
      globalThis.pictures = [...pictures].map((src) => Object.assign(new Image(), { src }));
      await Promise.allSettled(globalThis.pictures.map((picture) => picture.decode()));
      let state = 2026;
      CONFIG.Dice.randomUniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
    });
  }

  const rows = [];
  let [struck, wounded] = [0, 0];
  for (let blows = PAIRS; blows <= BLOWS; blows += PAIRS) {
    await strikeAll(player);
    await table.settle();
    wounded += await startOver(gm, places);
    await table.settle();
    struck += await gm.locator('#chat .ultenor-story[data-standing="applied"]').count();
    // This is how the stored messages are set aside.
    await gm.evaluate(async () => void (await ChatMessage.implementation.deleteDocuments([...game.messages.keys()])));
    await table.settle();
    const half = [SETTLED, BLOWS].indexOf(blows);
    if (half < 0 && blows !== FIRST) continue;
    for (const [seat, page] of Object.entries(pages)) {
      if (half >= 0) await openSheets(page, (half * SHEETS) / 2, ((half + 1) * SHEETS) / 2);
      await table.settle();
      rows.push({ seat, blows, ...(await (await Meter.on(page)).retained()) });
      console.log(JSON.stringify(rows.at(-1)));
    }
  }
  // Blows that were refused, or all missed, would leave nothing behind, and pass.
  if (struck < BLOWS || wounded < BLOWS / 10) throw new Error(`${struck} cards were applied, and ${wounded} wounded.`);
  console.log(`${BLOWS} blows, of which ${wounded} wounded`);
  return rows;
}

export default async function heap(): Promise<Goal[]> {
  const rows = await withTable(14, play);
  return ["GM", "player"].flatMap((seat) => {
    const [first, settled, last] = rows.filter((row) => row.seat === seat);
    const each = Math.round((last.bytes - settled.bytes) / (BLOWS - SETTLED));
    return [
      ...["bytes", "nodes", "listeners"].map((key) => {
        const growth = last[key] / first[key] - 1;
        return {
          wanted: `the ${seat}'s page keeps at most ${MOST_GROWTH * 100}% more ${key} than after ${FIRST} blows`,
          measured: `${(growth * 100).toFixed(1)}%`,
          met: growth <= MOST_GROWTH,
        };
      }),
      // A tenth of a large heap would hide a slow leak.
      {
        wanted: `after ${SETTLED} blows, the ${seat}'s page grows by under ${MOST_BYTES_A_BLOW} bytes a blow`,
        measured: `${each}`,
        met: each < MOST_BYTES_A_BLOW,
      },
    ];
  });
}
