import { game } from "../game/game.ts";
import { closest, followPointer, h, icon, iconButton } from "./dom.ts";
import type { HeaderControl, Position, WindowOptions } from "./options.ts";

const MINIMUM = { width: 200, height: 100 };
const clamp = (value: number, max: number) => Math.max(0, Math.min(value, max));

/** The header, controls and content area of a window, as `application.window` gives them. */
export class WindowFrame {
  readonly icon = icon("window-icon");
  readonly title = h("h1", { class: "window-title" });
  readonly controls = this.#button("toggleControls", "fa-ellipsis-vertical", "SANDBOX.Window.Controls");
  readonly close = this.#button("close", "fa-xmark", "SANDBOX.Window.Close");
  readonly controlsDropdown = h("menu", { class: "controls-dropdown" });
  readonly header = h("header", { class: "window-header", role: "none" });
  readonly content: HTMLElement;

  constructor(element: HTMLElement, options: WindowOptions, setPosition: (position: Position) => void) {
    this.content = document.createElement(options.contentTag);
    this.content.classList.add("window-content", ...options.contentClasses);
    this.title.id = `${element.id}-window-title`;
    element.setAttribute("aria-labelledby", this.title.id);
    if (element instanceof HTMLDivElement) element.role = "dialog";
    this.header.append(this.icon, this.title, this.controls, this.close);
    element.append(this.header, this.controlsDropdown, this.content);
    this.toggleControls(false);

    this.header.addEventListener("pointerdown", (event) => {
      if (closest(event, "button")) return;
      const { left, top } = element.getBoundingClientRect();
      followPointer(event, (dx, dy) => {
        setPosition({ left: left + dx, top: top + dy });
      });
    });
    if (!options.resizable) return;
    element.appendChild(h("div", { class: "window-resize-handle" })).addEventListener("pointerdown", (event) => {
      event.preventDefault();
      const { width, height } = element.getBoundingClientRect();
      followPointer(event, (dx, dy) => {
        setPosition({ width: Math.max(width + dx, MINIMUM.width), height: Math.max(height + dy, MINIMUM.height) });
      });
    });
  }

  #button(action: string, glyph: string, label: string) {
    return iconButton(action, `fa-solid ${glyph}`, game.i18n.localize(label), "header-control");
  }

  setControls(controls: HeaderControl[]): void {
    const entries = controls.map(({ action, icon: glyph, label }) =>
      h(
        "li",
        { class: "header-control", "data-action": action },
        h("button", { type: "button", class: "control" }, icon(glyph), game.i18n.localize(label)),
      ),
    );
    this.controlsDropdown.replaceChildren(...entries);
    this.controls.hidden = !entries.length;
  }

  toggleControls(expanded?: boolean): void {
    this.controls.ariaExpanded = String(this.controlsDropdown.classList.toggle("expanded", expanded));
  }
}

/** Sizes an element and keeps it on the screen; one with no place yet is centred. */
export function place(element: HTMLElement, position: Position): Position {
  for (const side of ["width", "height"] as const) {
    const size = position[side];
    element.style[side] = typeof size === "number" ? `${size}px` : "";
  }
  const spareX = innerWidth - element.offsetWidth;
  const spareY = innerHeight - element.offsetHeight;
  const left = Math.round(clamp(position.left ?? spareX / 2, spareX));
  const top = Math.round(clamp(position.top ?? spareY / 2, spareY));
  Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  return { ...position, left, top };
}
