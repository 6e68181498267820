import { h, iconButton } from "../applications/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { Combat } from "../documents/combat.ts";
import { game } from "../game/game.ts";
import { addTokens } from "../ui/combat-tracker.ts";
import { attempt } from "../ui/panel.ts";
import { refreshPalette, statusPalette } from "./status-palette.ts";
import { view } from "./surface.ts";
import { tokenLayer } from "./token-layer.ts";
import type { Token } from "./token.ts";
import { onPan, toClient } from "./viewport.ts";

interface Toggle {
  action: string;
  glyph: string;
  label: string;
  gmOnly?: true;
  isOn: (token: Token) => boolean;
  set: (token: Token, on: boolean) => unknown;
}

const TOGGLES: Toggle[] = [
  {
    action: "target",
    glyph: "bullseye",
    label: "SANDBOX.Canvas.Target",
    isOn: (token) => token.isTargeted,
    set(token, on) {
      token.setTarget(on, { releaseOthers: false });
    },
  },
  {
    action: "combat",
    glyph: "shield-halved",
    label: "SANDBOX.Canvas.Combat",
    isOn: (token) => Boolean(token.document.combatant),
    async set(token, fighting) {
      if (!fighting) {
        const ids = tokenLayer.controlled.flatMap(({ document }) => document.combatant?.id ?? []);
        return game.combat?.deleteEmbeddedDocuments("Combatant", ids);
      }
      if (!game.combat && !game.user.isGM) throw new Error(game.i18n.localize("SANDBOX.Canvas.NoCombat"));
      if (!game.combat) await Combat.create({ scene: token.document.parent?.id, active: true });
      return addTokens();
    },
  },
  {
    action: "visibility",
    glyph: "eye-slash",
    label: "SANDBOX.Canvas.Hide",
    gmOnly: true,
    isOn: (token) => token.document.hidden,
    set: (_token, hidden) => Promise.all(tokenLayer.controlled.map(({ document }) => document.update({ hidden }))),
  },
];

let open: { token: Token; element: HTMLElement; buttons: Map<Toggle, HTMLElement>; palette: HTMLElement } | undefined;

export function closeHud(): void {
  open?.element.remove();
  open = undefined;
}

/** Shows a column of toggles beside a token, or puts it away if it is there already. */
export function toggleHud(token: Token): void {
  const wasOpen = open?.token === token;
  closeHud();
  if (wasOpen) return;
  const toggles = TOGGLES.filter(({ gmOnly }) => !gmOnly || game.user.isGM);
  const buttons = new Map(toggles.map((toggle) => [toggle, buttonFor(toggle, token)]));
  const element = h("div", { id: "token-hud", role: "group", "aria-label": token.name }, ...buttons.values());
  const palette = statusPalette(token);
  if (token.actor) element.append(openerOf(palette), palette);
  view.after(element);
  open = { token, element, buttons, palette };
  refreshHud();
}

function buttonFor({ action, glyph, label, isOn, set }: Toggle, token: Token): HTMLElement {
  const button = iconButton(action, `fa-solid fa-${glyph}`, game.i18n.localize(label), "control-icon");
  button.addEventListener("click", () => {
    void attempt(() => set(token, !isOn(token)));
  });
  return button;
}

function openerOf(palette: HTMLElement): HTMLElement {
  const label = game.i18n.localize("SANDBOX.Canvas.Statuses");
  const button = iconButton("togglePalette", "fa-solid fa-person-rays", label, "control-icon");
  button.ariaExpanded = "false";
  button.addEventListener("click", () => {
    button.ariaExpanded = String(!palette.toggleAttribute("hidden"));
  });
  return button;
}

function refreshHud(): void {
  if (!open?.token.controlled) {
    closeHud();
    return;
  }
  const { token, element, buttons, palette } = open;
  const edge = toClient({ x: token.document.x + token.w, y: token.center.y });
  const board = view.getBoundingClientRect();
  const top = Math.max(edge.y - board.y, element.offsetHeight / 2);
  Object.assign(element.style, { left: `${edge.x - board.x}px`, top: `${top}px` });
  for (const [{ isOn }, button] of buttons) button.ariaPressed = String(isOn(token));
  refreshPalette(palette, token);
}

export function keepHudCurrent(): void {
  onPan(refreshHud);
  const hooks = ["updateToken", "controlToken", "targetToken", "createCombatant", "deleteCombatant", "deleteCombat"];
  for (const hook of [...hooks, "createActiveEffect", "deleteActiveEffect"]) Hooks.on(hook, refreshHud);
}
