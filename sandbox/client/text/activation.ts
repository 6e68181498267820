import { closest } from "../applications/dom.ts";
import { attempt } from "../ui/panel.ts";

/** Enriched text is passed around as HTML, so its links are served from the document, wherever they end up. */
export function onActivate(selector: string, activate: (link: HTMLElement) => Promise<unknown>): void {
  const listener = (event: Event) => {
    const link = closest(event, selector);
    if (!link || (event instanceof KeyboardEvent && event.key !== "Enter")) return;
    event.preventDefault();
    void attempt(() => activate(link));
  };
  document.addEventListener("click", listener);
  document.addEventListener("keydown", listener);
}
