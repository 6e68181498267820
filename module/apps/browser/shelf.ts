import { morph } from "../sheets/morph.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** A window of the compendium sidebar. It redraws in place, so that typing, the scroll and the focus survive. */
export class Shelf extends HandlebarsApplicationMixin(ApplicationV2) {
  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    const shown = content.querySelector(".ultenor-shelf");
    if (shown && parts.page) morph(shown, parts.page);
    else super._replaceHTML(parts, content, options);
  }
}
