/** Builds an element. Strings among the children become text, never HTML. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const icon = (classes: string) => h("i", { class: classes, "aria-hidden": "true" });

export const iconButton = (action: string, glyph: string, label: string, classes: string) =>
  h(
    "button",
    { type: "button", class: classes, "data-action": action, "aria-label": label, "data-tooltip-text": label },
    icon(glyph),
  );

/** The nearest element, from an event's target outward, that matches. */
export const closest = (event: Event, selector: string) =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;

/** The one root element of some HTML. `source` names the HTML in the error. */
export function parseRoot(html: string, source: string): HTMLElement {
  const holder = h("template");
  holder.innerHTML = html;
  const [root, ...others] = holder.content.children;
  if (!(root instanceof HTMLElement) || others.length) throw new Error(`${source} must render a single HTML element.`);
  // Custom elements come alive only in a document that has a window.
  return document.importNode(root, true);
}

/** Calls `move` with the pointer's travel for as long as it is held down. */
export function followPointer(start: PointerEvent, move: (dx: number, dy: number) => void): void {
  const held = new AbortController();
  const { signal } = held;
  const onMove = (event: PointerEvent) => {
    move(event.clientX - start.clientX, event.clientY - start.clientY);
  };
  window.addEventListener("pointermove", onMove, { signal });
  for (const end of ["pointerup", "pointercancel"]) window.addEventListener(end, held.abort.bind(held), { signal });
}
