import { attempt } from "../ui/panel.ts";
import type { Gesture } from "./gestures.ts";
import { groups } from "./groups.ts";
import { PIXI, type Point } from "./pixi.ts";
import { settle } from "./placement.ts";
import { tokenLayer } from "./token-layer.ts";
import type { Token } from "./token.ts";
import { toScene } from "./viewport.ts";

function ghostOf({ mesh }: Token) {
  const ghost = groups.controls.addChild(new PIXI.Sprite(mesh.texture));
  ghost.anchor.set(0.5);
  ghost.scale.copyFrom(mesh.scale);
  return Object.assign(ghost, { angle: mesh.angle, alpha: 0.6 });
}

/** Moves the selected tokens together. They stay put until the server agrees; ghosts show where they are going. */
export function tokenDrag(start: Point): Gesture {
  const dragged = tokenLayer.controlled.map((token) => ({ token, ghost: ghostOf(token) }));
  const destination = ({ document }: Token, event: MouseEvent) => {
    const now = toScene(event);
    const corner = { x: document.x + now.x - start.x, y: document.y + now.y - start.y };
    return settle(corner, document.getSize(), event.shiftKey);
  };
  return {
    move(event) {
      for (const { token, ghost } of dragged) {
        const { x, y } = destination(token, event);
        ghost.position.set(x + token.w / 2, y + token.h / 2);
      }
    },
    finish(event) {
      for (const { token } of dragged.filter(({ token }) => !token.destroyed)) {
        // Foundry turns a dragged token to face its path, unless the system steps in.
        void attempt(() => token.document.move(destination(token, event), { method: "dragging", autoRotate: true }));
      }
    },
    clear() {
      for (const { ghost } of dragged) ghost.destroy();
    },
  };
}
