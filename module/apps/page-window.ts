import { coalesced, nextFrame } from "../soon.ts";
import { morph } from "./sheets/morph.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** A window with one part, `page`. It redraws in place, so that typing, the scroll, the focus and a click survive. */
export abstract class PageWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  /** The selector of the page's root element. */
  protected abstract readonly root: string;

  /** Once for all that changes in a frame, and only while it is open. */
  readonly redrawSoon = coalesced(nextFrame, () => {
    if (this.rendered) void this.render();
  });

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    const shown = content.querySelector(this.root);
    if (shown && parts.page) morph(shown, parts.page);
    else super._replaceHTML(parts, content, options);
  }
}
