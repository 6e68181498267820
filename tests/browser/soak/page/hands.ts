/** What every deed does with the screen. */
import type { Chance } from "../chance.ts";

/** A deed that is ready: all is selected and open, and `fire` is its last click. */
export interface Ready {
  label: string;
  fire(): unknown;
}

/** Gives nothing if this user can't do it now. `model` is the id of the token to act with, if the deed needs one. */
export type Deed = (chance: Chance, model?: string) => Ready | undefined | Promise<Ready | undefined>;

export const all = (selector: string, within = document) => [...within.querySelectorAll(selector)];

export const ON = ':not([disabled], [aria-disabled="true"])';

export const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** What is drawn may need a template that has yet to be downloaded. */
export async function until<T>(what: string, find: () => T): Promise<T> {
  for (let frames = 0; frames < 3000; frames++) {
    const found = find();
    if (found) return found;
    await frame();
  }
  throw new Error(`The screen never showed ${what}.`);
}

export const clicking = (label: string, button?: HTMLElement): Ready | undefined =>
  button && { label, fire: () => button.click() };

export const models = () => canvas.tokens.placeables.filter(({ actor }) => actor);

export const isAlive = ({ actor }) => !actor.model.state.dead;

export const canAct = ({ actor }) => !actor.model.state.cannotAct;

export const apart = (a, b) => Math.hypot(a.center.x - b.center.x, a.center.y - b.center.y);

export function select(token, targets = []) {
  token.control({ releaseOthers: true });
  for (const old of [...game.user.targets]) old.setTarget(false, { releaseOthers: false });
  for (const target of targets) target.setTarget(true, { releaseOthers: false });
}

/** The living foes of a token, or its allies, that this user knows of, nearest first. */
export const around = (token, { allies = false } = {}) =>
  models()
    .filter((other) => other !== token && isAlive(other) && (game.user.isGM || !other.document.hidden))
    .filter(({ document }) => (document.disposition === token.document.disposition) === allies)
    .sort((a, b) => apart(a, token) - apart(b, token));

export function pointAt(point) {
  const { x, y } = canvas.clientCoordinatesFromCanvas(point);
  canvas.app.view.dispatchEvent(new PointerEvent("pointermove", { clientX: x, clientY: y, bubbles: true }));
}

export const pressKey = (key: string) =>
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));

export const openTool = (name: string) => document.querySelector(`[data-tool="ultenor-${name}"]`).click();

export const dialog = () => document.querySelector("form.ultenor-dialog:has(button[type=submit])");

export function submit(form, values = {}) {
  for (const [name, value] of Object.entries(values)) form.querySelector(`[name="${name}"]`).value = value;
  form.requestSubmit(form.querySelector("button[type=submit]"));
}

export const anyOption = (chance: Chance, form, name: string) =>
  chance.pick(all(`[name="${name}"] option`, form)).value;

export function closeWindows() {
  for (const button of all('.window-header [data-action="close"]')) button.click();
}
