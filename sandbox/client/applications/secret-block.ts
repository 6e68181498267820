import { game } from "../game/game.ts";
import { h } from "./dom.ts";

/** Wraps a secret section of enriched text. Its button only announces a change; the sheet makes it. */
export class SecretBlockElement extends HTMLElement {
  connectedCallback(): void {
    if (this.querySelector("button.reveal")) return;
    const label = this.querySelector(".revealed") ? "SANDBOX.Editor.Hide" : "SANDBOX.Editor.Reveal";
    const button = h("button", { type: "button", class: "reveal" }, game.i18n.localize(label));
    button.addEventListener("click", () => this.dispatchEvent(new Event("change", { bubbles: true })));
    this.firstElementChild?.prepend(button);
  }

  /** The stored text, with this secret revealed if it was hidden, and hidden if it was not. */
  toggleRevealed(content: string): string {
    const holder = Object.assign(document.createElement("template"), { innerHTML: content });
    holder.content.getElementById(this.firstElementChild?.id ?? "")?.classList.toggle("revealed");
    return holder.innerHTML;
  }
}
