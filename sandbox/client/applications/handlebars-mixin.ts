import type { ApplicationV2 } from "./application.ts";
import { parseRoot } from "./dom.ts";
import type { Context, RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

export interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
}

export interface PartState {
  focus?: string;
  scrollPositions?: [element: Element, top: number, left: number][];
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript demands any[] of a mixin's base.
type ApplicationClass = new (...args: any[]) => ApplicationV2;

export function HandlebarsApplicationMixin<Base extends ApplicationClass>(base: Base) {
  return class HandlebarsApplication extends base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    #descriptor(partId: string): Part {
      const part = this.#descriptors[partId];
      if (!part) throw new Error(`"${partId}" is not a part of ${this.constructor.name}.`);
      return part;
    }

    override async _preRender(context: Context, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = Object.values(this.#descriptors);
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    /** Every part is handed the same context, so what one part adds the next one sees. */
    _preparePartContext(partId: string, context: Context, _options: RenderOptions): Promise<Context> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${partId}` }));
    }

    override async _renderHTML(context: Context, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts ?? []) {
        const { template, id, root, classes = [] } = this.#descriptor(partId);
        const html = await renderTemplate(template, await this._preparePartContext(partId, context, options));
        const element = parseRoot(root ? `<div>${html}</div>` : html, `Template part "${partId}"`);
        element.dataset.applicationPart = partId;
        if (id) element.id = `${this.id}-${id}`;
        element.classList.add(...classes);
        rendered[partId] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, fresh] of Object.entries(result)) {
        const { root } = this.#descriptor(partId);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        const element = root ? content : fresh;
        const state: PartState = {};
        if (prior) this._preSyncPartState(partId, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(partId, element, prior, state);
        this._attachPartListeners(partId, element, options);
        this.#parts[partId] = element;
      }
    }

    /** Keeps the focus of an element with an id or a name, and listed scroll positions. Unsaved typing is lost. */
    _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = [];
      for (const selector of this.#descriptor(partId).scrollable ?? []) {
        const [from, to] = [prior, fresh].map((part) => (selector ? part.querySelector(selector) : part));
        if (from && to) state.scrollPositions.push([to, from.scrollTop, from.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [element, top, left] of state.scrollPositions ?? []) element.scrollTo(left, top);
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}

    override _tearDown(): void {
      super._tearDown();
      this.#parts = {};
    }
  };
}
