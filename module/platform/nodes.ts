/**
 * v14 can move an application into a browser window of its own. Nodes there may be of that window's classes, for which
 * `instanceof` is false, so they are told apart by what they are.
 */

export const isElement = (node: unknown): node is HTMLElement =>
  typeof node === "object" && node !== null && "nodeType" in node && node.nodeType === Node.ELEMENT_NODE;

export const isTag = <Tag extends keyof HTMLElementTagNameMap>(
  node: unknown,
  ...tags: Tag[]
): node is HTMLElementTagNameMap[Tag] => isElement(node) && tags.some((tag) => tag === node.localName);
