/**
 * What advancing a round costs, at 20 and at 200 combatants. Each has a status that runs out: half are surprised, and half
 * are dazed by a wound in melee. Those test Coragem, and every second one fails.
 */
import { expect, type Page } from "@playwright/test";
import { randomID } from "../sandbox/shared/ids.ts";
import { layPairs, stab } from "../tests/browser/rounds/helpers.ts";
import { startFight } from "../tests/browser/support/bar.ts";
import { scriptDice } from "../tests/browser/support/dice.ts";
import { cardsOfKind } from "../tests/browser/support/fight.ts";
import type { Table } from "../tests/browser/support/table.ts";
import { openTab } from "../tests/browser/support/ui.ts";
import { withTable } from "../tests/browser/support/with-table.ts";
import { complete } from "../tests/browser/tools/helpers.ts";
import type { Goal } from "./run.ts";
import { Meter } from "./support/meter.ts";

const [FEW, MANY] = [20, 200];
const CARD_BYTES = 4000;
const LEDGER_PAGE = 25;

const countWith = (gm: Page, status: string): Promise<number> =>
  gm.evaluate((status) => game.combat.turns.filter(({ actor }) => actor.statuses.has(status)).length, status);

/** Plays the first pair's blow, and gives every other pair a copy of its wound and its entry in the ledger. */
async function woundEachPair(table: Table, pairs: number): Promise<void> {
  const tokens = layPairs(table, pairs);
  const gm = await table.join("gm");
  await startFight(table, gm);
  await stab(table, gm, 1);
  await table.leave(gm);

  const { settings } = table.world;
  const [first] = settings.splice(
    settings.findIndex(({ key }) => key === "ultenor.ledger0"),
    1,
  );
  const [entry] = JSON.parse(first.value).entries;
  const [[a1, b1], { delta }] = [tokens.map(({ _id }) => _id), tokens[1]];
  const entries = Array.from({ length: pairs }, (_, pair) => {
    const [a, b, card] = [tokens[2 * pair], tokens[2 * pair + 1], pair === 0 ? entry.card : randomID()];
    const copy = (data: object) =>
      JSON.parse(JSON.stringify(data).replaceAll(a1, a._id).replaceAll(b1, b._id).replaceAll(entry.card, card));
    b.delta = copy(delta);
    return { ...copy(entry), seq: pair + 1 };
  });
  for (let page = 0; page <= pairs / LEDGER_PAGE; page++) {
    const value = JSON.stringify({ entries: entries.slice(page * LEDGER_PAGE, (page + 1) * LEDGER_PAGE) });
    settings.push({ ...first, _id: randomID(), key: `ultenor.ledger${page}`, value });
  }
}

async function play(table: Table, combatants: number) {
  const pairs = combatants / 2;
  await woundEachPair(table, pairs);
  const gm = await table.join("gm");
  await (await openTab(gm, "combat")).locator(".ultenor-ambush-button").click();
  await complete(gm, { who: "friendly" });
  await table.settle();
  const ending = async () => (await countWith(gm, "surprised")) + (await countWith(gm, "dazed"));
  const due = await ending();
  await scriptDice(gm, Array.from({ length: pairs }, (_, index) => (index % 2 ? [6, 6] : [1, 1])).flat());

  const [before, stop] = [table.writes.length, await (await Meter.on(gm)).start()];
  await gm.evaluate(async () => void (await game.combat.nextRound()));
  await table.settle();
  // The tracker's drawing waits for the writes to stop, and counts too.
  await expect(gm.locator("#combat .ultenor-timer", { hasText: "Routed" })).toHaveCount(pairs / 2, { timeout: 60_000 });
  const ms = Math.round((await stop()).ms);

  const [left, routed] = [await ending(), await countWith(gm, "routed")];
  // A round in which nothing happened would be cheap, and pass.
  if (due !== combatants || left !== 0 || routed !== pairs / 2) {
    throw new Error(`The round did not go as planned: ${due} statuses, then ${left}; ${routed} routed.`);
  }
  const requests = table.writes.slice(before).filter(({ batched }) => !batched);
  const toActors = requests.filter(({ parentUuid }) => parentUuid !== null).length;
  const cards = [...(await cardsOfKind(gm, "courage")), ...(await cardsOfKind(gm, "news"))];
  const bytes = Math.max(...cards.map((card) => card.bytes));
  // A status that ends is an effect less, and one that begins is a fact and an effect more.
  const changed = due + 2 * routed;
  const batches = new Set(
    requests.map(({ parentUuid, documentName, action }) => parentUuid && parentUuid + documentName + action),
  );
  batches.delete(null);
  return {
    combatants,
    changed,
    requests: requests.length,
    toActors,
    batches: batches.size,
    cards: cards.length,
    bytes,
    ms,
  };
}

export default async function round(): Promise<Goal[]> {
  const goals: Goal[] = [];
  for (const generation of [13, 14] as const) {
    const few = await withTable(generation, (table) => play(table, FEW));
    const many = await withTable(generation, (table) => play(table, MANY));
    console.log(`As Foundry v${generation}`);
    console.table([few, many]);
    const others = [few, many].map(({ requests, toActors }) => requests - toActors);
    const writes =
      generation === 14
        ? {
            wanted: `v14: a round takes no more requests with ${MANY} combatants than with ${FEW}`,
            measured: `${many.requests} and ${few.requests}`,
            met: many.requests <= few.requests,
          }
        : {
            wanted:
              "v13, which can't batch across actors: one request for each actor and kind of write, and no other grows",
            measured: `${many.toActors} for ${many.batches}, and ${others[1]} others (${others[0]} with ${FEW})`,
            met: many.toActors <= Math.min(many.batches, many.changed) && others[1] <= others[0],
          };
    goals.push(
      writes,
      {
        wanted: `v${generation}: ${MANY / FEW} times the combatants take at most ${MANY / FEW} times as long`,
        measured: `${(many.ms / few.ms).toFixed(1)} times`,
        met: many.ms <= (few.ms * MANY) / FEW,
      },
      {
        wanted: `v${generation}: it posts two cards, each under ${CARD_BYTES} bytes`,
        measured: `${many.cards}, of ${many.bytes} at most`,
        met: many.cards === 2 && many.bytes < CARD_BYTES,
      },
    );
  }
  return goals;
}
