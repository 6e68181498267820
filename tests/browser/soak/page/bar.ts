/** The action bar's actions, and dragging a model. */
import type { Chance } from "../chance.ts";
import { all, apart, around, canAct, type Deed, dialog, frame, models, ON } from "./hands.ts";
import { pointAt, pressKey, select, submit, until } from "./hands.ts";

const BAR = ".ultenor-action-bar";

function ownModel(chance: Chance, id?: string) {
  const own = models().filter((token) => token.isOwner);
  return own.find((token) => token.id === id) ?? chance.pick(own.filter(canAct));
}

/** The buttons that are on, in the first of the bar's groups that has any. */
async function buttonsFor(chance: Chance, wanted: RegExp) {
  await frame();
  await until("the action bar", () => document.querySelector(BAR));
  const tabs = all(`${BAR} [data-opens]`).filter(({ dataset }) => dataset.ids.split(" ").some((id) => wanted.test(id)));
  for (const { id } of chance.shuffled(tabs)) {
    const isOpen = () => document.getElementById(id)?.ariaPressed !== "false";
    if (!isOpen()) document.getElementById(id).click();
    await until(`the group ${id}`, isOpen);
    const buttons = all(`${BAR} [data-act]${ON}`).filter(({ dataset }) => wanted.test(dataset.act));
    if (buttons.length > 0) return buttons;
  }
  return [];
}

/** As the canvas ends a drag. `to` is where the token's centre is let go. */
function drag(token, to) {
  const { width, height } = canvas.scene;
  const centre = { x: Math.clamp(to.x, 100, width - 100), y: Math.clamp(to.y, 100, height - 100) };
  pointAt(centre);
  const corner = { x: Math.round(centre.x - token.w / 2), y: Math.round(centre.y - token.h / 2) };
  return token.document.move(corner, { method: "dragging", autoRotate: true });
}

const near = (chance: Chance, { center }, pixels: number) => ({
  x: center.x + chance.below(2 * pixels) - pixels,
  y: center.y + chance.below(2 * pixels) - pixels,
});

/** Goes through whatever an action opened: a dialog, a template to lay, or a move to make. */
async function followThrough(chance: Chance, token, target, id: string) {
  await sandbox.isIdle();
  if (dialog()) {
    submit(dialog());
    await sandbox.isIdle();
  }
  const isPlacing = () => document.querySelector(".ultenor-placing");
  // A storm takes several markers, and a spot may be refused.
  for (let tries = 0; tries < 8 && isPlacing(); tries++) {
    pointAt(near(chance, target ?? token, 60));
    pressKey("Enter");
  }
  if (isPlacing()) pressKey("Escape");
  if (id === "run" || id === "obstacle") await drag(token, near(chance, token, 400));
}

const fromBar =
  (wanted: RegExp, { allies = 0 } = {}): Deed =>
  async (chance, model) => {
    const token = ownModel(chance, model);
    if (!token) return;
    const others = around(token, { allies: chance.odds(allies) });
    const target = chance.odds(0.85) ? others[0] : chance.pick(others);
    select(token, target ? [target] : []);
    const id = chance.pick(await buttonsFor(chance, wanted))?.dataset.act;
    if (!id) return;
    const shiftKey = chance.odds(0.05);
    return {
      label: `${token.name}: ${document.getElementById(`ultenor-act-${id}`).textContent.trim().split("\n")[0]} → ${target?.name}`,
      async fire() {
        const click = new MouseEvent("click", { bubbles: true, shiftKey });
        document.getElementById(`ultenor-act-${id}`)?.dispatchEvent(click);
        await followThrough(chance, token, target, id);
      },
    };
  };

/** Any button of these groups. */
const ofGroups =
  (groups: string[], options?: { allies: number }): Deed =>
  async (chance, model) => {
    const token = ownModel(chance, model);
    if (!token) return;
    select(token);
    await frame();
    const ids = groups.flatMap(
      (group) => document.getElementById(`ultenor-group-${group}`)?.dataset.ids.split(" ") ?? [],
    );
    return fromBar(new RegExp(`^(${ids.join("|")})$`), options)(chance, token.id);
  };

/** Toward the nearest foe; from contact, away. */
const move: Deed = (chance, model) => {
  const token = ownModel(chance, model);
  const [foe] = token ? around(token) : [];
  if (!foe) return;
  select(token);
  const gap = apart(token, foe) - (token.w + foe.w) / 2;
  const share = Math.min(gap, 100 + chance.below(200)) / apart(token, foe);
  const onward = (axis: string) => token.center[axis] + (foe.center[axis] - token.center[axis]) * share;
  const to = gap > 10 ? { x: onward("x"), y: onward("y") } : near(chance, token, 200);
  return { label: `${token.name}: drag`, fire: () => drag(token, to) };
};

export const BAR_DEEDS: Record<string, Deed> = {
  attack: ofGroups(["attack"]),
  hold: ofGroups(["hold"]),
  manoeuvre: ofGroups(["move", "guard"]),
  other: ofGroups(["other", "magic"], { allies: 0.5 }),
  spell: fromBar(/^spell-/, { allies: 0.15 }),
  boon: fromBar(/^(virtue|help|stance)$/, { allies: 1 }),
  remedy: fromBar(/^(drink-|give-|stabilise|neutralise)/, { allies: 1 }),
  endTurn: fromBar(/^endTurn$/),
  move,
};
