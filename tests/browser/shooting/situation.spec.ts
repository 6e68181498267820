import { cards, configure, lastCard, step, stepValue, strike, UUID, woundsOf } from "../support/cards.ts";
import { demoActor, demoScene, layOut, storedPlace } from "../support/table-setup.ts";
import { expect, scriptDice, test } from "../support/test.ts";
import { notifications } from "../support/ui.ts";

const PASSIVE = { defence: "never" };
const dialogOf = (page) => page.locator(".ultenor-attack");
const confirm = (page) => dialogOf(page).locator('button[type="submit"]').click();

test("melee needs base contact, at one height, unless that is switched off", async ({ table }) => {
  layOut(table, {
    tokens: [
      { actor: "anfalor", x: 20, y: 15, facing: 270 },
      { actor: "orc", name: "Far", x: 26, y: 15, facing: 90, system: PASSIVE },
      { actor: "orc", name: "High", x: 20, y: 17.5, elevation: 12 },
      { actor: "orc", name: "Walled", x: 17.5, y: 15 },
    ],
    walls: [[18.75, 10, 18.75, 16.4]],
  });
  await table.join("gm");
  const player = await table.join("player");
  await strike(player, { stay: true, target: "High" });
  await expect(notifications(player).last()).toContainText("High is 12 cm away, and melee needs base contact");
  await strike(player, { stay: true, target: "Walled" });
  await expect(notifications(player).last()).toContainText("A wall stands between you and Walled");
  await strike(player, { stay: true, target: "Far", dialog: true, dice: [1, 2, 1, 1] });
  await expect(dialogOf(player).getByRole("alert")).toContainText("Far is 3.5 cm away");
  await confirm(player);
  await expect(cards(player)).toHaveCount(0);

  await dialogOf(player).getByLabel("Needs base contact (no: 3.5 cm)").uncheck();
  await confirm(player);
  await expect(step(lastCard(player), "table")).toHaveText(/Melee\s+3.5 cm\s+! Base contact ignored/);
  await expect(stepValue(lastCard(player), "needed")).toHaveText("4+");
});

test("an attack from behind is a named modifier, which can be switched off", async ({ table }) => {
  layOut(table, {
    tokens: [
      { actor: "anfalor", x: 20, y: 15, facing: 270 },
      { actor: "orc", x: 22.5, y: 15, facing: 270, system: PASSIVE },
      { actor: "orc", name: "Wisp", x: 20, y: 17.5, system: { ...PASSIVE, vision: { angle: 360 } } },
    ],
  });
  const gm = await table.join("gm");
  const player = await table.join("player", { lang: "pt-BR" });
  const dialog = dialogOf(player);
  const needed = dialog.locator(".ultenor-sum").first();
  await strike(player, { stay: true, target: "Orc", dialog: true });
  await expect(needed).toHaveText(/Ataque por trás \(alvo\)\s*−4.*0\+/s);
  await dialog.getByLabel("Por trás").uncheck();
  await expect(needed).toContainText("4+");
  await scriptDice(player, [1, 2, 1, 1]);
  await confirm(player);
  await expect(step(lastCard(player), "table")).toContainText("Não contou como ataque por trás");
  await expect(step(lastCard(gm), "table")).toHaveText(/In contact\s+! Not counted as from behind/);

  await strike(player, { stay: true, target: "Wisp", dice: [1, 2, 1, 1] });
  await expect(cards(player)).toHaveCount(2);
  await expect(stepValue(lastCard(player), "needed")).toHaveText("4+");

  await configure(gm, { surpriseLowersPassive: false });
  await strike(player, { stay: true, target: "Orc", dice: [1, 2, 1, 1] });
  await expect(cards(player)).toHaveCount(3);
  await expect(stepValue(lastCard(player), "needed")).toHaveText("4+");
});

test("a push stops at a wall", async ({ table }) => {
  // A dagger's 3 + Força 6 − RD 2 is a stab of 7 to the torso, which pushes.
  demoActor(table, "anphar").items.find(({ system }) => system.slug === "adaga").system.equipped = true;
  const [, orc] = layOut(table, {
    tokens: [
      { actor: "anphar", x: 20, y: 15, facing: 270, system: { size: "medio" } },
      { actor: "orc", x: 22.5, y: 15, facing: 90, system: PASSIVE },
    ],
    walls: [[24.75, 10, 24.75, 20]],
  });
  await table.join("gm");
  const player = await table.join("player2");
  await strike(player, { stay: true, weapon: "adaga", target: "Orc", dice: [4, 4, 5, 1, 1] });
  await expect(stepValue(lastCard(player), "damage")).toHaveText("7");
  await expect.poll(() => storedPlace(table, orc._id)).toMatchObject({ x: 23.5, y: 15 });
});

test("with no scene, an attack works from the dialog", async ({ table }) => {
  Object.assign(demoScene(table), { active: false, tokens: [] });
  const gm = await table.join("gm");
  await strike(gm, { by: UUID.anfalor, dialog: true, dice: [5, 5, 1, 1, 1, 1, 1] });
  await dialogOf(gm).getByLabel("Target").selectOption({ label: "Goblin" });
  await dialogOf(gm).getByLabel("From behind").check();
  await confirm(gm);
  await expect(stepValue(lastCard(gm), "table")).toHaveText("Not measured");
  await expect(step(lastCard(gm), "needed")).toContainText("−4 Attacked from behind");
  await expect.poll(async () => (await woundsOf(gm, "Actor.goblinActor00000")).length).toBe(1);
});
