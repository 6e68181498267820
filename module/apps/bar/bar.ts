/** The action bar of the selected model, above Foundry's hotbar. */
import { controlledTokens } from "../../documents/find.ts";
import { once } from "../../play/cards/answer.ts";
import { isOverruling, setOverruling } from "../../play/overrule.ts";
import { orWarn } from "../../refusal.ts";
import { setting } from "../../settings.ts";
import { coalesced, nextFrame } from "../../soon.ts";
import { templatePath } from "../../system.ts";
import { wantsDialog } from "../commands.ts";
import { showTooltipsOnFocus } from "../explain.ts";
import { actionsFor, type Group, GROUPS, hasActions } from "./actions.ts";
import { registerActionKeys } from "./keys.ts";
import { barView } from "./view.ts";

let element: HTMLElement | null = null;
let showing = "";
/** Replacing a button between a press and its release would lose the click, so the bar isn't drawn meanwhile. */
let pressed = false;
/** Null while the bar is folded. */
let open: Group | null = "attack";

function selected(): [Actor.Implementation, TokenDocument.Implementation] | null {
  const [token, ...others] = controlledTokens();
  return token?.actor?.isOwner && hasActions(token.actor) && others.length === 0 ? [token.actor, token.document] : null;
}

function press(id: string, dialog: boolean): boolean {
  const model = selected();
  const action = model && actionsFor(...model).find((one) => one.id === id);
  if (action) void once(`bar ${id}`, () => orWarn(() => action.run({ dialog })));
  return !!action;
}

function onClick(event: MouseEvent): void {
  const { act, opens, overrule } = (event.target as Element).closest("button")?.dataset ?? {};
  if (opens) open = GROUPS.find((one) => one === opens && one !== open) ?? null;
  if (overrule !== undefined) setOverruling(!isOverruling());
  // The second half of a double click would spend another action.
  if (act && event.detail < 2) press(act, wantsDialog(event));
  redrawBar();
}

function onRelease(): void {
  if (!pressed) return;
  pressed = false;
  drawSoon();
}

function create(): HTMLElement {
  const bar = Object.assign(document.createElement("section"), { className: "ultenor ultenor-action-bar" });
  bar.addEventListener("click", onClick);
  bar.addEventListener("pointerdown", ({ button }) => {
    pressed = button === 0;
  });
  // A button that took the focus would keep the arrow keys and T from the canvas.
  bar.addEventListener("mousedown", (event) => {
    event.preventDefault();
  });
  showTooltipsOnFocus(bar);
  return document.body.appendChild(bar);
}

async function draw(): Promise<void> {
  const model = setting("actionBar") ? selected() : null;
  const context = model && barView(...model, open);
  const json = JSON.stringify(context);
  if (json === showing) return;
  showing = json;
  const html = context && (await foundry.applications.handlebars.renderTemplate(templatePath("bar/bar"), context));
  if (json !== showing) return;
  if (pressed) {
    showing = "";
    return;
  }
  if (!html) {
    element?.remove();
    element = null;
    return;
  }
  element ??= create();
  const focused = element.querySelector(":focus")?.id;
  element.innerHTML = html;
  if (focused) document.getElementById(focused)?.focus();
}

const followers: (() => void)[] = [];

/** For another screen that says what can be done now, and so goes stale for the same reasons as the bar. */
export function redrawWithBar(redraw: () => void): void {
  followers.push(redraw);
}

const drawSoon = coalesced(nextFrame, () => void draw());

export function redrawBar(): void {
  drawSoon();
  for (const redraw of followers) redraw();
}

export function registerBar(): void {
  registerActionKeys(press);
  for (const type of ["pointerup", "pointercancel"]) document.addEventListener(type, onRelease, { capture: true });
  for (const hook of [
    "controlToken",
    "targetToken",
    "createToken",
    "updateToken",
    "deleteToken",
    "canvasReady",
  ] as const) {
    Hooks.on(hook, redrawBar);
  }
}
