/** The template that an item names, and how one of its kind is laid. */
import { Refusal } from "../../refusal.ts";
import { isGabarito, type TemplateKind } from "../../rules/table/templates.ts";
import type { Order } from "./procedure.ts";

/** As a weapon or a spell stores it. */
export interface Shape {
  template: TemplateKind | "none";
  reach: number;
  centred: boolean;
}

export const isCentred = ({ template, centred }: Shape): boolean =>
  centred && template !== "none" && !isGabarito(template);

/** Refuses an order that isn't for this shape. An `aimed` one is laid at a range and may scatter. */
export function requireShape(shape: Shape, { kind, reach, centred }: Order): { aimed: boolean; halves: boolean } {
  if (kind !== shape.template || reach > shape.reach || centred !== isCentred(shape)) throw new Refusal("stale");
  const aimed = !centred && !isGabarito(kind);
  return { aimed, halves: aimed && kind !== "tempestade" };
}
