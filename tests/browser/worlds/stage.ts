/**
 * Runs in a GM's page, and gives it `stage`: quick ways to lay a table out and to press what a user would. It uses the
 * screen and Foundry's API alone, so it works on a release as it was built.
 */
export function setStage() {
  const [PIXELS, CELL, ROW] = [40, 70, 8];
  const faces: number[] = [];
  CONFIG.Dice.randomUniform = () => faces.shift() ?? 3.5 / 6;
  let cell = 0;

  const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  const last = (selector: string) => [...document.querySelectorAll(selector)].at(-1);
  async function calm() {
    await frame();
    await globalThis.settle();
    await frame();
  }
  async function click(selector: string) {
    for (let tries = 0; tries < 20 && !last(selector); tries++) await calm();
    const button = last(selector);
    if (!button) throw new Error(`Nothing matches ${selector}.`);
    if (button.ariaDisabled === "true") throw new Error(`${selector} is off: ${button.ariaDescription}`);
    button.click();
    await calm();
  }
  async function stock(type: string, slug: string) {
    const packs = game.packs.filter((pack) => pack.documentName === type && pack.metadata.packageType === "system");
    const all = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    return all.find((one) => one.system.slug === slug || one.name === slug);
  }
  const pixelsOf = (x: number, y: number) => ({
    x: ((cell % ROW) * CELL + 30 + x) * PIXELS,
    y: (Math.floor(cell / ROW) * CELL + 30 + y) * PIXELS,
  });
  function screenOf(x: number, y: number) {
    canvas.pan({ ...pixelsOf(0, 0), scale: 0.4 });
    return canvas.clientCoordinatesFromCanvas(pixelsOf(x, y));
  }
  function face(own, ...targets) {
    own.object.control({ releaseOthers: true });
    for (const target of [...game.user.targets]) target.setTarget(false, { releaseOthers: false });
    for (const target of targets) target.object.setTarget(true, { releaseOthers: false });
    return calm();
  }

  globalThis.stage = {
    ...{ click, calm, stock, face },
    /** Moves on to an empty part of the map. Places are in cm from its middle. */
    nextCell: () => void cell++,
    /** The next dice, in place of any that are left. Every die after them is a little over half its faces. */
    dice: (sides: number, ...next: number[]) => faces.splice(0, Infinity, ...next.map((one) => (one - 0.5) / sides)),
    item: ({ actor }, slug: string) => actor.items.find(({ system }) => system.slug === slug),
    async give({ actor }, items: Record<string, object>) {
      const copies = [];
      for (const [slug, system] of Object.entries(items)) {
        const copy = foundry.utils.mergeObject((await stock("Item", slug)).toObject(), { system });
        const { skill } = copy.system;
        if (skill && !actor.skill(skill) && !copies.some((one) => one.system.slug === skill) && !(skill in items))
          copies.push(foundry.utils.mergeObject((await stock("Item", skill)).toObject(), { system: { rank: 1 } }));
        copies.push(copy);
      }
      await actor.createEmbeddedDocuments("Item", copies);
    },
    /** An unlinked token, which faces the middle. */
    async place(name: string, x: number, y = 0, more = {}) {
      const actor =
        game.actors.find((one) => one.system.slug === name || one.name === name) ??
        (await Actor.implementation.create(game.actors.fromCompendium(await stock("Actor", name))));
      const { prototypeToken } = actor.toObject();
      const [centre, half] = [pixelsOf(x, y), prototypeToken.width * 50];
      const place = { x: centre.x - half, y: centre.y - half, rotation: x > 0 ? 90 : 270 };
      const data = { ...prototypeToken, ...place, actorId: actor.id, actorLink: false, ...more };
      const [token] = await canvas.scene.createEmbeddedDocuments("Token", [data]);
      await calm();
      return token;
    },
    /** Presses an action of the bar, by its id or the start of one. */
    async act(start: string, own, ...targets) {
      if (own) await face(own, ...targets);
      const tabs = [...document.querySelectorAll("[data-opens]")];
      const ids = tabs.flatMap(({ dataset }) => dataset.ids.split(" "));
      const id = ids.includes(start) ? start : ids.find((one) => one.startsWith(start));
      if (!id) throw new Error(`The bar has no ${start}, but ${ids.join(" ")}.`);
      if (last(`[data-ids~="${id}"]`).ariaPressed !== "true") await click(`[data-ids~="${id}"]`);
      await click(`[data-act="${id}"]`);
    },
    tool: (name: string) => click(`[data-tool="ultenor-${name}"]`),
    async submit(values: Record<string, string | boolean> = {}) {
      await click(".ultenor-dialog");
      for (const [name, value] of Object.entries(values))
        last(`.ultenor-dialog [name="${name}"]`)[typeof value === "boolean" ? "checked" : "value"] = value;
      await click('.ultenor-dialog button[type="submit"]');
      const problem = last(".ultenor-dialog .ultenor-problem")?.textContent;
      if (problem) throw new Error(problem);
    },
    async onSheet({ actor }, selector: string) {
      await actor.sheet.render({ force: true });
      await click(`.application ${selector}`);
      await actor.sheet.close({ animate: false });
    },
    async closeWindows() {
      for (const window of [...foundry.applications.instances.values()])
        if (window.element?.querySelector(".window-header")) await window.close({ animate: false });
    },
    async clickAt(x: number, y: number) {
      await globalThis.mouse([screenOf(x, y)]);
      await calm();
    },
    async drag(from: [number, number], to: [number, number]) {
      await globalThis.mouse([screenOf(...from), screenOf(from[0], from[1] + 1), screenOf(...to)]);
      await calm();
    },
    async hurt({ actor }, amount: number, location = "torso", type = "slashing") {
      await game.ultenor.applyDamage(actor, { type, amount, location, armour: false });
      await calm();
    },
    async toggle({ actor }, status: string) {
      await actor.toggleStatusEffect(status);
      await calm();
    },
    async set(key: string, value: unknown) {
      await game.settings.set("ultenor", key, value);
      await calm();
    },
    async wait(seconds: number) {
      await game.time.advance(seconds);
      await calm();
    },
    /** A combat of these tokens, in this order. */
    async fight(tokens, { start = true, initiative = true } = {}) {
      const combat = await Combat.implementation.create({ scene: canvas.scene.id, active: true });
      const combatants = tokens.map(({ id, actorId }, index) => ({
        ...{ tokenId: id, actorId, sceneId: canvas.scene.id },
        ...(initiative && { initiative: 20 - index }),
      }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      if (start) await combat.startCombat();
      await calm();
      return combat;
    },
  };
}
