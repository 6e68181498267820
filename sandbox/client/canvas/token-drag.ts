import { generation } from "../core/release.ts";
import { stopAtWalls } from "../documents/movement.ts";
import type { TokenDocument } from "../documents/token.ts";
import { game } from "../game/game.ts";
import { attempt } from "../ui/panel.ts";
import { ui } from "../ui/registry.ts";
import type { Gesture } from "./gestures.ts";
import { groups } from "./groups.ts";
import { PIXI, type Point } from "./pixi.ts";
import { settle } from "./placement.ts";
import { tokenLayer } from "./token-layer.ts";
import type { Token } from "./token.ts";
import { toScene } from "./viewport.ts";

const isUnconstrained = () =>
  game.user.isGM && ui.controls.controls.tokens?.tools.unconstrainedMovement?.active === true;

/** Foundry turns a token that is moved by hand to face its path, unless the system steps in. */
export function handOptions({ id }: TokenDocument, method: string) {
  const limits = { constrainOptions: { ignoreWalls: isUnconstrained() } };
  return { method, autoRotate: true, ...(generation === 14 ? limits : { movement: { [id]: limits } }) };
}

function plan(token: Token, foundPath?: Point[]): void {
  token._plannedMovement = foundPath ? { [game.userId]: { foundPath } } : {};
  token.renderFlags.set({ refreshRuler: true });
}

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
    const aim = settle(corner, document.getSize(), event.shiftKey);
    return isUnconstrained() ? aim : stopAtWalls(document, aim);
  };
  return {
    move(event) {
      for (const { token, ghost } of dragged) {
        const { x, y } = destination(token, event);
        ghost.position.set(x + token.w / 2, y + token.h / 2);
        plan(token, [
          { x: token.document.x, y: token.document.y },
          { x, y },
        ]);
      }
    },
    finish(event) {
      for (const { token } of dragged.filter(({ token }) => !token.destroyed)) {
        void attempt(() => token.document.move(destination(token, event), handOptions(token.document, "dragging")));
      }
    },
    clear() {
      for (const { token, ghost } of dragged) {
        ghost.destroy();
        plan(token);
      }
    },
  };
}
