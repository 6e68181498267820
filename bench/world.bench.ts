/**
 * What everyday things cost in a large world, and in one ten times as large. `SIZES=0.5,1` picks other multiples, and
 * `SPOTS=40` prints that many of the costliest functions of each step.
 */
import type { Page } from "@playwright/test";
import { startFight } from "../tests/browser/support/bar.ts";
import { configure, updateActor, updateItem, UUID } from "../tests/browser/support/cards.ts";
import type { Table } from "../tests/browser/support/table.ts";
import { withTable } from "../tests/browser/support/with-table.ts";
import type { Goal } from "./run.ts";
import { enlarge, lengthenLog, type Wounded } from "./support/large-world.ts";
import { Meter, type Reading } from "./support/meter.ts";

const SIZES = (process.env.SIZES ?? "1,10").split(",").map(Number);
const SPOTS = Number(process.env.SPOTS ?? 0);
const REPEATS = 3;
const SCROLLED = 500;

/** Waits in the page, frame by frame, for a condition that reads one element, and then for it to be painted. */
const until = (page: Page, condition: string) =>
  page.evaluate(`(async () => {
    const [frame, limit] = [() => new Promise(requestAnimationFrame), Date.now() + 120_000];
    while (!(${condition})) {
      if (Date.now() > limit) throw new Error(${JSON.stringify(`It never came true: ${condition}`)});
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    await frame();
    await frame();
  })()`);

const click = (page: Page, selector: string) =>
  page.evaluate((selector) => document.querySelector<HTMLElement>(selector).click(), selector);

const ORC_LEVEL = `canvas.tokens.get("orcToken00000000").woundLevel`;
const ATTACK = '.ultenor-action-bar [data-act="attack"]';
const ATTACK_TAB = '.ultenor-action-bar [data-opens="attack"]';

async function takeAim(player: Page): Promise<void> {
  await player.evaluate(() => {
    CONFIG.Dice.randomUniform = () => 4.5 / 6;
    canvas.tokens.get("anfalorToken0000").control();
    canvas.tokens.get("orcToken00000000").setTarget(true);
  });
  await until(player, `document.querySelector('${ATTACK}:not([aria-disabled="true"])')`);
}

/** Takes the orc's wounds and conditions away, and returns what it had. */
const heal = (gm: Page): Promise<Wounded> =>
  gm.evaluate(async (uuid) => {
    const orc = fromUuidSync(uuid);
    const facts = orc.items.filter(({ type }) => ["wound", "condition"].includes(type)).map((item) => item.toObject());
    const effects = orc.effects.map((effect) => effect.toObject());
    await orc.deleteEmbeddedDocuments(
      "Item",
      facts.map(({ _id }) => _id),
    );
    return { facts, effects };
  }, UUID.orc);

/** Plays what the log is made of: two blows, a plain roll and a line of talk. Anfalor's blow stuns, and doesn't push. */
async function playSamples(table: Table, gm: Page, player: Page): Promise<Wounded> {
  await configure(gm, { wear: false });
  await updateActor(gm, UUID.orc, { system: { defence: "never", attributes: { agilidade: 5 } } });
  await updateActor(gm, UUID.anfalor, { system: { attributes: { forca: 1 } } });
  await updateItem(gm, UUID.anfalor, "espada-longa", { system: { type: "piercing", damage: 1, potencia: 9 } });
  await startFight(table, gm);
  await takeAim(player);
  await click(player, ATTACK);
  await until(gm, `${ORC_LEVEL} !== "none"`);
  await table.settle();
  await player.evaluate(async () => {
    CONFIG.Dice.randomUniform = () => 1.5 / 6;
    await game.ultenor.useItem(game.user.character.items.find(({ system }) => system.slug === "espada-longa").uuid);
    await new Roll("2d6").toMessage();
    await ChatMessage.implementation.create({ content: "We hold the gate." });
  });
  await table.settle();
  const wounded = await heal(gm);
  await table.settle();
  return wounded;
}

function printSpots(step: string, { spots }: Reading): void {
  console.log(`\n${step}`);
  const costliest = [...spots].sort(([, a], [, b]) => b - a).slice(0, SPOTS);
  for (const [place, ms] of costliest) console.log(`${ms.toFixed(0).padStart(6)} ${place}`);
}

async function play(table: Table, times: number): Promise<Map<string, Reading>> {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const size = await enlarge(table, times, await playSamples(table, gm, player));
  lengthenLog(table, size);
  console.log(JSON.stringify(size));
  const meters = new Map([
    [gm, await Meter.on(gm)],
    [player, await Meter.on(player)],
  ]);
  const readings = new Map<string, Reading>();
  /** Keeps each step's fastest run. */
  const time = async (steps: Record<string, Page>, work: () => Promise<unknown>) => {
    const stops = await Promise.all(Object.values(steps).map((page) => meters.get(page).start()));
    await work();
    for (const [index, step] of Object.keys(steps).entries()) {
      const reading = await stops[index]();
      if (SPOTS > 0) printSpots(step, reading);
      if (reading.ms < (readings.get(step)?.ms ?? Infinity)) readings.set(step, reading);
    }
  };
  const quiet = async () => {
    await table.settle();
    // The tracker and the cards draw a moment after the last change.
    await new Promise((resolve) => setTimeout(resolve, 100));
    for (const page of meters.keys()) await until(page, "true");
  };

  for (const page of meters.keys()) page.setDefaultTimeout(300_000);
  // The player goes first, since the GM may write to what only the large world has.
  await time({ "World load, player": player }, () => table.reload(player).then(quiet));
  await time({ "World load, GM": gm }, () => table.reload(gm).then(quiet));
  await takeAim(player);

  for (let repeat = 0; repeat < REPEATS; repeat++) {
    await time({ "Preparing every actor": gm }, () =>
      gm.evaluate(() => game.actors.forEach((actor) => actor.prepareData())),
    );
    await time({ "Preparing a hero 100 times": player }, () =>
      player.evaluate(() => {
        for (let count = 0; count < 100; count++) game.user.character.prepareData();
      }),
    );
    await time({ "Opening a hero's sheet": player }, async () => {
      await player.evaluate(async () => void (await game.user.character.sheet.render({ force: true })));
      await until(player, `document.querySelector(".ultenor-sheet .ultenor-row")`);
    });
    await player.evaluate(async () => void (await game.user.character.sheet.close()));
    await click(player, ATTACK_TAB);
    await until(player, `!document.querySelector('${ATTACK}')`);
    await time({ "Drawing the action bar": player }, async () => {
      await click(player, ATTACK_TAB);
      await until(player, `document.querySelector('${ATTACK}')`);
    });
    await time({ "Click to wound, player": player, "Click to wound, GM": gm }, async () => {
      await click(player, ATTACK);
      await until(gm, `${ORC_LEVEL} !== "none"`);
      await quiet();
    });
    await heal(gm);
    await quiet();
    await time({ "Next round, GM": gm }, async () => {
      await gm.evaluate(async () => void (await game.combat.nextRound()));
      await quiet();
    });
  }

  await time({ [`Scrolling back ${SCROLLED} messages`]: gm }, async () => {
    const count = `document.querySelector("#chat .chat-log").childElementCount`;
    const first: number = await gm.evaluate(count);
    for (let shown = first; shown < first + Math.min(SCROLLED, size.messages - 100); shown = await gm.evaluate(count)) {
      await gm.evaluate(() => document.querySelector("#chat .chat-log").parentElement.scrollTo(0, 0));
      await until(gm, `${count} > ${shown}`);
    }
  });
  meters.delete(player);
  await time({ "A user leaves, GM": gm }, () => table.leave(player).then(quiet));
  return readings;
}

export default async function world(): Promise<Goal[]> {
  const runs: Map<string, Reading>[] = [];
  for (const times of SIZES) {
    runs.push(await withTable(14, (table) => play(table, times)));
    console.table(
      [...runs.at(-1)].map(([step, { ms, system }]) => ({ step, ms: Math.round(ms), system: Math.round(system) })),
    );
  }
  if (runs.length < 2) return [];
  const growth = SIZES.at(-1) / SIZES[0];
  return [...runs[0]].map(([step, usual]) => {
    const ratio = runs.at(-1).get(step).ms / usual.ms;
    const wanted = `${step}: ${growth} times the world takes at most ${growth} times as long`;
    return { wanted, measured: `${ratio.toFixed(1)} times`, met: ratio <= growth };
  });
}
