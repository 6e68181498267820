import { Hooks } from "../core/hooks.ts";
import { game } from "../game/game.ts";
import { ui } from "../ui/registry.ts";
import { closest } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { mergeOptions } from "./options.ts";
import type { Context, FormOptions, GivenOptions, HeaderControl, Options, Position, RenderOptions } from "./options.ts";
import { describeTabs, showTab, type TabsConfig } from "./tabs.ts";
import { place, WindowFrame } from "./window-frame.ts";

/** The applications on the screen, by id. */
export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 } as const;
let lastId = 0;
let frontmost = 100;

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabsConfig> = {};
  static DEFAULT_OPTIONS: GivenOptions = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: {
      frame: true,
      positioned: true,
      resizable: false,
      title: "",
      icon: "",
      controls: [],
      contentTag: "section",
      contentClasses: [],
    },
    position: { width: "auto", height: "auto" },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
  };

  /** This class and its ancestors, up to ApplicationV2. */
  static inheritanceChain(): (typeof ApplicationV2)[] {
    if (this === ApplicationV2) return [this];
    return [this, ...(Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain()];
  }

  readonly options: Readonly<Options>;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};
  #state: number = STATES.NONE;
  #element: HTMLElement | undefined;
  #frame: WindowFrame | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: GivenOptions = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    for (const [group, { initial }] of Object.entries(new.target.TABS)) this.tabGroups[group] = initial ?? null;
  }

  _initializeApplicationOptions(given: GivenOptions): Options {
    const layers = (this.constructor as typeof ApplicationV2)
      .inheritanceChain()
      .reverse()
      .filter((ancestor) => Object.hasOwn(ancestor, "DEFAULT_OPTIONS"))
      .map((ancestor) => ancestor.DEFAULT_OPTIONS);
    // The first layer, ApplicationV2's own, supplies every required key.
    const options = [...layers, given].reduce<Context>(mergeOptions, { uniqueId: String(++lastId) }) as Options;
    if (options.window.frame) options.classes.unshift("application");
    return options;
  }

  get #class() {
    return this.constructor as typeof ApplicationV2;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  /** Undefined before the first render and after closing, which callers learn from `rendered`. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return [this.#element, this.#frame?.content].find((element) => element instanceof HTMLFormElement) ?? null;
  }

  get window(): WindowFrame | undefined {
    return this.#frame;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get state(): number {
    return this.#state;
  }

  /** False while a redraw is under way. */
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  /** Renders and closes take turns, so a handler that awaits one from inside another never returns. */
  #inTurn(task: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  render(options: RenderOptions | boolean = {}, legacy: RenderOptions = {}): Promise<this> {
    const settings = typeof options === "boolean" ? { ...legacy, force: options } : { ...options };
    return this.#inTurn(() => this.#render(settings));
  }

  async #render(options: RenderOptions): Promise<void> {
    const isFirstRender = !this.#element;
    if ((isFirstRender && !options.force) || !this.#mayRender(options)) return;
    options.isFirstRender = isFirstRender;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    let result: unknown;
    try {
      if (isFirstRender) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      result = await this._renderHTML(context, options);
    } catch (error) {
      this._tearDown();
      this.#state = STATES.ERROR;
      throw error;
    }
    this._replaceHTML(result, this.#frame?.content ?? this.element, options);
    if (isFirstRender) this._insertElement(this.element);
    instances.set(this.id, this);
    this._updateFrame(options);
    this.#state = STATES.RENDERED;

    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    if (this.options.window.positioned) this.setPosition(options.position);
    if (options.force) this.bringToFront();
  }

  #mayRender(options: RenderOptions): boolean {
    try {
      return this._canRender(options) !== false;
    } catch (error) {
      ui.notifications.warn(error);
      return false;
    }
  }

  #announce(event: string, ...args: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of this.#class.inheritanceChain()) if (name) Hooks.callAll(`${event}${name}`, this, ...args);
  }

  close(options: Context = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this._tearDown();
      this._onClose(options);
      this.#announce("close");
    });
  }

  _tearDown(): void {
    this.#state = STATES.CLOSED;
    this.#element?.remove();
    this.#element = this.#frame = undefined;
    if (instances.get(this.id) === this) instances.delete(this.id);
  }

  /** As in Foundry, the title and the controls are drawn once, unless a later render asks for them. */
  _configureRenderOptions(options: RenderOptions): void {
    if (!options.isFirstRender || !this.hasFrame) return;
    options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
  }

  _prepareContext(_options: RenderOptions): Promise<Context> {
    const [only, ...others] = Object.keys(this.#class.TABS);
    return Promise.resolve(only && !others.length ? { tabs: this._prepareTabs(only) } : {});
  }

  _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.classList.add(...this.options.classes);
    if (this.hasFrame) this.#frame = new WindowFrame(element, this.options.window, this.setPosition.bind(this));
    return Promise.resolve(element);
  }

  _updateFrame({ window = {} }: RenderOptions): void {
    if (!this.#frame) return;
    if (window.title !== undefined) this.#frame.title.textContent = window.title;
    if (window.icon !== undefined) this.#frame.icon.className = `window-icon ${window.icon}`;
    if (!window.controls) return;
    const shown = ({ visible = true }: HeaderControl) => (typeof visible === "function" ? visible.call(this) : visible);
    const controls = this._getHeaderControls();
    this.#announce("getHeaderControls", controls);
    this.#frame.setControls(controls.filter(shown));
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  /** An element that already has this id gives up its place. */
  _insertElement(element: HTMLElement): void {
    const prior = document.getElementById(element.id);
    if (prior) prior.replaceWith(element);
    else document.body.append(element);
  }

  _renderHTML(_context: Context, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML, or use HandlebarsApplicationMixin.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML, or use HandlebarsApplicationMixin.`);
  }

  // The life-cycle steps that are there only to be overridden.
  _canRender(_options: RenderOptions): false | undefined {
    return undefined;
  }
  async _preFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Context): Promise<void> {}
  _onClose(_options: Context): void {}
  _onPosition(_position: Position): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  setPosition(position: Position = {}): Position {
    if (!this.#element) throw new Error(`${this.constructor.name} cannot be positioned before it is rendered.`);
    Object.assign(this.position, place(this.#element, { ...this.position, ...position }));
    this._onPosition(this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.#element && this.hasFrame) this.#element.style.zIndex = String(++frontmost);
  }

  _getTabsConfig(group: string): TabsConfig | null {
    return this.#class.TABS[group] ?? null;
  }

  _prepareTabs(group: string) {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(config, group, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (!tab || !group) throw new Error("changeTab needs both a tab and its group.");
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.element, tab, group);
    this.tabGroups[group] = tab;
    if (this.options.window.positioned) this.setPosition();
  }

  _attachFrameListeners(): void {
    this.element.addEventListener("pointerdown", this.bringToFront.bind(this), { capture: true });
    for (const type of ["click", "auxclick"] as const) this.element.addEventListener(type, this.#onClick.bind(this));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => {
      this._onChangeForm(this.options.form, event);
    });
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const { action, tab = "", group = "" } = target?.dataset ?? {};
    this.#frame?.toggleControls(action === "toggleControls" ? undefined : false);
    if (!target || !action || action === "toggleControls") return;
    const entry = this.options.actions[action];
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (!entry) this._onClickAction(event, target);
    else {
      const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : entry;
      if (buttons.includes(event.button)) Reflect.apply(handler, this, [event, target]);
    }
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement; // Only forms have this listener.
    try {
      if (handler) await Reflect.apply(handler, this, [event, form, new FormDataExtended(form)]);
    } catch (error) {
      ui.notifications.error(error);
      // Also on the console, or a test would never learn of a handler's bug.
      console.error(error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Context = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler) throw new Error(`${this.constructor.name} has no form to submit.`);
    return await Reflect.apply(handler, this, [new SubmitEvent("submit"), form, new FormDataExtended(form), options]);
  }
}
