import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import axe from "axe-core";
import { forecast } from "../../../module/rules/index.ts";
import { createItem, play } from "../magic/helpers.ts";
import { selectToken } from "../support/canvas.ts";
import { configure, dealDamage, UUID } from "../support/cards.ts";
import { expect, test } from "../support/test.ts";
import { closeWindow } from "../support/ui.ts";
import { combatOf, openTool } from "../tools/helpers.ts";

function forecastWindow(gm: Page) {
  const root = gm.locator("#ultenor-forecast");
  const team = (id: string) => root.locator(`[data-team="${id}"]`);
  const press = (name: string, within = root) => within.locator(`[data-press="${name}"]`).click();
  return {
    root,
    team,
    press,
    alert: root.getByRole("alert"),
    progress: root.getByRole("progressbar"),
    stale: root.getByRole("status").getByText("Something has changed"),
    names: (id: string) => team(id).locator(".ultenor-forecast-name"),
    field: (name: string) => root.locator(`input[name="${name}"]`),
    figures: (chart: string) => root.locator(`[data-chart="${chart}"] b`),
    async add(id: string, label: string) {
      await team(id).locator("select").selectOption({ label });
      await press("add", team(id));
      await expect(team(id).locator(".ultenor-forecast-name", { hasText: label })).toBeVisible();
    },
    async run(fights: number) {
      await root.locator('input[name="fights"]').fill(String(fights));
      await press("run");
      await expect(root.locator(".ultenor-forecast-report > p")).toContainText(`: ${fights},`, { timeout: 30_000 });
      await expect(root.getByRole("progressbar")).toBeHidden();
    },
  };
}

const percent = ({ chance }) => chance.toLocaleString("en", { style: "percent", maximumFractionDigits: 1 });

/** The demo's orc and goblin, as their sheets have them. */
async function plainFighters(gm: Page) {
  const [orc, goblin] = await gm.evaluate(
    (uuids) =>
      uuids.map((uuid) => {
        const actor = fromUuidSync(uuid);
        const { attributes, secondaries, size } = actor.system;
        const { damage, type, potencia, skill } = actor.itemsOf("weapon")[0].system;
        const worn = Object.entries(actor.itemsOf("armour")[0]?.system.locations ?? {});
        const rd = Object.fromEntries(worn.map(([location, { rd }]) => [location, rd]));
        const rank = actor.skill(skill).system.rank;
        return { attributes, secondaries, size, rd, rank, weapon: { damage, type, potencia } };
      }),
    [UUID.orc, UUID.goblin()],
  );
  return { orc: { ...orc, defence: { rank: 0 } }, goblin };
}

test("the same seed gives the same report through the screen as in Node", async ({ table }) => {
  const gm = await table.join("gm");
  const { orc, goblin } = await plainFighters(gm);
  const { sides, draws } = forecast({ sides: [[orc], [{ ...goblin, count: 3 }]], fights: 500, seed: 42 });
  const window = forecastWindow(gm);
  await openTool(gm, "forecast");
  await window.add("friendly", "Orc");
  await window.add("hostile", "Goblin");
  await window.team("hostile").getByLabel("Number of Goblin").fill("3");
  await window.field("seed").fill("42");
  const writes = table.writes.length;
  await window.run(500);
  await expect(window.figures("wins")).toHaveText([sides[0].wins, sides[1].wins, draws].map(percent));
  await expect(window.figures("risks")).toHaveText(
    sides.flatMap(({ fighters: [{ dead, dying, maimed, wounded }] }) => [dead, dying, maimed, wounded].map(percent)),
  );
  expect(table.writes).toHaveLength(writes);

  // A wound, or a setting, dates the report and tells on the next.
  await expect(window.stale).toHaveCount(0);
  await configure(gm, { courageTests: false });
  await expect(window.stale).toBeVisible();
  await configure(gm, { courageTests: true });
  await expect(window.stale).toHaveCount(0);
  await dealDamage(gm, "Actor.orcActor00000000", { type: "bludgeoning", location: "leftLeg", amount: 6 });
  await expect(window.team("friendly").locator(".ultenor-level")).toBeVisible();
  await window.run(501);
  const hurt = Number.parseFloat(await window.figures("wins").first().innerText());
  expect(hurt / 100).toBeLessThan(sides[0].wins.low);
});

test("a talent that is running helps its skill only for as long as it lasts", async ({ table }) => {
  const gm = await table.join("gm");
  // The orc hits nobody, and Anfalor hits it only with the talent's help.
  const ward = [
    { target: "defence", amount: 20 },
    { target: "attack", amount: -20 },
  ];
  await createItem(gm, "trait", "Ward", { modifiers: ward }, "Actor.orcActor00000000");
  const skill = await gm.evaluate(
    (uuid) => fromUuidSync(uuid).items.find(({ system }) => system.slug === "espada-longa").system.skill,
    UUID.anfalor,
  );
  const modifiers = [{ target: "skills", amount: 20 }];
  const flurry = await createItem(gm, "trait", "Flurry", { modifiers, skill, activation: "roll" });
  await selectToken(gm, "Anfalor");
  await play(gm, `talent-${flurry}`, [6, 5]);

  const window = forecastWindow(gm);
  await openTool(gm, "forecast");
  await window.add("friendly", "Anfalor");
  await window.add("hostile", "Orc");
  await window.field("actions").fill("1");
  await window.field("rounds").fill("10");
  await window.run(200);
  const [wins, , draws] = (await window.figures("wins").allInnerTexts()).map((text) => Number.parseFloat(text));
  // One round's blow mostly fells the orc. Ten rounds' would every time, and leave no draw.
  expect(wins).toBeGreaterThan(50);
  expect(draws).toBeGreaterThan(2);
});

test("Cancel stops the worker, and so does closing the window", async ({ table }) => {
  const gm = await table.join("gm");
  const window = forecastWindow(gm);
  await combatOf(gm, "Anfalor", "Orc");
  await openTool(gm, "forecast");
  await window.field("fights").fill("1.000.000");
  const start = async () => {
    const starting = gm.waitForEvent("worker");
    await window.root.locator('[data-press="run"]').dblclick();
    const worker = await starting;
    await expect(window.progress).toHaveAttribute("value", /^[1-9]/, { timeout: 20_000 });
    return { ended: worker.waitForEvent("close") };
  };

  const first = await start();
  await window.root.getByRole("button", { name: "Cancel" }).click();
  await first.ended;
  await expect(window.alert).toHaveText("The forecast was cancelled.");
  await expect(window.progress).toBeHidden();
  await expect(window.figures("wins")).toHaveCount(0);

  const second = await start();
  await closeWindow(window.root);
  await second.ended;
  await openTool(gm, "forecast");
  await window.run(20);
});

test("what can't be forecast is refused by name", async ({ table }) => {
  const gm = await table.join("gm");
  const window = forecastWindow(gm);
  const refuses = async (button: string, message: string, within = window.root) => {
    await window.press(button, within);
    await expect(window.alert).toContainText(message);
  };
  await openTool(gm, "forecast");
  await refuses("combat", "There is no combat");
  await refuses("selected", "Select one or more tokens", window.team("hostile"));
  await refuses("add", "Pick an actor", window.team("hostile"));
  await window.add("friendly", "Anfalor");
  await refuses("run", "There is nobody under “Enemies”");

  await closeWindow(window.root);
  await selectToken(gm, "Orc");
  await openTool(gm, "forecast");
  await window.press("selected", window.team("hostile"));
  const count = window.root.getByLabel("Number of Orc");
  await count.fill("many");
  await refuses("run", "Number of Orc: “many” can't be read as a number.");
  await count.fill("50");
  await window.add("hostile", "Goblin");
  await refuses("run", "There are 51 fighters under “Enemies”");
  await count.fill("1");
  await window.field("fights").fill("0");
  await refuses("run", "Fights must be from 1 to 1000000, not “0”.");
  await window.field("fights").fill("10");

  await gm.evaluate(async () => void (await game.actors.get("goblinActor00000").delete()));
  await refuses("run", "Goblin no longer exists.");
  await window.root.getByRole("button", { name: "Remove Goblin" }).click();
  await dealDamage(gm, UUID.orc, { type: "slashing", location: "head", amount: 20 });
  await table.settle();
  await refuses("run", "Everyone under “Enemies” is already helpless");

  await configure(gm, { duel: true });
  await gm.evaluate(async () => {
    const duellist = await Actor.create({ name: "<b>Cyrano</b>", type: "duellist" });
    const data = { name: duellist.name, actorId: duellist.id, actorLink: true, x: 0, y: 0 };
    await canvas.scene.createEmbeddedDocuments("Token", [data]);
  });
  await expect
    .poll(() => gm.evaluate(() => !!canvas.tokens.placeables.find(({ name }) => name.includes("Cyrano"))?.control()))
    .toBe(true);
  await refuses("selected", "<b>Cyrano</b> was left out: only Ultenor's", window.team("hostile"));
});

test("the worker starts when a host serves the system's scripts from another origin", async ({ table }) => {
  const gm = await table.join("gm");
  // The same server, under its other name.
  const elsewhere = (url: string) => url.replace("127.0.0.1", "localhost");
  await gm.context().route("**/systems/ultenor/*.mjs", async (route) => {
    const url = route.request().url();
    const headers = { "content-type": "text/javascript", "access-control-allow-origin": "*" };
    const body =
      url === elsewhere(url) ? await readFile(`dist/ultenor/${url.split("/").at(-1)}`) : `import "${elsewhere(url)}";`;
    await route.fulfill({ headers, body });
  });
  await table.reload(gm);
  await combatOf(gm, "Anfalor", "Orc");
  await openTool(gm, "forecast");
  const starting = gm.waitForEvent("worker");
  await forecastWindow(gm).run(100);
  expect((await starting).url()).toMatch(/^blob:/);
});

test("where no worker may start, the page plays the same fights, and can be cancelled", async ({ table }) => {
  const gm = await table.join("gm");
  const window = forecastWindow(gm);
  await combatOf(gm, "Anfalor", "Orc");
  await openTool(gm, "forecast");
  const report = window.root.locator(".ultenor-forecast-report");
  await window.run(100);
  const inWorker = await report.innerText();
  // One browser throws at a worker that is forbidden, and another sends it an empty error.
  for (const throws of [true, false]) {
    await gm.evaluate((throws) => {
      globalThis.Worker = class extends EventTarget {
        constructor() {
          super();
          if (throws) throw new DOMException("Forbidden", "SecurityError");
        }
        postMessage = () => this.dispatchEvent(new Event("error"));
        terminate = () => undefined;
      };
    }, throws);
    await window.run(200);
    await window.run(100);
    expect(await report.innerText()).toBe(inWorker);
  }
  await window.field("fights").fill("1.000.000");
  await window.press("run");
  await expect(window.progress).toHaveAttribute("value", /^[1-9]/, { timeout: 20_000 });
  await window.root.getByRole("button", { name: "Cancel" }).click();
  await expect(window.alert).toHaveText("The forecast was cancelled.");
});

test("a worker that fails to load is reported", async ({ table }) => {
  const gm = await table.join("gm");
  const window = forecastWindow(gm);
  await combatOf(gm, "Anfalor", "Orc");
  await gm.context().route("**/forecast-worker.mjs", (route) => route.abort());
  table.expectError(/Failed to load resource.*forecast-worker/);
  await openTool(gm, "forecast");
  await window.press("run");
  await expect(window.alert).toContainText("couldn't load the system's file forecast-worker.mjs");
});

for (const [theme, lang] of [
  ["light", "en"],
  ["dark", "pt-BR"],
] as const) {
  test(`the tracker's button forecasts the combat, for a GM only, in ${lang} and ${theme}`, async ({ table }) => {
    const gm = await table.join("gm", { theme, lang });
    const window = forecastWindow(gm);
    await combatOf(gm, "Anfalor", "Anphar", "Orc", "Goblin");
    await gm.locator("#combat .ultenor-forecast-button").click();
    await expect(window.names("friendly")).toHaveText(["Anfalor", "Anphar"]);
    await expect(window.names("hostile")).toHaveText(["Goblin", "Orc"]);
    await window.root
      .getByLabel(/ Goblin$/)
      .first()
      .fill("4");
    await window.run(400);
    await expect(window.figures("risks")).toHaveCount(16);
    expect(await window.root.textContent()).not.toMatch(/ULTENOR\.|\{\w+\}|undefined|NaN|\[object/);
    await gm.evaluate(axe.source);
    const violations = await window.root.evaluate(async (element) => {
      const { violations } = await globalThis.axe.run(element, { resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    });
    expect(violations).toEqual([]);

    if (theme === "dark") return;
    const player = await table.join("player");
    await expect(player.locator("#combat .ultenor-round")).toHaveCount(1);
    await expect(player.locator('.ultenor-forecast-button, [data-tool="ultenor-forecast"]')).toHaveCount(0);
  });
}
