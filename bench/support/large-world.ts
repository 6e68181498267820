/** A campaign's world at its usual large size, or at a multiple of it. */
import { readSystem } from "../../sandbox/server/system.ts";
import { randomID } from "../../sandbox/shared/ids.ts";
import { SEATS } from "../../sandbox/shared/seats.ts";
import { BUILT_SYSTEM } from "../../tests/browser/support/systems.ts";
import { demoActor, demoScene, placeToken, placeWall } from "../../tests/browser/support/table-setup.ts";
import type { Table } from "../../tests/browser/support/table.ts";
import { battlefield } from "./battlefield.ts";

const USUAL = { tokens: 200, walls: 1600, actors: 500, items: 90, messages: 3000, combatants: 20 };
type Size = typeof USUAL;

/** The items that a blow leaves, and the effects that mirror them. */
export interface Wounded {
  facts: object[];
  effects: object[];
}

const PLAYERS = 7;
const LEDGER = { pages: 21, length: 25 };
/** The crowd stands this many cm to the right of the demo's own tokens. */
const MARGIN = 30;

const copyOf = (source) => ({ ...structuredClone(source), _id: randomID() });
const cycle = (list, length: number) => Array.from({ length }, (_, index) => list[index % list.length]);

/** Each player has a hero with `size.items`. The rest are the compendium's combatants, and one in ten is wounded. */
async function addActors(table: Table, size: Size, { facts, effects }: Wounded): Promise<void> {
  const { packs } = await readSystem(BUILT_SYSTEM);
  const stock = ["weapon", "gear", "skill", "trait", "spell", "armour"].map((type) =>
    [...packs.values()].flat().filter((item) => item.type === type),
  );
  const { actors, users } = table.world;
  const anfalor = demoActor(table, "anfalor");
  const kinds = cycle(stock, size.items - anfalor.items.length);
  for (const [index, kind] of kinds.entries()) {
    const item = copyOf(kind[Math.floor(index / stock.length) % kind.length]);
    anfalor.items.push("equipped" in item.system ? { ...item, system: { ...item.system, equipped: false } } : item);
  }
  const others = () => users.filter(({ _id, role }) => role === SEATS.player.role && _id !== SEATS.player._id);
  while (others().length < PLAYERS - 1) users.push({ ...copyOf(SEATS.player), name: `Player ${others().length + 2}` });
  for (const user of others()) {
    actors.push({ ...copyOf(anfalor), ownership: { default: 0, [String(user._id)]: 3 } });
  }
  for (const [index, source] of cycle(packs.get("combatants"), size.actors - actors.length).entries()) {
    const actor = { ...copyOf(source), folder: null, ownership: { default: 0 } };
    if (index % 10 === 0) Object.assign(actor, structuredClone({ items: [...actor.items, ...facts], effects }));
    actors.push(actor);
  }
}

function addTokensAndWalls(table: Table, size: Size): void {
  const scene = demoScene(table);
  const { bases, walls } = battlefield(size.tokens - scene.tokens.length, size.walls - scene.walls.length);
  for (const { x, y, facing, enemy } of bases) {
    placeToken(table, { actor: "goblin", x: x + 2 * MARGIN, y, facing, token: { disposition: enemy ? -1 : 1 } });
  }
  for (const { a, b } of walls) placeWall(table, [a.x + 3 * MARGIN, a.y, b.x + 3 * MARGIN, b.y]);
  const [combat] = table.world.combats;
  for (const { _id, actorId } of scene.tokens.slice(combat.combatants.length, size.combatants)) {
    combat.combatants.unshift({ ...copyOf(combat.combatants[0]), tokenId: _id, actorId });
  }
}

/** Repeats the log as it stands, and fills the ledger with the entries of the last copies. */
export function lengthenLog(table: Table, size: Size): void {
  const { messages, settings } = table.world;
  const page = settings.splice(
    settings.findIndex(({ key }) => key === "ultenor.ledger0"),
    1,
  )[0];
  const played = JSON.parse(page.value).entries;
  const entries = [];
  for (const [index, source] of cycle(messages.splice(0), size.messages).entries()) {
    const message = { ...copyOf(source), timestamp: index + 1 };
    messages.push(message);
    if (message.type !== "card") continue;
    const round = `pastFight0000000/${Math.floor(index / 50)}`;
    Object.assign(message.system, { seen: entries.length, round });
    const entry = played.find(({ card }) => card === source._id);
    if (entry) entries.push({ ...entry, card: message._id, seq: entries.length + 1, round });
  }
  const laps = Math.ceil(entries.length / LEDGER.length);
  for (let lap = Math.max(laps - LEDGER.pages, 0); lap < laps; lap++) {
    const value = JSON.stringify({ entries: entries.slice(lap * LEDGER.length, (lap + 1) * LEDGER.length) });
    settings.push({ ...copyOf(page), key: `ultenor.ledger${lap % LEDGER.pages}`, value });
  }
}

/** Grows the demo's stored world, in which a fight has begun, in all but its log. */
export async function enlarge(
  table: Table,
  times: number,
  wounded: Wounded = { facts: [], effects: [] },
): Promise<Size> {
  const size = Object.fromEntries(
    Object.entries(USUAL).map(([key, count]) => [key, Math.round(count * times)]),
  ) as Size;
  await addActors(table, size, wounded);
  addTokensAndWalls(table, size);
  return size;
}
