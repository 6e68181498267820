import { game } from "../game/game.ts";
import { ApplicationV2 } from "./application.ts";
import { h, icon } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { mergeOptions, type Context, type GivenOptions, type Options, type RenderOptions } from "./options.ts";

export interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

export interface DialogOptions extends GivenOptions {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  modal?: boolean;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
}

type Preset<Name extends string> = DialogOptions & Partial<Record<Name, Partial<DialogButton>>>;

function drawButton(button: DialogButton): HTMLButtonElement {
  const element = h(
    "button",
    { type: button.type ?? "submit", class: button.class ?? "", "data-action": button.action },
    icon(button.icon ?? ""),
    h("span", {}, game.i18n.localize(button.label)),
  );
  return Object.assign(element, { autofocus: button.default ?? false, disabled: button.disabled ?? false });
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "dialog-{id}",
    tag: "dialog",
    classes: ["dialog"],
    form: { closeOnSubmit: true },
  };

  declare readonly options: Readonly<Options & DialogOptions>;

  constructor(options: DialogOptions) {
    super(options);
    if (!this.options.buttons?.length) throw new Error("A dialog needs at least one button.");
  }

  /** Resolves to the pressed button's result, or its action if that is nullish, or to null when closed. */
  static wait(options: DialogOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog: DialogV2 = new this({
        ...options,
        submit: async (result) => {
          await options.submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("render", (event) => void options.render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = options.close?.(event, dialog);
        if (options.rejectClose) reject(new Error("The dialog was dismissed without a choice."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static #withButtons(dialog: typeof DialogV2, buttons: DialogButton[], options: DialogOptions): Promise<unknown> {
    return dialog.wait(mergeOptions({ position: { width: 400 }, buttons }, options));
  }

  static confirm({ yes, no, ...options }: Preset<"yes" | "no"> = {}): Promise<unknown> {
    const accept = { action: "yes", label: "SANDBOX.Dialog.Yes", icon: "fa-solid fa-check", callback: () => true };
    const refuse = { action: "no", label: "SANDBOX.Dialog.No", icon: "fa-solid fa-xmark", callback: () => false };
    const buttons = [
      { ...accept, ...yes },
      { ...refuse, default: !yes?.default, ...no },
    ];
    return DialogV2.#withButtons(this, buttons, options);
  }

  static prompt({ ok, ...options }: Preset<"ok"> = {}): Promise<unknown> {
    const button = { action: "ok", label: "SANDBOX.Dialog.Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return DialogV2.#withButtons(this, [button], options);
  }

  static input({ ok, ...options }: Preset<"ok"> = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement) => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }

  override _renderHTML(): Promise<HTMLFormElement> {
    const { content = "", buttons = [] } = this.options;
    const form = h("form", { class: "dialog-form standard-form", autocomplete: "off" });
    // An element is taken as its HTML, so its listeners don't survive.
    const html = typeof content === "string" ? content : content.innerHTML;
    form.innerHTML = `<div class="dialog-content standard-form">${html}</div>`;
    form.append(h("footer", { class: "form-footer" }, ...buttons.map(drawButton)));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (event.submitter instanceof HTMLButtonElement) void this._onSubmit(event.submitter, event);
    });
    return Promise.resolve(form);
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const dialog = this.element as HTMLDialogElement; // By its `tag` option.
    if (this.options.modal) dialog.showModal();
    else dialog.show();
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  /** A click skips the browser's checks of `required`, `min` and `max`: the harsher reading. */
  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (!(target instanceof HTMLButtonElement) || !target.matches(".form-footer > *")) return;
    event.preventDefault();
    void this._onSubmit(target, event);
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    const button = this.options.buttons?.find(({ action }) => action === target.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }
}
