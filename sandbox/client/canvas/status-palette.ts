import { h } from "../applications/dom.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../game/game.ts";
import { attempt } from "../ui/panel.ts";
import type { Token } from "./token.ts";

/** The token HUD's statuses. A click asks the actor to toggle one, and a right click asks for it as an overlay. */
export function statusPalette(token: Token): HTMLElement {
  const offered = CONFIG.statusEffects.filter(({ hud }) => hud !== false);
  const buttons = offered.map(({ id, name, img }) => {
    const label = game.i18n.localize(name);
    const data = { "data-action": "effect", "data-status-id": id, "data-tooltip-text": label };
    const button = h(
      "button",
      { type: "button", class: "effect-control", "aria-label": label, ...data },
      h("img", { src: img, alt: "" }),
    );
    const toggle = (event: MouseEvent) => {
      event.preventDefault();
      const options = { active: !button.classList.contains("active"), overlay: event.button === 2 };
      void attempt(() => token.actor?.toggleStatusEffect(id, options));
    };
    button.addEventListener("click", toggle);
    button.addEventListener("contextmenu", toggle);
    return button;
  });
  return h("div", { class: "palette status-effects", "data-palette": "effects", hidden: "" }, ...buttons);
}

/** A status shows as set only while the actor has an effect for it. */
export function refreshPalette(palette: HTMLElement, token: Token): void {
  for (const button of palette.querySelectorAll<HTMLElement>("[data-status-id]")) {
    const active = token.actor?.effects.some(({ statuses }) => statuses.has(button.dataset.statusId ?? "")) ?? false;
    button.classList.toggle("active", active);
    button.ariaPressed = String(active);
  }
}
