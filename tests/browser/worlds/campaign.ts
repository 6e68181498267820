/**
 * What is played to make a saved world. Each bout runs on `stage`, in a part of the map of its own: in the GM's page,
 * or in a player's if its name begins so.
 */
export const BOUTS = {
  async preparations({ stock, set }) {
    const attributes = { agilidade: 9, forca: 6, intelecto: 12, porte: 8, percepcao: 8 };
    const skills = await game.packs.get("ultenor.skills").getDocuments();
    const known = /^(luta-corporal|desvio|primeiros|furtiv|trabalhos)/;
    const items = skills.filter(({ system }) => known.test(system.slug)).map((skill) => skill.toObject());
    for (const { system } of items) system.rank = 1;
    for (const [name, type, disposition] of [
      ["Hero", "character", 1],
      ["Foe", "creature", -1],
    ]) {
      const system = {
        defence: "never",
        notes: "<p>Notes</p>",
        attributes,
        resources: { virtude: { value: 5, max: 5 } },
      };
      await Actor.implementation.create({ name, type, system, items, prototypeToken: { name, disposition } });
    }
    const slugs = "desvio machado mochila sheny bola-de-fogo limo-negro suor-rubro cond-fury".split(" ");
    const armour = (await game.packs.get("ultenor.armour").getDocuments())[0];
    const loose = [armour, ...(await Promise.all(slugs.map((slug) => stock("Item", slug))))];
    await Item.implementation.createDocuments(loose.map((item) => game.items.fromCompendium(item)));
    await Item.implementation.createDocuments(
      loose.map((item) => item.toObject()),
      { pack: "world.loot" },
    );
    await Actor.implementation.create((await stock("Actor", "aranha-gigante")).toObject(), { pack: "world.foes" });
    const command = `game.ultenor.useItem("${game.actors.get("anfalorActor0000").items.contents[0].uuid}")`;
    await game.user.assignHotbarMacro(await Macro.create({ name: "Macro", type: "script", command }), 1);
    await game.user.setFlag("ultenor", "welcomed", true);
    await new Roll("2d6pal3").toMessage();
    await set("freeActions", 3);
  },

  async blows({ place, give, act, submit, click, dice, nextCell, face }) {
    const bout = async (items, x = 2.5) => {
      nextCell();
      const pair = [await place("Hero", 0), await place("Foe", x)];
      await give(pair[0], items);
      return pair;
    };
    const held = { equipped: true };
    let [hero, foe] = await bout({ katana: held });
    for (const id of ["strain-", "virtue", "attack", "twoHanded", "repair-"]) await act(id, hero, foe);
    [hero, foe] = await bout({ clava: held });
    await act("calledBlow", hero, foe);
    await submit({ location: "leftLeg" });
    await act("subdue");
    [hero, foe] = await bout({ adaga: held, "espada-curta": { ...held, hand: "secondary" }, ambidestria: {} });
    await act("twoWeapons", hero, foe);
    [hero, foe] = await bout({ "espada-de-duas-laminas": held });
    await act("sweep", hero, foe, await place("Foe", 1.25, 2.17));
    await act("doubleStrike", hero, foe);
    [hero, foe] = await bout({ adaga: held });
    await foe.update({ rotation: 270 });
    await act("fromBehind", hero, foe);
    await face(hero, foe);
    dice(6, 4, 4, 1);
    await act("brutalise");
    await click('[data-card-action="corrupt"]');
  },

  async missiles({ place, give, act, submit, tool, face, clickAt, onSheet, item }) {
    const [hero, other, foe] = [await place("Hero", -10), await place("Hero", -10, 4), await place("Foe", 8)];
    for (const archer of [hero, other]) await give(archer, { "arco-longo": { equipped: true }, flechas: {} });
    await act("attack", hero, foe);
    await onSheet(hero, `[data-item-id="${item(hero, "arco-longo").id}"] [data-action="attackDialog"]`);
    await submit({ mode: "indirect" });
    await face(hero);
    other.object.control({ releaseOthers: false });
    await tool("volley");
    await submit();
    await clickAt(8, 0);
  },

  async templates({ place, give, act, submit, tool, face, clickAt, item }) {
    const hero = await place("Hero", -5);
    await place("Foe", 5);
    await place("Foe", 5, 3, { hidden: true });
    await give(hero, { "frasco-de-fogo": { equipped: true }, "bola-de-fogo": {} });
    await act("attack", hero);
    await clickAt(5, 1);
    await act(`spell-${item(hero, "bola-de-fogo").id}`, hero);
    await clickAt(6, 0);
    for (const values of [{}, { type: "cold" }]) {
      await face(hero);
      await tool("template");
      await submit(values);
      await clickAt(5, -1);
    }
    await tool("cloud");
    await submit();
    await clickAt(5, 0);
  },

  async magic({ place, give, act, item, tool, submit }) {
    const [hero, foe] = [await place("Hero", 0), await place("Foe", 6)];
    await place("esqueleto", 0, 4);
    await give(hero, {
      "dardo-arcano": {},
      "escudo-arcano": {},
      "golpe-poderoso": {},
      esconjurar: {},
      "simbolo-sagrado": {},
    });
    await act(`spell-${item(hero, "dardo-arcano").id}`, hero, foe);
    await act(`spell-${item(hero, "escudo-arcano").id}`, hero, hero);
    await act("talent-", hero);
    await tool("restore");
    await submit({ refillMana: true, fadiga: "1" });
    await act("turnUndead", hero);
  },

  async holds({ place, give, act, nextCell, wait, dice, calm }) {
    let [hero, foe] = [await place("Hero", 0), await place("Foe", 2.5)];
    await act("grapple", hero, foe);
    await act("pin", hero, foe);
    await act("letGo", hero);
    await act("hold", hero, foe);
    await foe.update({ x: foe.x + 400 });
    await calm();
    nextCell();
    [hero, foe] = [await place("Hero", 0), await place("Foe", 2.5)];
    dice(6, 4, 4, 5, 5, 1, 6);
    await act("strangle", hero, foe);
    for (let round = 0; round < 8 && !foe.actor.statuses.has("unconscious"); round++) await wait(10);
    await act("letGo", hero);
    await wait(10);
    await wait(10);
    nextCell();
    [hero, foe] = [await place("Hero", 0), await place("Foe", 6)];
    await give(hero, { rede: { equipped: true } });
    await act("entangle", hero, foe);
    await wait(10);
    await foe.actor.update({ system: { attributes: { agilidade: 3 } } });
    dice(6, 1, 1);
    await act("escape", foe);
    await wait(10);
    await act("breakFree", foe);
  },

  async hiding({ place, act }) {
    const [hero, foe] = [await place("Hero", 0), await place("Foe", 10)];
    await act("hide", hero);
    await act("showSelf", hero);
    await act("hide", hero);
    await act("search", foe);
  },

  async rulings({ place, give, act, hurt, toggle, onSheet, submit, tool, face, click }) {
    const hero = await place("Hero", 0);
    await give(hero, { adaga: { equipped: true } });
    await onSheet(hero, '[data-action="rollStat"]');
    await face(hero);
    await tool("request");
    await submit();
    await click('[data-card-action="answerRequest"]');
    await tool("condition");
    await submit({ name: "Blessed", amount: "1", unit: "open" });
    await toggle(hero, "prone");
    await act("stand", hero);
    await toggle(hero, "prone");
    await toggle(hero, "prone");
    await hurt(hero, 7, "rightArm", "bludgeoning");
    await act("pickUp-", hero);
    for (const action of ["healWound", "removeFact"]) await onSheet(hero, `[data-action="${action}"]`);
    await face(hero);
    await tool("harm");
    await submit({ type: "fire", unlisted: true });
    await toggle(hero, "dead");
    await toggle(hero, "dead");
    const foe = await place("Foe", 2.5);
    await hurt(foe, 19, "head", "piercing");
    await onSheet(foe, '[data-action="lodge"]');
    await onSheet(foe, '[data-action="pullOut"]');
  },

  async healing({ place, give, hurt, face, tool, click, submit, stock, calm, closeWindows }) {
    const [hero, patient] = [await place("Hero", 0), await place("Hero", 2.5)];
    await give(hero, { "suprimentos-de-cura": {}, "tonico-de-ervas": { quantity: 2 } });
    await hurt(patient, 8, "leftLeg");
    for (const slug of ["seiva-de-espinheiro", "febre-do-esgoto"]) {
      await patient.actor.sheet.render({ force: true });
      await patient.actor.sheet._onDropItem(new DragEvent("drop"), await stock("Item", slug));
      await calm();
    }
    await closeWindows();
    await face(hero, patient);
    await tool("infirmary");
    const care = (id) => click(`[data-patient="${patient.actor.uuid}"][data-care^="${id}"]`);
    for (const id of ["end-", "rest", "rise", "potion-"]) await care(id);
    await hurt(patient, 9, "rightLeg");
    await care("mend");
    await submit();
    await hurt(patient, 9, "leftArm");
    for (const id of ["level", "centre"]) await care(id);
    await click('[data-pass="hour"]');
  },

  async dying({ place, hurt, act, wait }) {
    const [hero, foe] = [await place("Hero", 0), await place("Foe", 2.5)];
    for (let amount = 9; amount < 20 && !foe.actor.model.state.dying; amount += 2) await hurt(foe, amount);
    await act("stabilise", hero, foe);
    await wait(60);
  },

  async brokenBones({ place, hurt, wait }) {
    await hurt(await place("Hero", 0), 12, "torso", "bludgeoning");
    await hurt(canvas.scene.tokens.get("anfalorToken0000"), 11, "leftLeg", "bludgeoning");
    for (const seconds of [10, 60, 600]) await wait(seconds);
  },

  async playerLimps({ face, drag }) {
    await face(canvas.scene.tokens.get("anfalorToken0000"));
    await drag([-8.75, -12.5], [-12, -12.5]);
  },

  async moves({ place, give, act, fight, drag, click, face, calm, nextCell }) {
    const [hero, archer] = [await place("Hero", -6), await place("Foe", 4)];
    await give(hero, { adaga: { equipped: true } });
    await give(archer, { arco: { equipped: true }, flechas: {} });
    let combat = await fight([hero, archer]);
    await act("charge", hero, archer);
    await click('[data-card-action="react"]');
    await combat.delete();
    nextCell();
    const [runner, guard] = [await place("Hero", 0), await place("Foe", 2.5)];
    await give(guard, { adaga: { equipped: true } });
    combat = await fight([runner, guard]);
    await act("shift", runner, guard);
    await drag([0, 0], [2.5, 2.5]);
    await combat.nextRound();
    await act("disengage", runner, guard);
    await combat.delete();
    nextCell();
    const [leaver, watcher] = [await place("Hero", 0), await place("Foe", 2.5)];
    await give(watcher, { adaga: { equipped: true } });
    combat = await fight([leaver, watcher]);
    await face(leaver);
    await drag([0, 0], [-4, 0]);
    await click('[data-card-action="react"]');
    await combat.nextRound();
    await calm();
    await act("run", leaver);
    await drag([-4, 0], [-16, 0]);
    const { x, y } = leaver.getCenterPoint();
    await canvas.scene.createEmbeddedDocuments("Wall", [{ c: [x - 70, y - 60, x - 70, y + 60], move: 20, sight: 0 }]);
    await combat.nextRound();
    await act("obstacle", leaver);
  },

  async ambush({ place, give, act, fight, click, submit }) {
    const [hero, foe] = [await place("Hero", 0), await place("Foe", 9)];
    await give(hero, { adaga: { equipped: false } });
    const combat = await fight([hero, foe], { start: false, initiative: false });
    await act("quickDraw", hero);
    await click(".ultenor-ambush-button");
    await submit();
    await combat.startCombat();
    await act("stance", hero);
  },

  async rounds({ place, give, act, fight, click, submit, item, dice, calm, set }) {
    const [hero, foe, ally] = [await place("Hero", 0), await place("Foe", 2.5), await place("Hero", -2.5)];
    await give(hero, { adaga: { equipped: true } });
    await give(ally, { arco: { equipped: true }, flechas: {}, "circulo-de-cura": {} });
    await foe.actor.update({ system: { secondaries: { coragem: 0 } } });
    await set("enforceTurns", false);
    const combat = await fight([hero, foe, ally]);
    await act("attack", hero, foe);
    await act("useObject", hero);
    await submit({ item: "", what: "Lever" });
    await act("help", hero, ally);
    await combat.nextTurn();
    await act("ready", foe);
    await act("aim", ally, await place("Foe", -2.5, 9));
    await submit({ location: "leftLeg" });
    await calm();
    await act("aimedShot", ally);
    dice(6, 1, 1, 1, 1);
    await combat.nextRound();
    await click('[data-card-action="waive"]');
    await act(`spell-${item(ally, "circulo-de-cura").id}`, ally);
    await act("dropCasting", ally);
  },

  async conditions({ place, set, toggle, act, submit, onSheet, fight, calm, give }) {
    await set("combatConditions", true);
    const [hero, foe] = [await place("Hero", 0), await place("Foe", 2.5)];
    const inflict = async (token, id) => {
      await toggle(token, id);
      if (document.querySelector(".ultenor-dialog")) await submit();
    };
    await give(hero, { adaga: { equipped: true } });
    await inflict(hero, "cond-prone");
    await act("cond-standUp", hero);
    await inflict(hero, "cond-blessing");
    await inflict(hero, "cond-blessing");
    await inflict(foe, "cond-confusion");
    await act("confusion", foe);
    await inflict(foe, "cond-poisoned-1");
    await (await fight([hero, foe])).nextRound();
    await inflict(hero, "cond-fracture");
    stage.dice(6, 6, 6);
    await act("attack", hero, foe);
    await hero.actor.sheet.render({ force: true });
    const pool = document.querySelector("input[data-section-control]");
    pool.value = "3";
    pool.dispatchEvent(new Event("change", { bubbles: true }));
    await calm();
    await stage.closeWindows();
    await onSheet(foe, '[data-section-control="forgetCriticals"]');
  },

  async duel({ place, set, fight, act, onSheet }) {
    await set("duel", true);
    const [alrik, ork] = [await place("Alrik", 0), await place("Ork", 2.5)];
    await fight([alrik, ork], { initiative: false });
    const [first, second] = game.combat.turns.map(({ token }) => token);
    await act("attack", first, second);
    await game.combat.nextTurn();
    const { weapons } = second.actor.toObject().system;
    await second.actor.update({
      system: { prone: true, weapons: weapons.map((one) => ({ ...one, state: "dropped" })) },
    });
    await act("duelStand", second);
    await game.combat.delete();
    await act("duelPickUp", second);
    await onSheet(first, '[data-action="beat"]');
  },

  /** It leaves a fight going on, with a card in each standing. */
  async unfinished({ place, give, fight, act, set, hurt, click, calm, dice }) {
    const [hero, foe, wary] = [await place("Hero", 0), await place("Foe", 2.5), await place("Foe", 1.25, 2.17)];
    await give(hero, { adaga: { equipped: true } });
    await give(wary, { "bloqueio-com-armas": { rank: 0 }, adaga: { equipped: true } });
    await wary.actor.update({ system: { defence: "ask" } });
    await set("enforceTurns", true);
    await fight([hero, foe, wary]);
    await hurt(foe, 2);
    const { system } = game.messages.contents.at(-1).toObject();
    await click('[data-card-action="undo"]');
    await ChatMessage.implementation.create({ type: "card", system: { ...system, at: system.at + 1000 } });
    await calm();
    await set("confirmWounds", true);
    await act("attack", hero, foe);
    await click('[data-card-action="dismiss"]');
    await act("attack", hero, wary);
    dice(6, 1, 1, 5, 5, 5);
    await click('[data-card-action="carryOn"]');
    await act("attack", hero, wary);
  },
};
