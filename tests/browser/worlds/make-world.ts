/**
 * Plays a short campaign on the built system, and saves its world for saved-world.spec.ts to open ever after:
 * `npm run build && npx tsx tests/browser/worlds/make-world.ts <name>`. It plays on v13, since v14 opens that too.
 */
import { writeFileSync } from "node:fs";
import { demoScene } from "../support/table-setup.ts";
import { withTable } from "../support/with-table.ts";
import { BOUTS } from "./campaign.ts";
import { furnish } from "./furniture.ts";
import { SAVED_FOLDER } from "./saved.ts";
import { setStage } from "./stage.ts";

const [name] = process.argv.slice(2);
if (!name) throw new Error("Give the world a name: the version of the system that saves it.");

async function seat(table, user: string) {
  const page = await table.join(user);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.exposeFunction("settle", () => table.settle());
  await page.exposeFunction("mouse", async ([first, ...rest]) => {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y);
    await page.mouse.up();
  });
  // tsx wraps each named function in a call to this.
  await page.evaluate("globalThis.__name = (named) => named");
  await page.evaluate(setStage);
  await page.evaluate(() => stage.closeWindows());
  return page;
}

await withTable(13, async (table) => {
  Object.assign(demoScene(table), { width: 24_000, height: 14_000 });
  table.world.packs = [
    { _id: "loot", label: "Loot", type: "Item" },
    { _id: "foes", label: "Foes", type: "Actor" },
  ];
  const gm = await seat(table, "gm");
  for (const [title, bout] of Object.entries(BOUTS)) {
    await gm.evaluate(async () => {
      stage.nextCell();
      stage.dice(6);
      await stage.closeWindows();
      await game.combat?.delete();
    });
    const page = title.startsWith("player") ? await seat(table, "player") : gm;
    console.log(title);
    // A method's text is a function only inside an object.
    await page.evaluate(`({ ${bout} }).${title}(stage)`);
    if (page !== gm) await table.leave(page);
  }
  await table.settle();
  furnish(table.world);
  // A document a line keeps the file small, and its searches readable.
  const collections = Object.entries(table.world).map(
    ([key, documents]) => `"${key}": [\n${documents.map((one) => JSON.stringify(one)).join(",\n")}\n]`,
  );
  writeFileSync(`${SAVED_FOLDER}/${name}.json`, `{\n${collections.join(",\n")}\n}\n`, { flag: "wx" });
});
