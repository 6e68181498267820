import { readFileSync, writeFileSync } from "node:fs";
import { configure } from "../support/cards.ts";
import { expect, sandboxOnly, test } from "../support/test.ts";
import { probe } from "./probe.ts";
import { compare, readSurface } from "./surface.ts";

const FILE = "tests/browser/worlds/surface.json";
const RECORD = "npx playwright test worlds/surface --project v13 -u";

test.use(probe("tests/browser/worlds/surface-system.ts"));
test.beforeEach(() => sandboxOnly("They load another build of the system."));

test("no public name is removed or changes its type, and each new one is recorded", async ({ table }, { config }) => {
  const gm = await table.join("gm");
  await configure(gm, { combatConditions: true, duel: true });
  const [recorded, now] = [JSON.parse(readFileSync(FILE, "utf8")), await readSurface(gm)];
  const { broken, added } = compare(recorded, now);
  // Recording only ever adds, so that it can't bless a removal.
  expect(broken, `Macros, modules and saved worlds rely on what ${FILE} lists. Put these back.`).toEqual([]);
  if (["changed", "all"].includes(config.updateSnapshots)) {
    const sorted = Object.entries(now).sort(([a], [b]) => (a < b ? -1 : 1));
    writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(sorted), null, 2)}\n`);
  } else expect(added, `These are new. To make them public for good, run: ${RECORD}`).toEqual([]);
});

test("the comparison tells a removal and a change of type from an addition", () => {
  expect(compare({ kept: "a", gone: "", changed: "a" }, { kept: "a", changed: "b", fresh: "" })).toEqual({
    broken: ["gone is gone", 'changed was "a", and is "b"'],
    added: ["fresh"],
  });
});
