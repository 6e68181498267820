/** Small pieces of the page. A string among the children stays text. */

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** `name` is of Font Awesome. */
export const icon = (name: string): HTMLElement =>
  Object.assign(element("i", `fa-solid fa-${name}`), { ariaHidden: "true" });

/** A button that submits no form. */
export const plainButton = (className: string, ...children: (Node | string)[]): HTMLButtonElement =>
  Object.assign(element("button", className, ...children), { type: "button" });
