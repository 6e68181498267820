import type { Sprite } from "pixi.js";
import { CONST } from "../core/config.ts";
import type { ActiveEffect } from "../documents/active-effect.ts";
import type { Actor } from "../documents/actor.ts";
import { PIXI } from "./pixi.ts";
import { loadTexture } from "./textures.ts";

/** On v13 a status is enough to show an icon. On v14 the effect has to ask for it. */
function hasIcon(effect: ActiveEffect): boolean {
  if ("ACTIVE_EFFECT_SHOW_ICON" in CONST) return effect.showIcon === CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS;
  return effect.isTemporary;
}

/** A token's status icons: small ones in columns from its top left, and at most one overlay across it. */
export class TokenEffects extends PIXI.Container {
  readonly bg = this.addChild(new PIXI.Graphics());
  overlay: Sprite | null = null;
  #icons: Sprite[] = [];

  async draw(actor: Actor | null): Promise<void> {
    const effects = actor?.appliedEffects.filter(hasIcon) ?? [];
    const textures = await Promise.all(effects.map(async ({ img }) => (img ? loadTexture(img) : null)));
    if (this.destroyed) return;
    for (const child of [...this.children]) if (child !== this.bg) child.destroy();
    this.#icons = [];
    this.overlay = null;
    const overlay = effects.findLastIndex((effect) => effect.getFlag("core", "overlay"));
    for (const [index, texture] of textures.entries()) {
      if (!texture) continue;
      const sprite = this.addChild(new PIXI.Sprite(texture));
      if (index === overlay) this.overlay = sprite;
      else this.#icons.push(sprite);
    }
  }

  layOut(width: number, height: number, uiScale: number): void {
    const size = 20 * uiScale;
    const rows = Math.max(1, Math.floor(height / size));
    this.bg.clear().beginFill(0x000000, 0.55);
    for (const [index, icon] of this.#icons.entries()) {
      const [x, y] = [Math.floor(index / rows) * size, (index % rows) * size];
      Object.assign(icon, { x, y, width: size, height: size });
      this.bg.drawRoundedRect(x, y, size, size, size / 6);
    }
    if (!this.overlay) return;
    const side = 0.6 * Math.min(width, height);
    Object.assign(this.overlay, {
      x: (width - side) / 2,
      y: (height - side) / 2,
      width: side,
      height: side,
      alpha: 0.8,
    });
  }
}
