import axe from "axe-core";
import { readLanguage } from "../../../tools/build/system.ts";
import { expect, test } from "../support/test.ts";
import { openSaved, savedWorlds } from "./saved.ts";

const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
const wordsOf = async (language: string) =>
  new Set(Object.values(await readLanguage(language)).flatMap((text) => wordsIn(text.replace(/\{\w+\}/g, ""))));

/** Names that users gave. */
const TYPED = ["hero", "foe", "foes", "loot", "blessed", "lever", "notes", "demo", "player", "lantern", "innkeeper"];

/** Runs in the page. Shows each screen in turn, and gives its text and what axe finds in it. */
async function tour() {
  const screens = [];
  const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  async function look(name: string, element: HTMLElement) {
    await globalThis.settle();
    element.scrollIntoView();
    const labels = [...element.querySelectorAll("*")].flatMap((one) =>
      ["aria-label", "aria-description", "placeholder", "data-tooltip-text"].map((key) => one.getAttribute(key)),
    );
    const { violations } = await globalThis.axe.run(element, {
      resultTypes: ["violations"],
      runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
    });
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}: ${id}: ${html}`));
    screens.push({ name, text: [element.innerText, ...labels].join(" "), faults });
  }
  async function lookAtWindow(name: string, open: () => unknown) {
    await open();
    const find = () => document.querySelector(".application.ultenor .window-content");
    while (!find()?.textContent.trim()) await frame();
    await look(name, find());
    await foundry.applications.instances.get(find().closest(".application").id).close({ animate: false });
  }

  const cards = game.messages.filter(({ type }) => type === "card");
  const log = document.querySelector("#chat .chat-log");
  for (const [kind, card] of new Map(cards.map((card) => [card.system.kind, card]))) {
    log.replaceChildren(await card.renderHTML());
    await look(`card ${kind}`, log.querySelector(".ultenor-card"));
  }

  const tokenOf = (fits) => canvas.tokens.placeables.find(({ actor }) => fits(actor));
  const [caster, duellist] = [
    tokenOf(({ itemTypes }) => itemTypes.spell.length),
    tokenOf(({ type }) => type === "duellist"),
  ];
  const afflicted = tokenOf(({ itemTypes }) => itemTypes.combatCondition.length);
  for (const { actor } of [duellist, afflicted])
    await lookAtWindow(`sheet ${actor.type}`, () => actor.sheet.render({ force: true }));
  for (const item of game.items) await lookAtWindow(`sheet ${item.type}`, () => item.sheet.render({ force: true }));

  caster.control({ releaseOthers: true });
  while (!document.querySelector("[data-opens]")) await frame();
  for (const { id } of [...document.querySelectorAll("[data-opens]")].reverse()) {
    document.getElementById(id).click();
    while (document.getElementById(id).ariaPressed !== "true") await frame();
    await look(id, document.querySelector(".ultenor-action-bar"));
  }
  for (const tool of ["template", "infirmary", "generator", "cloud", "restore", "forecast"])
    await lookAtWindow(tool, () => document.querySelector(`[data-tool="ultenor-${tool}"]`).click());
  for (const button of document.querySelectorAll("[data-ultenor-open]"))
    await lookAtWindow(button.dataset.ultenorOpen, () => button.click());
  for (const [id, { type }] of game.settings.menus) await lookAtWindow(id, () => new type().render({ force: true }));
  return screens;
}

for (const [theme, lang, other] of [
  ["dark", "en", "pt-BR"],
  ["light", "pt-BR", "en"],
] as const) {
  test(`every kind of card, the bar and each window is in ${lang} alone, and meets WCAG AA when ${theme}`, async ({
    table,
  }) => {
    test.slow();
    openSaved(table, savedWorlds().at(-1));
    const gm = await table.join("gm", { theme, lang });
    await gm.exposeFunction("settle", () => table.settle());
    await gm.evaluate(axe.source);
    const screens = await gm.evaluate(tour);
    expect(screens.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["card attack", "Browser", "ultenor.welcome"]),
    );

    const [own, foreign] = [await wordsOf(lang), await wordsOf(other)];
    const strays = screens.flatMap(({ name, text }) =>
      [
        ...(text.match(/ULTENOR\.\S*|TYPES\.\S*|\{\w+\}|undefined|NaN|\[object/g) ?? []),
        ...new Set(wordsIn(text).filter((word) => foreign.has(word) && !own.has(word) && !TYPED.includes(word))),
      ].map((word) => `${name}: ${word}`),
    );
    expect.soft(strays).toEqual([]);
    expect(screens.flatMap(({ faults }) => faults)).toEqual([]);
  });
}
