import { closest, h } from "../applications/dom.ts";
import { clamp, escapeHTML } from "../core/utils.ts";
import { game } from "../game/game.ts";

interface TooltipOptions {
  text?: string;
  html?: string | HTMLElement;
  cssClass?: string;
  direction?: string;
}

const DELAY_MS = 500;
const MARGIN = 5;

/** `data-tooltip` is a translation key or else HTML; only `data-tooltip-text` is safe for users' text. */
function contentOf({ dataset, ariaLabel }: HTMLElement): string {
  const { tooltipHtml, tooltipText, tooltip } = dataset;
  if (tooltipHtml) return tooltipHtml;
  if (tooltipText) return escapeHTML(tooltipText);
  if (!tooltip) return escapeHTML(ariaLabel ?? "");
  return game.i18n.has(tooltip) || /^[A-Z]+(\.\w+)+$/.test(tooltip) ? game.i18n.localize(tooltip) : tooltip;
}

/** `game.tooltip`. As in Foundry it answers to the pointer only, never to focus. */
export class TooltipManager {
  readonly tooltip = h("aside", { id: "tooltip", role: "tooltip", popover: "manual" });
  element: HTMLElement | null = null;
  #hovered: HTMLElement | null = null;
  #timer: number | undefined;

  activateEventListeners(): void {
    document.body.append(this.tooltip);
    document.addEventListener("pointerdown", this.deactivate.bind(this));
    document.addEventListener("pointerover", (event) => {
      const element = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
      if (element === this.#hovered) return;
      this.#hovered = element;
      this.deactivate();
      if (element)
        this.#timer = setTimeout(() => {
          this.activate(element, { html: contentOf(element) });
        }, DELAY_MS);
    });
  }

  /** It shows only what it is given. Whether Foundry would look at the element is not known for v14. */
  activate(element: HTMLElement, { text, html, cssClass, direction }: TooltipOptions = {}): void {
    this.deactivate();
    if (html instanceof HTMLElement) this.tooltip.replaceChildren(html);
    else this.tooltip.innerHTML = html ?? escapeHTML(text ?? "");
    if (!element.isConnected || !this.tooltip.hasChildNodes()) return;
    const inherited = (name: string) => element.closest(`[${name}]`)?.getAttribute(name) ?? "";
    this.element = element;
    this.tooltip.className = `active themed theme-dark ${cssClass ?? inherited("data-tooltip-class")}`;
    this.tooltip.showPopover();
    this.#place(element.getBoundingClientRect(), direction ?? inherited("data-tooltip-direction"));
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.className = "";
    this.tooltip.hidePopover();
  }

  #place(anchor: DOMRect, wanted: string): void {
    const { offsetWidth: width, offsetHeight: height } = this.tooltip;
    const direction = wanted || (anchor.bottom + MARGIN + height > innerHeight ? "UP" : "DOWN");
    const x = { LEFT: anchor.left - MARGIN - width, RIGHT: anchor.right + MARGIN }[direction];
    const y = { UP: anchor.top - MARGIN - height, DOWN: anchor.bottom + MARGIN }[direction];
    const left = clamp(x ?? anchor.left + (anchor.width - width) / 2, MARGIN, innerWidth - width - MARGIN);
    const top = clamp(y ?? anchor.top + (anchor.height - height) / 2, MARGIN, innerHeight - height - MARGIN);
    Object.assign(this.tooltip.style, { left: `${left}px`, top: `${top}px` });
  }
}
