import { readFileSync } from "node:fs";
import { nextDice } from "./areas/helpers.ts";
import { selectToken, targetToken } from "./support/canvas.ts";
import { expectStanding, step, updateActor, UUID, woundsOf } from "./support/cards.ts";
import { expect, test } from "./support/test.ts";
import { cardOf } from "./tools/helpers.ts";

const page = readFileSync("docs/api.md", "utf8");
const macros = [...page.slice(page.indexOf("## `game.ultenor`")).matchAll(/```js\r?\n([^]*?)```/g)].map(
  ([, code]) => code,
);

test("the macros on the API's page do what they say", async ({ table }) => {
  expect(macros).toHaveLength(3);
  const [wound, attack, listen] = macros;
  const gm = await table.join("gm");
  const run = (command: string) =>
    gm.evaluate(
      async (command) => void (await (await Macro.create({ name: "Example", type: "script", command })).execute()),
      command,
    );
  await updateActor(gm, UUID.orc, { "system.defence": "never" });
  await selectToken(gm, "Anfalor");
  await targetToken(gm, "Orc");
  await nextDice(gm);

  await expectStanding(await cardOf(gm, () => run(wound)), "applied");
  expect(await woundsOf(gm, UUID.orc)).toMatchObject([{ type: "piercing", location: "head", damage: 8 }]);
  await run(listen);
  const card = await cardOf(gm, () => run(attack));
  await expect(card).toContainText("Anfalor → Orc");
  await expect(step(card, "needed")).toContainText("−1 Modifier");
});
