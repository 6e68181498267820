/** The card beside the token under the pointer. It is HTML, so that it is sharp and one size at any zoom. */
import { element, icon } from "../../dom.ts";
import { t } from "../../i18n.ts";
import { clamp } from "../../rules/table/plane.ts";
import type { Point } from "../../rules/table/types.ts";
import type { Fact, Reading } from "./reading.ts";

const ICONS: Record<Fact["tone"], string> = { yes: "check", no: "xmark", note: "circle-info" };
const SPACE = 14;

function row({ topic, tone, text }: Fact): HTMLElement {
  const item = element("li", `ultenor-${tone}`, icon(ICONS[tone]), text);
  item.dataset.topic = topic;
  return item;
}

const length = (name: string, value: string): HTMLElement =>
  element("p", `ultenor-${name}`, element("span", "", t(`Table.${name}`)), " ", element("strong", "", value));

/** Adds a card to the page. A string is why there is no reading. */
export function openReadout(reading: Reading | string): HTMLElement {
  const card = Object.assign(element("div", "ultenor ultenor-readout"), { role: "status" });
  if (typeof reading === "string") card.append(element("p", "ultenor-why", reading));
  else {
    card.append(element("div", "ultenor-lengths", length("upTo", reading.gap), length("within", reading.farGap)));
    if (reading.height) card.append(element("p", "ultenor-height", reading.height));
    card.append(element("ul", "", ...reading.facts.map(row)));
  }
  return document.body.appendChild(card);
}

/** Above or below a base, whichever is further from the viewer and has room. All is in pixels of the screen. */
export function placeReadout(card: HTMLElement, target: Point & { radius: number }, viewer: Point): void {
  const { offsetWidth: width, offsetHeight: height } = card;
  const above = target.y - target.radius - SPACE - height;
  const below = target.y + target.radius + SPACE;
  const goesAbove = above >= 0 && (viewer.y >= target.y || below + height > window.innerHeight);
  card.style.left = `${clamp(target.x - width / 2, 0, window.innerWidth - width)}px`;
  card.style.top = `${clamp(goesAbove ? above : below, 0, window.innerHeight - height)}px`;
}
