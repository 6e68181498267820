import { h, icon, iconButton } from "../applications/dom.ts";
import { escapeHTML } from "../core/utils.ts";
import { game } from "../game/game.ts";

interface NotifyOptions {
  localize?: boolean;
  format?: Record<string, unknown>;
  permanent?: boolean;
  /** Adds a bar. The notification stays until that is full. */
  progress?: boolean;
}

interface Notification {
  /** `pct` is from 0 to 1. */
  update(changes: { pct: number }): void;
}

const ICONS = {
  info: "circle-info",
  success: "circle-check",
  warning: "triangle-exclamation",
  error: "circle-exclamation",
};
const LIFETIME_MS = 5000;

function toHTML(message: unknown, { localize, format }: NotifyOptions): string {
  const text = message instanceof Error ? message.message : String(message);
  if (!format) return localize ? game.i18n.localize(text) : text;
  const values = Object.entries(format).map(([key, value]) => [key, escapeHTML(value)] as const);
  return game.i18n.format(text, Object.fromEntries(values));
}

/** A message is HTML, and is a key only with `localize` or `format`. The values of `format` are text. */
export class Notifications {
  readonly #element = h("div", { id: "notifications", class: "shell", "aria-live": "polite" });
  readonly #entries = new WeakMap<Notification, HTMLElement>();

  notify(message: unknown, type: keyof typeof ICONS = "info", options: NotifyOptions = {}): Notification {
    const body = h("p");
    body.innerHTML = toHTML(message, options);
    const label = "SANDBOX.Notifications.Dismiss";
    const dismiss = iconButton("dismiss", "fa-solid fa-xmark", game.i18n.localize(label), "quiet");
    const role = type === "error" ? "alert" : "status";
    const entry = h("div", { class: `notification ${type}`, role }, icon(`fa-solid fa-${ICONS[type]}`), body, dismiss);
    const remove = entry.remove.bind(entry);
    dismiss.addEventListener("click", remove);
    if (!options.permanent && !options.progress) setTimeout(remove, LIFETIME_MS);
    if (!this.#element.isConnected) document.body.append(this.#element);
    this.#element.append(entry);
    const bar = options.progress ? body.appendChild(h("progress", { value: "0" })) : null;
    const notification: Notification = {
      update({ pct }) {
        if (!bar) throw new Error("Only a notification with a progress bar can be updated.");
        bar.value = pct;
        if (pct >= 1 && !options.permanent) remove();
      },
    };
    this.#entries.set(notification, entry);
    return notification;
  }

  remove(notification: Notification): void {
    const entry = this.#entries.get(notification);
    if (!entry) throw new Error("That is not a notification.");
    entry.remove();
  }

  info(message: unknown, options?: NotifyOptions): Notification {
    return this.notify(message, "info", options);
  }

  success(message: unknown, options?: NotifyOptions): Notification {
    return this.notify(message, "success", options);
  }

  warn(message: unknown, options?: NotifyOptions): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: unknown, options?: NotifyOptions): Notification {
    return this.notify(message, "error", options);
  }
}
