type Callback = (event: DragEvent) => unknown;

interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector?: string | null) => boolean>>;
  callbacks?: Partial<Record<"dragstart" | "dragend" | "dragover" | "dragenter" | "dragleave" | "drop", Callback>>;
}

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** Binding sets `on…` properties, so binding again replaces the handlers, and a second DragDrop displaces the first. */
export class DragDrop {
  static readonly implementation = DragDrop;

  readonly #config: DragDropConfig;

  constructor(config: DragDropConfig = {}) {
    this.#config = config;
  }

  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.#config;
    const mayDrag = permissions.dragstart?.(dragSelector) ?? true;
    const mayDrop = permissions.drop?.(dropSelector) ?? true;

    for (const element of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = mayDrag;
      element.ondragend = callbacks.dragend ?? null;
      element.ondragstart = (event) => {
        if (mayDrag) callbacks.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }

    const zones =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    for (const zone of zones) {
      for (const type of ["dragover", "dragenter", "dragleave", "drop"] as const) {
        const handle = (event: DragEvent) => {
          event.preventDefault();
          callbacks[type]?.(event);
        };
        zone[`on${type}`] = mayDrop ? handle : null;
      }
    }
    return this;
  }
}
