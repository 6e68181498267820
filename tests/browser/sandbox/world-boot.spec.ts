import { expect, FIXTURE_SYSTEM, test } from "../support/test.ts";

test.use({ system: FIXTURE_SYSTEM, locale: "pt-BR" });

test("boots in Foundry's order, into the demo world", async ({ table, generation }) => {
  const player = await table.join("player");
  const state = await player.evaluate(() => ({
    events,
    generation: game.release.generation,
    character: game.user.character.name,
    owned: game.actors.filter((actor) => actor.isOwner).map((actor) => actor.name),
    tokens: game.scenes.active.tokens.map((token) => `${token.name} ${token.actorLink}`),
    combats: game.combats.size,
    drawn: canvas.tokens.placeables.length,
  }));
  expect(state).toEqual({
    events: ["init", "i18nInit", "setup", "ready"],
    generation,
    character: "Anfalor",
    owned: ["Anfalor"],
    tokens: ["Anfalor true", "Anphar true", "Orc false", ...Array(5).fill("Goblin false")],
    combats: 0,
    drawn: 8,
  });
});

test("a player is shown the GM's seat while no GM is there, and another GM takes over", async ({ table }) => {
  const player = await table.join("player");
  const activeGM = () => player.evaluate(() => game.users.activeGM?.name ?? null);
  const link = player.getByRole("link", { name: "Open the GM’s seat" });
  await expect(link).toHaveAttribute("href", /seat=gm&/);

  const gm2 = await table.join("gm2");
  const gm = await table.join("gm");
  expect(await activeGM()).toBe("Gamemaster");
  await expect(link).toBeHidden();
  await table.leave(gm);
  expect(await activeGM()).toBe("Gamemaster 2");
  await table.leave(gm2);
  expect(await activeGM()).toBeNull();
  await expect(link).toBeVisible();
});

test("speaks the browser's language if given none, and throws on what it lacks", async ({ table }) => {
  const page = await table.join("gm", { lang: undefined });
  expect(await page.evaluate(() => game.i18n.format("FIXTURE.Greeting", { name: "Ana" }))).toBe("Olá, Ana");
  expect(await page.evaluate(() => CONFIG.Actor.dataModels.hero.schema.getField("health").label)).toBe("Saúde");

  await expect(page.evaluate(() => game.i18n.localize("FIXTURE.Typo"))).rejects.toThrow("FIXTURE.Typo");
  await expect(page.evaluate(() => game.i18n.format("FIXTURE.Greeting", {}))).rejects.toThrow("{name}");
  await expect(page.evaluate(() => foundry.utils.duplicate)).rejects.toThrow("no foundry.utils.duplicate");
  await expect(page.evaluate(() => game.tours)).rejects.toThrow("no game.tours");
  await expect(page.evaluate(() => Hooks.on("updateActr", () => null))).rejects.toThrow('no hook "updateActr"');
  await expect(page.evaluate(() => game.settings.get("fixture", "typo"))).rejects.toThrow("not a registered");

  table.expectError(/handler broke/);
  const ranOn = await page.evaluate(() => {
    let ran = false;
    Hooks.on("fixture.event", () => {
      throw new Error("handler broke");
    });
    Hooks.on("fixture.event", () => (ran = true));
    Hooks.callAll("fixture.event");
    return ran;
  });
  expect(ranOn).toBe(true);
});

test("each generation lacks the other's API", async ({ table, generation }) => {
  const page = await table.join("gm");
  const working = await page.evaluate(async () => {
    const actor = game.actors.getName("Orc");
    const deletes = async (changes) => {
      await actor.setFlag("world", "a", 1);
      await actor.update(changes);
      return actor.getFlag("world", "a") === undefined;
    };
    const probes = {
      applyRollMode: () => ChatMessage.applyRollMode({}, "gmroll").whisper.length === 2,
      rollMode: () => game.settings.get("core", "rollMode") === "publicroll",
      minusEquals: () => deletes({ "flags.world.-=a": null }),
      applyMode: () => ChatMessage.applyMode({}, "gm").whisper.length === 2,
      messageMode: () => game.settings.get("core", "messageMode") === "public",
      del: () => deletes({ "flags.world.a": _del }),
      showIcon: () => new ActiveEffect({ name: "A", showIcon: 2 }).showIcon === 2,
      showIconConstant: () => CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS === 2,
    };
    const names = [];
    for (const [name, probe] of Object.entries(probes)) {
      if (
        await Promise.resolve()
          .then(probe)
          .catch(() => false)
      )
        names.push(name);
    }
    return names;
  });
  expect(working).toEqual(
    generation === 13
      ? ["applyRollMode", "rollMode", "minusEquals"]
      : ["applyMode", "messageMode", "del", "showIcon", "showIconConstant"],
  );
});

test("compendia are indexed, locked and imported", async ({ table }) => {
  const page = await table.join("gm");
  const uuid = "Compendium.fixture.combatants.Actor.orc0000000000000";
  const result = await page.evaluate(async (uuid) => {
    const pack = game.packs.get("fixture.combatants");
    const indexed = "system" in fromUuidSync(uuid);
    const slugs = (await pack.getIndex({ fields: ["system.slug"] })).map((entry) => entry.system.slug).sort();
    const copy = await Actor.create(game.actors.fromCompendium(await fromUuid(uuid)));
    const knife = await fromUuid(`${uuid}.Item.knife00000000000`);
    return { indexed, slugs, source: copy._stats.compendiumSource, load: copy.system.load, knife: knife.name };
  }, uuid);
  const slugs = ["anfalor", "anphar", "goblin", "orc"];
  expect(result).toEqual({ indexed: false, slugs, source: uuid, load: 1, knife: "Knife" });
  const rename = async (uuid) => (await fromUuid(uuid)).update({ name: "Ogre" });
  await expect(page.evaluate(rename, uuid)).rejects.toThrow("locked");
});
