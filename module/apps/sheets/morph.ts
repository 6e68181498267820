/**
 * Brings a sheet that is on the screen into line with a new render, changing only what differs. Replacing it would
 * lose the scroll, the focus, half-typed text, an open editor and a click whose button is already down.
 */
import { isElement, isTag } from "../../platform/nodes.ts";

const keyOf = (node: Node): string =>
  isElement(node)
    ? [node.nodeName, ...["id", "data-item-id", "data-action"].map((name) => node.getAttribute(name))].join("|")
    : node.nodeName;

/** Whether an input holds what the user has typed and not yet submitted. */
const isBeingTyped = (element: Element): boolean =>
  isTag(element, "input") &&
  element.ownerDocument.activeElement === element &&
  element.type === "text" &&
  element.value !== element.defaultValue;

function copyAttributes(shown: Element, fresh: Element): void {
  // Whether a fold is open is up to the user.
  for (const name of shown.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

/** Puts a control back to the value in its markup, which it stops following once it has been used. */
export function resetControl(control: Element): void {
  if (isTag(control, "select")) {
    control.selectedIndex = [...control.options].findIndex((option) => option.defaultSelected);
  } else if (isTag(control, "input")) {
    if (control.type === "checkbox") control.checked = control.defaultChecked;
    else if (control.value !== control.defaultValue) control.value = control.defaultValue;
  }
}

/** The rich-text editor builds its own inside, so it is kept or replaced whole. It may drop its `value` attribute. */
function morphEditor(shown: Element, fresh: Element): void {
  const isOpen = "open" in shown && shown.open === true;
  if (!isOpen && shown.getAttribute("data-stored") !== fresh.getAttribute("data-stored")) shown.replaceWith(fresh);
}

function morphNode(shown: Node, fresh: Node): void {
  if (!(isElement(shown) && isElement(fresh))) {
    if (shown.nodeValue !== fresh.nodeValue) shown.nodeValue = fresh.nodeValue;
  } else if (shown.localName === "prose-mirror") morphEditor(shown, fresh);
  else {
    const typing = isBeingTyped(shown);
    copyAttributes(shown, fresh);
    morphChildren(shown, fresh);
    if (!typing) resetControl(shown);
  }
}

function morphChildren(shown: Element, fresh: Element): void {
  // Text is paired by its place alone, so that a change in white space never moves an element.
  const spare = [...shown.childNodes].filter((node) => isElement(node));
  const pairs = [...fresh.childNodes].map((node) => {
    const index = spare.findIndex((old) => keyOf(old) === keyOf(node));
    return { node, old: index < 0 ? undefined : spare.splice(index, 1)[0] };
  });
  for (const gone of spare) gone.remove();

  let place = shown.firstChild;
  const skipText = (): void => {
    while (place && !isElement(place)) {
      const text = place;
      place = place.nextSibling;
      text.remove();
    }
  };
  for (const { node, old } of pairs) {
    if (old) skipText();
    const kept = old ?? (place && !isElement(node) && keyOf(place) === keyOf(node) ? place : undefined);
    if (kept && kept === place) place = kept.nextSibling;
    else shown.insertBefore(kept ?? node, place);
    if (kept) morphNode(kept, node);
  }
  skipText();
}

export function morph(shown: Element, fresh: Element): void {
  const focused = shown.querySelector<HTMLElement>(":focus");
  morphNode(shown, fresh);
  if (!focused || focused.matches(":focus")) return;
  // A row that was sorted loses the focus as it moves. After one that was deleted, the keyboard stays in the sheet.
  const heir = focused.isConnected ? focused : shown.querySelector<HTMLElement>(".ultenor-panel:not([hidden])");
  heir?.focus({ preventScroll: heir !== focused });
}
