import { expect, test } from "../support/test.ts";
import { openTokenSheet } from "../support/canvas.ts";
import { closeWindow, entry, notifications, openCompendium } from "../support/ui.ts";
import {
  ANFALOR,
  ANPHAR,
  BATTERED,
  field,
  figure,
  give,
  openActor,
  ORC,
  row,
  showPage,
  stored,
  type,
} from "./helpers.ts";

test("the body shows its wounds and timers, and an edit under a penalty stores base values", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openActor(gm, ANFALOR);
  await expect(figure(sheet, "rd-torso")).toHaveText("5");
  await give(gm, BATTERED);

  const place = (location: string) => sheet.locator(`[data-location="${location}"]`);
  await expect(place("leftArm")).toContainText(/Ferido\s+Maimed/);
  await expect(place("rightLeg")).toContainText(/Atordoado\s+Scar/);
  await expect(place("wholeBody")).toContainText("Tonto");
  await expect(sheet.locator('[data-region="leftArm"] .ultenor-lost')).toHaveCount(1);
  await expect(sheet.locator('[data-region="rightLeg"] .ultenor-scar')).toHaveCount(1);
  // The figure faces the viewer.
  const x = async (location: string) => (await sheet.locator(`[data-region="${location}"]`).boundingBox()).x;
  expect(await x("rightArm")).toBeLessThan(await x("leftArm"));

  const lasting = await gm.evaluate((id) => game.actors.get(id).model.state.lasting, ANFALOR);
  expect(lasting).toBeLessThan(0);
  const agilidade = sheet.locator('[data-stat="agilidade"] b');
  await expect(agilidade).toHaveText(String(8 + lasting));
  await expect(field(sheet, "attributes.agilidade")).toHaveValue("8");
  const before = (await stored(gm)).system;
  await type(field(sheet, "attributes.agilidade"), "10");
  await expect(agilidade).toHaveText(String(10 + lasting));
  expect((await stored(gm)).system).toEqual({ ...before, attributes: { ...before.attributes, agilidade: 10 } });

  await figure(row(sheet, "Unarmed blow"), "damage").hover();
  await expect(gm.locator("#tooltip")).toContainText(/3\s*Força\s*\+9.*\+2\s*Total\s*14/);

  await expect(sheet.locator('[data-status="deaf"]')).toHaveText("Deaf · 3 rounds");
  await expect(sheet.locator(".ultenor-timers")).toHaveText(/Zorvan: Força \+2\s*2 rounds/);
  await gm.evaluate(() => game.time.advance(20));
  await expect(sheet.locator('[data-status="deaf"]')).toHaveText("Deaf · 1 round");
  await expect(sheet.locator(".ultenor-timers")).toHaveCount(0);
  await place("leftArm").getByRole("button").click();
  await expect(sheet.getByText("Loss of the left hand")).toBeVisible();
  await expect(sheet.getByText("Healed or over (2)")).toBeVisible();
});

test("a number is read as meant, or the old one stays with a message", async ({ table }) => {
  const player = await table.join("player");
  const sheet = await openActor(player, ANFALOR);
  const taxa = field(sheet, "taxa");
  for (const [typed, meant] of Object.entries({
    "6,25": "6.25",
    "+2": "2",
    "6.25": "6.25",
    "7,0": "7",
    " 6,25 cm": "6.25",
  })) {
    await type(taxa, typed);
    await expect(figure(sheet, "taxa")).toHaveText(meant);
    await expect(taxa).toHaveValue(meant);
  }

  const writes = table.writes.length;
  const forca = field(sheet, "attributes.forca");
  for (const [input, typed, message, kept] of [
    [taxa, "−2", "Base Taxa (cm) must be from 0 to", "6.25"],
    [field(sheet, "vision.range"), "", "Base vision (cm) needs a number.", "60"],
    [forca, "6,25", "Força must be a whole number, not “6,25”.", "9"],
    [forca, "<b>x", "Força: “<b>x” can't be read as a number.", "9"],
    [sheet.locator('[name="name"]'), " ", "A name can't be blank.", "Anfalor"],
  ] as const) {
    await type(input, typed);
    await expect(notifications(player, "warning").filter({ hasText: message })).toHaveCount(1);
    await expect(input).toHaveValue(kept);
  }
  await table.settle();
  expect(table.writes).toHaveLength(writes);

  // Blank is a value here: the pool follows its attribute again.
  const [left, most] = [field(sheet, "resources.mana.value"), field(sheet, "resources.mana.max")];
  await type(most, "4");
  await expect(left).toHaveAttribute("placeholder", "4");
  await type(most, "");
  await expect(left).toHaveAttribute("placeholder", "6");
  expect((await stored(player)).system).toMatchObject({ taxa: 6.25, resources: { mana: { max: null } } });
});

test("scroll, focus and typing outlast another user's change, and only GMs change wounds", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  await give(gm, [...BATTERED, ...Array.from({ length: 30 }, (_, i) => ({ type: "gear", name: `Thing ${i}` }))]);
  const [theirs, sheet] = [await openActor(gm, ANFALOR), await openActor(player, ANFALOR)];
  await showPage(sheet, "gear");
  const money = field(sheet, "resources.brigandinas");
  await money.fill("13");
  await money.press("ArrowLeft");
  const scroll = () => sheet.locator('[id$="-panel-gear"]').evaluate((panel) => panel.scrollTop);
  const scrolled = await scroll();
  expect(scrolled).toBeGreaterThan(300);

  await type(field(theirs, "attributes.porte"), "9");
  await expect(field(sheet, "attributes.porte")).toHaveValue("9");
  await expect(money).toBeFocused();
  expect(await scroll()).toBe(scrolled);
  await player.keyboard.type("2");
  await player.keyboard.press("Enter");
  await expect(field(theirs, "resources.brigandinas")).toHaveValue("123");

  await showPage(sheet, "notes");
  await sheet.locator("prose-mirror button").click();
  await player.keyboard.insertText("Owes the smith");
  await type(field(theirs, "attributes.porte"), "8");
  await expect(field(sheet, "attributes.porte")).toHaveValue("8");
  await player.keyboard.insertText(" a sword");
  await showPage(sheet, "wounds");
  await expect(theirs.locator("prose-mirror")).toHaveText("Owes the smith a sword");
  expect((await stored(gm)).system).toMatchObject({ attributes: { porte: 8 }, resources: { brigandinas: 123 } });

  for (const action of ["harm", "addCondition", "askForTest", "healWound", "editWound", "removeFact"]) {
    await expect(theirs.locator(`[data-action="${action}"]`).first()).toBeAttached();
    await expect(sheet.locator(`[data-action="${action}"]`)).toHaveCount(0);
  }
});

test("an observer's sheet is read-only, and a limited one has only a name and an image", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const share = (id: string, level: number) =>
    gm.evaluate(
      async ([id, level]) => void (await game.actors.get(id).update({ "ownership.default": level })),
      [id, level],
    );
  await share(ANPHAR, 2);
  const sheet = await openActor(player, ANPHAR);
  await showPage(sheet, "skills");
  await expect(sheet.locator(":is(input, select):enabled, prose-mirror, [role='slider']")).toHaveCount(0);
  const actions = await sheet
    .locator(".window-content [data-action]:not(:disabled)")
    .evaluateAll((all) => all.map((one) => one.dataset.action));
  expect(new Set(actions)).toEqual(new Set(["showPage", "openItem"]));
  await sheet.locator('[data-list="skill"] [data-action="openItem"]').first().click();
  await expect(player.locator(".ultenor-item select").first()).toBeDisabled();

  await share(ORC, 1);
  const limited = (await openActor(player, ORC)).locator(".window-content");
  await expect(limited).toHaveText("Orc");
  await expect(limited.locator("img")).toBeVisible();
  await expect(limited.locator("input, [data-tooltip-html]")).toHaveCount(0);
});

test("a creature's attributes can be absent, its locations renamed and its image changed", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openActor(gm, ORC);
  await sheet.getByText("Anatomy").click();
  await field(sheet, "absent.intelecto").check();
  await expect(sheet.locator('[data-stat="intelecto"]')).toContainText("Absent");
  await type(field(sheet, "locationNames.leftArm"), "Left wing");
  await expect(sheet.locator('[data-location="leftArm"]')).toContainText("Left wing");
  await field(sheet, "defence").selectOption({ label: "Never" });

  await sheet.getByRole("button", { name: "Change the image" }).press("Enter");
  await type(gm.locator('dialog [name="src"]'), "systems/ultenor/assets/types/creature.svg");
  await expect(sheet.locator(".ultenor-portrait")).toHaveAttribute("src", /creature\.svg$/);
  expect((await stored(gm, ORC)).system).toMatchObject({ absent: { intelecto: true }, defence: "never" });
  await closeWindow(sheet);

  // An unlinked token's sheet changes that token alone.
  const token = await openTokenSheet(gm, "Orc");
  await token.getByRole("slider").first().press("End");
  await expect(token.getByRole("slider").first()).toHaveAttribute("aria-valuenow", "5");
  expect((await stored(gm, ORC)).items.filter(({ system }) => system.rank === 5)).toEqual([]);
  await closeWindow(token);

  await entry(await openCompendium(gm, "ultenor.combatants"), "Goblin").click();
  await expect(field(gm.locator(".ultenor-creature"), "attributes.agilidade")).toBeDisabled();
});
