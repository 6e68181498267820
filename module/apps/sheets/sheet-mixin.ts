import { isElement } from "../../platform/nodes.ts";
import { showTooltipsOnFocus } from "../explain.ts";
import { onSheetKey } from "./keyboard.ts";
import { morph } from "./morph.ts";
import { loadPartials } from "./partials.ts";
import { toggleSecret } from "./secrets.ts";
import type { SheetDocument } from "./stored-field.ts";
import { isControl, submitControl } from "./submit.ts";

/**
 * The part of a Handlebars document sheet that the mixin builds on. Foundry's own types are too deep to mix into.
 * @foundry DocumentSheetV2
 */
interface Host {
  document: SheetDocument;
  element: HTMLElement;
  isEditable: boolean;
  _preFirstRender(context: object, options: object): Promise<void>;
  _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
  _onFirstRender(context: object, options: object): Promise<void>;
  _onChangeForm(config: object, event: Event): void;
}

/** The item that an element of a sheet is about: its row's, or else the sheet's own. */
export function itemAt(document: SheetDocument, element: EventTarget | null): Item.Implementation | undefined {
  if (document instanceof Item) return document;
  const row = isElement(element) ? element.closest<HTMLElement>("[data-item-id]") : null;
  return document.items.get(row?.dataset.itemId ?? "");
}

/** What actor and item sheets share. Each has one part, which is redrawn in place. */
export function withSheetBehaviour<Base extends abstract new (...args: never[]) => object>(base: Base): Base {
  // `Host` stands in for the base while the class is declared.
  class UltenorSheet extends (base as unknown as new () => Host) {
    static DEFAULT_OPTIONS = {
      classes: ["ultenor", "ultenor-sheet"],
      window: { resizable: true },
      // Foundry's image picker saves only on a sheet that submits on change.
      form: { submitOnChange: true },
    };

    override async _preFirstRender(context: object, options: object): Promise<void> {
      await Promise.all([super._preFirstRender(context, options), loadPartials()]);
    }

    override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      const shown = content.querySelector(".ultenor-page");
      if (shown && parts.page) morph(shown, parts.page);
      else super._replaceHTML(parts, content, options);
    }

    override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      showTooltipsOnFocus(this.element);
      this.element.addEventListener("keydown", (event) => {
        onSheetKey(event, itemAt(this.document, event.target));
      });
    }

    override _onChangeForm(_config: object, event: Event): void {
      const { target } = event;
      if (!this.isEditable) return;
      if (isControl(target)) void submitControl(itemAt(this.document, target) ?? this.document, target);
      else void toggleSecret(this.document, target);
    }

    /** The whole form is submitted only for a new image; every other field saves itself. */
    _processFormData(_event: Event, _form: HTMLFormElement, { object }: { object: { img?: string } }): object {
      // The one that is shown may be an effect's.
      const { img, _source } = this.document;
      return object.img && ![img, _source.img].includes(object.img) ? { img: object.img } : {};
    }

    /** Foundry would disable every button for an observer, tabs included. The templates disable what writes. */
    _toggleDisabled(): void {
      return undefined;
    }
  }
  // It only overrides, so to its subclasses it is the base.
  return UltenorSheet as unknown as Base;
}
