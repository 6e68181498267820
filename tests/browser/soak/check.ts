/** The invariants of a table at rest. */
import type { Seat } from "../../../sandbox/shared/seats.ts";
import type { Table } from "../support/test.ts";
import type { Crowd } from "./crowd.ts";

function firstDifference(a = "nothing", b = "nothing"): string {
  let at = 0;
  while (a[at] === b[at]) at++;
  return [a, b].map((text) => `\n    …${text.slice(Math.max(0, at - 120), at + 120)}`).join("");
}

/** Every page's view of one and the same world: should an offer lapse meanwhile, they all look again. */
async function lookTogether(table: Table, crowd: Crowd) {
  for (;;) {
    await table.settle();
    const before = table.writes.length;
    const looks = await Promise.all(
      [...crowd.pages.keys()].map(async (seat) => ({ seat, ...(await crowd.call(seat, "look")) })),
    );
    if (table.writes.length === before) return looks;
  }
}

/** Compares every page with one that has just been loaded. */
export async function faultsAt(table: Table, crowd: Crowd, fresh: Seat): Promise<string[]> {
  const looks = await lookTogether(table, crowd);
  const model = looks.find(({ seat }) => seat === fresh);
  const shown = looks.find(({ seat }) => seat === crowd.activeGm).standings;
  const differences = looks.flatMap(({ seat, state, standings }) => [
    ...Object.keys({ ...state, ...model.state })
      .filter((name) => state[name] !== model.state[name])
      .map(
        (name) => `${seat} and the fresh ${fresh} differ in ${name}:${firstDifference(state[name], model.state[name])}`,
      ),
    ...Object.keys(standings)
      .filter((card) => card in shown && standings[card] !== shown[card])
      .map((card) => `the card ${card} shows as ${standings[card]} to ${seat}, and as ${shown[card]} to the active GM`),
  ]);
  const large = (table.world.messages ?? [])
    .filter((message) => Buffer.byteLength(JSON.stringify(message)) >= 4096)
    .map(({ _id, system }) => `the ${system.kind} card ${_id} stores 4 KB or more`);
  return [...new Set(looks.flatMap(({ faults }) => faults)), ...differences, ...large];
}
