import { expandObject, getProperty, isPlain, mergeObject } from "../core/utils.ts";
import type { Document } from "../documents/document.ts";
import { game } from "../game/game.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import { h } from "./dom.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { Context, GivenOptions, Options, RenderOptions } from "./options.ts";

export class DocumentSheetV2<Shown extends Document = Document> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    actions: {
      editImage(this: DocumentSheetV2, _event, target) {
        return this.#editImage(target);
      },
    },
    form: {
      handler(this: DocumentSheetV2, event, form, formData, { updateData, ...options } = {}) {
        if (!this.isEditable) return;
        const data = this._prepareSubmitData(event, form, formData, updateData as Context | undefined);
        return this._processSubmitData(event, form, data, options);
      },
    },
  };

  declare readonly options: Readonly<Options & { document: Shown; viewPermission: "LIMITED"; editPermission: "OWNER" }>;

  override _initializeApplicationOptions(given: GivenOptions): Options {
    const document = given.document as Shown | undefined;
    if (!document) throw new Error(`${this.constructor.name} needs a "document" option.`);
    const uniqueId = `${this.constructor.name}-${document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  get document(): Shown {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const label = `TYPES.${documentName}.${String(type)}`;
    return game.i18n.has(label) ? `${game.i18n.localize(label)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    const { pack } = this.document;
    if (pack && game.packs.get(pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override _canRender(_options: RenderOptions): undefined {
    if (!this.isVisible) throw new Error(game.i18n.localize("SANDBOX.Sheet.Private"));
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    const renamed = isPlain(options.renderData) && "name" in options.renderData;
    if (renamed) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: Context): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  /** Reaches every control in the window's content, buttons that only navigate included. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Context {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData: Context = {}) {
    return mergeObject(this._processFormData(event, form, formData), updateData);
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, data: Context, options: Context = {}) {
    await this.document.update(data, options);
  }

  /** Asks for a path, where Foundry opens its file picker. */
  async #editImage(target: HTMLElement): Promise<void> {
    const path = target.dataset.edit;
    if (!(target instanceof HTMLImageElement) || !path) {
      throw new Error('The "editImage" action works only on an <img> with data-edit.');
    }
    const input = h("input", { name: "src", autofocus: "", value: String(getProperty(this.document._source, path)) });
    const label = h("span", {}, game.i18n.localize("SANDBOX.Sheet.ImagePath"));
    const answer = await DialogV2.input({
      classes: ["shell"],
      window: { title: "SANDBOX.Sheet.Image" },
      content: h("div", {}, h("label", { class: "form-group" }, label, input)),
    });
    if (answer) await this.submit({ updateData: { [path]: (answer as Context).src } });
  }
}
