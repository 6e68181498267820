import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { readSystem } from "../../../sandbox/server/system.ts";
import { writeRelease } from "../../../tools/release/archive.ts";
import { releaseUrls } from "../../../tools/release/manifest.ts";
import { CLEAVE } from "../cards/helpers.ts";
import { expectStanding, lastCard, stepValue, strike, UUID, woundsOf } from "../support/cards.ts";
import { BUILT_SYSTEM } from "../support/systems.ts";
import { test as base, expect } from "../support/test.ts";

const URLS = releaseUrls("https://github.example/owner/name", "v1.0.0");

/** The table plays the unzipped release in place of the build. */
const test = base.extend({
  system: async ({ generation }, use) => {
    const folder = mkdtempSync(join(tmpdir(), `Sessão v${generation} `));
    await writeRelease(BUILT_SYSTEM, URLS, join(folder, "release"));
    for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(folder, "release/ultenor.zip"))))) {
      mkdirSync(dirname(join(folder, "ultenor", path)), { recursive: true });
      writeFileSync(join(folder, "ultenor", path), bytes);
    }
    await use(join(folder, "ultenor"));
    rmSync(folder, { recursive: true });
  },
});

const ownFilesIn = (text: string) => [...text.matchAll(/systems\/ultenor\/([\w./-]+\.\w+)/g)].map(([, path]) => path);

test("the unzipped release has every file that it names, and Anfalor wounds the orc in it", async ({
  system,
  table,
}) => {
  const { manifest, packs } = await readSystem(system);
  expect(manifest).toMatchObject(URLS);
  expect(packs).toEqual((await readSystem(BUILT_SYSTEM)).packs);

  const inPacks = ownFilesIn(JSON.stringify([...packs.values()]));
  expect(inPacks).toContain("assets/tokens/anfalor.svg");
  const named = [
    manifest.license,
    ...manifest.esmodules,
    ...manifest.styles.map((style) => style.src ?? style),
    ...[...manifest.languages, ...manifest.packs].map(({ path }) => path),
    ...ownFilesIn(JSON.stringify(manifest)),
    ...inPacks,
  ];
  expect(named.filter((path) => !existsSync(join(system, path)))).toEqual([]);
  const entries = Object.keys(unzipSync(readFileSync(join(system, "../release/ultenor.zip"))));
  expect(entries.filter((path) => /sandbox|pixi|node_modules|\.(html|ts)$/.test(path))).toEqual([]);

  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const served = await player.request.get(`${table.url}/systems/ultenor/system.json`);
  expect(await served.json()).toMatchObject(URLS);
  await strike(player, { target: "Orc", dice: CLEAVE });
  await expectStanding(lastCard(player), "applied");
  await expect(stepValue(lastCard(player), "damage")).toHaveText("13");
  expect(await woundsOf(gm, UUID.orc)).toHaveLength(1);
});
