import { groups } from "./groups.ts";
import { PIXI, type Point } from "./pixi.ts";
import { stage } from "./surface.ts";
import { tokenLayer } from "./token-layer.ts";
import { pan, toScene } from "./viewport.ts";

/** What a held button does once the pointer has moved. */
export interface Gesture {
  move(event: MouseEvent): void;
  /** The button came up. Not called when the gesture is cancelled. */
  finish?(event: MouseEvent): void;
  /** Removes what the gesture drew, however it ended. */
  clear?(): void;
}

/** Slides the scene along under the pointer. */
export function panGesture(start: Point): Gesture {
  return {
    move(event) {
      const now = toScene(event);
      pan({ x: stage.pivot.x + start.x - now.x, y: stage.pivot.y + start.y - now.y });
    },
  };
}

/** Selects the user's tokens whose centres lie in a box. With Shift it adds them to the selection. */
export function boxSelection(start: Point): Gesture {
  const outline = groups.controls.addChild(new PIXI.Graphics());
  const boxTo = ({ x, y }: Point) =>
    new PIXI.Rectangle(Math.min(x, start.x), Math.min(y, start.y), Math.abs(x - start.x), Math.abs(y - start.y));
  return {
    move(event) {
      outline.clear().lineStyle(2 / stage.scale.x, 0xff9829);
      outline.beginFill(0xff9829, 0.12).drawShape(boxTo(toScene(event)));
    },
    finish(event) {
      const box = boxTo(toScene(event));
      for (const token of tokenLayer.placeables) {
        if (token.isVisible && box.contains(token.center.x, token.center.y)) token.control({ releaseOthers: false });
        else if (!event.shiftKey) token.release();
      }
    },
    clear() {
      outline.destroy();
    },
  };
}
