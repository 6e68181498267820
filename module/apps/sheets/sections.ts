/** How a rule set adds a part of its own to the sheets of characters and creatures. */
import { isElement, isTag } from "../../platform/nodes.ts";
import { orWarn } from "../../refusal.ts";
import type { Viewing } from "./views/common.ts";

export interface Section {
  /** Its HTML, or "" while it has nothing to show. Its controls are named by `data-section-control`. */
  draw(actor: Actor.Implementation, viewing: Viewing): Promise<string>;
  /** By name, what a click on a button does, or a change to an input. A refusal becomes a warning. */
  controls: Record<string, (actor: Actor.Implementation, value: string) => unknown>;
  /** Takes an item that is dropped on the sheet, or gives null if it isn't of its kind. */
  drop(actor: Actor.Implementation, item: Item.Implementation): Promise<unknown> | null;
}

const sections: Section[] = [];

export function addSheetSection(section: Section): void {
  sections.push(section);
}

export const drawSections = (actor: Actor.Implementation, viewing: Viewing): Promise<string[]> =>
  Promise.all(sections.map((section) => section.draw(actor, viewing)));

/** Whether a section took the item. */
export async function droppedOnSection(actor: Actor.Implementation, item: Item.Implementation): Promise<boolean> {
  const pending = sections.flatMap((section) => section.drop(actor, item) ?? []);
  await Promise.all(pending);
  return pending.length > 0;
}

export function listenToSections(sheet: HTMLElement, actor: () => Actor.Implementation): void {
  const use = (selector: string, target: EventTarget | null): void => {
    const control = isElement(target) && target.closest<HTMLInputElement | HTMLButtonElement>(selector);
    if (!control) return;
    const { value, dataset } = control;
    // An input shows what is stored until that has changed.
    if (isTag(control, "input")) control.value = control.defaultValue;
    for (const { controls } of sections) void orWarn(() => controls[dataset.sectionControl ?? ""]?.(actor(), value));
  };
  sheet.addEventListener("click", ({ target, detail }) => {
    if (detail < 2) use("button[data-section-control]", target);
  });
  sheet.addEventListener("change", ({ target }) => {
    use("input[data-section-control]", target);
  });
}
