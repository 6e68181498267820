import { expect, FIXTURE_SYSTEM, test } from "../support/test.ts";

test.use({ system: FIXTURE_SYSTEM });

test("boots in Foundry's order, into the demo world", async ({ table, generation }) => {
  const player = await table.join("player");
  const state = await player.evaluate(() => ({
    events,
    generation: game.release.generation,
    character: game.user.character.name,
    owned: game.actors.filter((actor) => actor.isOwner).map((actor) => actor.name),
    tokens: game.scenes.active.tokens.map((token) => `${token.name} ${token.actorLink}`),
    combats: game.combats.size,
  }));
  expect(state).toEqual({
    events: ["init", "i18nInit", "setup", "ready"],
    generation,
    character: "Anfalor",
    owned: ["Anfalor"],
    tokens: ["Anfalor true", "Anphar true", "Orc false", ...Array(5).fill("Goblin false")],
    combats: 0,
  });
});
