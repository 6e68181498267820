import type { ITextStyle, TextStyle } from "pixi.js";
import { PIXI } from "./pixi.ts";

/** Published as `CONFIG.canvasTextStyle`. */
export const canvasTextStyle = new PIXI.TextStyle({
  fontFamily: ["Signika", "system-ui", "sans-serif"],
  fontSize: 36,
  fill: "#ffffff",
  stroke: "#111111",
  strokeThickness: 4,
  lineJoin: "round",
  align: "center",
  padding: 1,
});

/** Text drawn at twice its size, so that it stays sharp when the view zooms in. */
export class PreciseText extends PIXI.Text {
  constructor(text?: string | number, style?: Partial<ITextStyle> | TextStyle) {
    super(text, style);
    this.resolution = 2;
  }

  static getTextStyle(overrides: Partial<ITextStyle> = {}): TextStyle {
    return Object.assign(canvasTextStyle.clone(), overrides);
  }
}
