import { t } from "../../i18n.ts";

export interface SidebarButton {
  /** `ULTENOR.<name>.button` is its label. */
  name: string;
  /** Of Font Awesome. */
  icon: string;
  gmOnly?: boolean;
  open: () => unknown;
}

/** Adds a button under the head of the compendium directory, and of its pop-out. */
export function addSidebarButton({ name, icon, gmOnly = false, open }: SidebarButton): void {
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    // A redraw replaces the parts of the directory, and may leave the buttons.
    if ((gmOnly && !game.user.isGM) || element.querySelector(`[data-ultenor-open="${name}"]`)) return;
    const create = <Tag extends "div" | "button" | "i">(tag: Tag, className: string) =>
      Object.assign(element.ownerDocument.createElement(tag), { className });
    const row = element.querySelector(".ultenor-sidebar-buttons") ?? create("div", "ultenor ultenor-sidebar-buttons");
    const button = Object.assign(create("button", ""), { type: "button" });
    button.dataset.ultenorOpen = name;
    button.append(Object.assign(create("i", `fa-solid fa-${icon}`), { inert: true }), t(`${name}.button`));
    button.addEventListener("click", () => void open());
    row.append(button);
    element.querySelector(":scope > header")?.after(row);
  });
}
