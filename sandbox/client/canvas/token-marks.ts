import type { Graphics } from "pixi.js";
import { CONST } from "../core/config.ts";
import type { Token } from "./token.ts";

const CONTROLLED = 0xff9829;
const TARGETED = 0xff4d4d;

/** Marks are sized for a grid of 100 pixels. */
export const uiScale = ({ w, document }: Token): number => w / document.width / 100;

function borderColour({ controlled, document: { disposition } }: Token): number {
  if (controlled) return CONTROLLED;
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return 0x43dfdf;
  return disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE ? 0xe72124 : 0xf1d836;
}

/** The outline of a token that is selected or under the pointer. */
export function drawBorder(border: Graphics, token: Token): void {
  border.clear();
  if (!token.controlled && !token.hover) return;
  const unit = uiScale(token);
  border.lineStyle({ width: 7 * unit, color: 0x000000, alpha: 0.6, alignment: 0.8 }).drawShape(token.shape);
  border.lineStyle({ width: 4 * unit, color: borderColour(token), alignment: 1 }).drawShape(token.shape);
}

/** Four arrowheads that point in from the corners of a token that this user targets. */
export function drawTargetArrows(arrows: Graphics, token: Token): void {
  const { isTargeted, w, h } = token;
  arrows.clear();
  if (!isTargeted) return;
  const length = 24 * uiScale(token);
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      const x = w / 2 + across * (w / 2 - length / 3);
      const y = h / 2 + down * (h / 2 - length / 3);
      arrows.lineStyle(length / 12, 0x000000).beginFill(TARGETED);
      arrows.drawPolygon(
        x,
        y,
        x + across * length,
        y + (down * length) / 3,
        x + (across * length) / 3,
        y + down * length,
      );
      arrows.endFill();
    }
  }
}

/** Whether this user sees the token's name just now. */
export function showsName({ document, controlled, hover, isOwner }: Token): boolean {
  const { CONTROL, OWNER_HOVER, HOVER, OWNER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const shown: Record<number, boolean> = {
    [CONTROL]: controlled,
    [OWNER_HOVER]: isOwner && hover,
    [HOVER]: hover,
    [OWNER]: isOwner,
    [ALWAYS]: true,
  };
  return shown[document.displayName] ?? false;
}
