import { element, icon, plainButton } from "../../dom.ts";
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
export function addSidebarButton({ name, icon: glyph, gmOnly = false, open }: SidebarButton): void {
  Hooks.on("renderCompendiumDirectory", (_directory, shown) => {
    // A redraw replaces the parts of the directory, and may leave the buttons.
    if ((gmOnly && !game.user.isGM) || shown.querySelector(`[data-ultenor-open="${name}"]`)) return;
    const row = shown.querySelector(".ultenor-sidebar-buttons") ?? element("div", "ultenor ultenor-sidebar-buttons");
    const button = plainButton("", icon(glyph), t(`${name}.button`));
    button.dataset.ultenorOpen = name;
    button.addEventListener("click", () => void open());
    row.append(button);
    shown.querySelector(":scope > header")?.after(row);
  });
}
