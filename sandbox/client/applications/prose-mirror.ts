import { game } from "../game/game.ts";
import { h, iconButton } from "./dom.ts";

/** A plain stand-in for Foundry's rich text editor. With `toggled` it shows its children until it is opened. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  #value: string | undefined;
  #editor: HTMLElement | undefined;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.#value ?? this.getAttribute("value") ?? "";
  }

  set value(value: string) {
    if (value === this.value) return;
    this.#value = value;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get open(): boolean {
    return this.classList.contains("active");
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    if (this.#editor) return;
    // Whether Foundry keeps the attribute is unconfirmed.
    this.#value = this.value;
    this.removeAttribute("value");
    const editor = (this.#editor = h("div", { class: "editor-content" }, ...this.childNodes));
    const toggle = iconButton("", "fa-solid fa-pen-to-square", game.i18n.localize("SANDBOX.Editor.Edit"), "toggle");
    this.classList.add("editor", "prosemirror", "inactive");
    this.append(editor);
    // Foundry's editor saves on request. Leaving this one is that request.
    editor.addEventListener("focusout", () => {
      if (!editor.isContentEditable) return;
      if (this.hasAttribute("toggled")) this.#close(editor);
      this.value = editor.innerHTML;
    });
    toggle.addEventListener("click", () => {
      this.#open(editor);
      editor.focus();
    });
    if (this.hasAttribute("toggled")) this.append(toggle);
    else this.#open(editor);
    this.formDisabledCallback(this.disabled);
  }

  formDisabledCallback(disabled: boolean): void {
    if (this.#editor?.role) this.#editor.contentEditable = String(!disabled);
  }

  #close(editor: HTMLElement): void {
    this.classList.replace("active", "inactive");
    Object.assign(editor, { contentEditable: "inherit", role: null, ariaMultiLine: null, ariaLabel: null });
  }

  #open(editor: HTMLElement): void {
    this.classList.replace("inactive", "active");
    Object.assign(editor, {
      innerHTML: this.value,
      contentEditable: "true",
      role: "textbox",
      ariaMultiLine: "true",
      ariaLabel: this.ariaLabel ?? game.i18n.localize("SANDBOX.Editor.Text"),
    });
  }
}
