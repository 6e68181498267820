import { isElement } from "../../platform/nodes.ts";
import { setRank } from "./item-changes.ts";
import { nudge } from "./sorting.ts";

const STEPS: Partial<Record<string, -1 | 1>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function moveAmongTabs(tab: HTMLElement, key: string): boolean {
  const tabs = [...(tab.parentElement?.querySelectorAll<HTMLElement>("[role='tab']") ?? [])];
  const step = STEPS[key];
  const index = step ? (tabs.indexOf(tab) + step) % tabs.length : { Home: 0, End: -1 }[key];
  const next = index === undefined ? undefined : tabs.at(index);
  next?.focus();
  next?.click();
  return !!next;
}

function moveRank(skill: Item.OfType<"skill">, key: string): boolean {
  const { rank } = skill.system;
  const wanted = { ArrowLeft: rank - 1, ArrowDown: rank - 1, ArrowRight: rank + 1, ArrowUp: rank + 1, Home: 0, End: 5 }[
    key
  ];
  if (wanted !== undefined) void setRank(skill, Math.clamp(wanted, 0, 5));
  return wanted !== undefined;
}

function handle(target: HTMLElement, key: string, item: Item.Implementation | undefined): boolean {
  if (target.role === "tab") return moveAmongTabs(target, key);
  if (target.role === "slider" && item?.is("skill")) return moveRank(item, key);
  const step = STEPS[key];
  if (target.dataset.action === "sortItem" && item && step) void nudge(item, step);
  else if (target.matches("img[role='button']") && (key === "Enter" || key === " ")) target.click();
  else return false;
  return true;
}

/** The keys of the controls that the browser doesn't provide. `item` is the one whose row or sheet has the focus. */
export function onSheetKey(event: KeyboardEvent, item: Item.Implementation | undefined): void {
  const { target, key } = event;
  if (!isElement(target)) return;
  if (handle(target, key, item)) event.preventDefault();
  // On the table these keys cycle through tokens, pause the game and pan.
  if (key === "Tab" || key === " " || STEPS[key]) event.stopPropagation();
}
