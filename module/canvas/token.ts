import { t } from "../i18n.ts";
import type { Level } from "../rules/terms.ts";
import { themeColour } from "../theme.ts";

const { Token } = foundry.canvas.placeables;
type Token = foundry.canvas.placeables.Token;

/** The badge is drawn for a token this wide, and scaled from there. */
const WIDTH = 100;

function drawBadge(level: Level): PIXI.Container {
  const style = {
    fontFamily: "Signika, sans-serif",
    fontSize: 30,
    fontWeight: "bold" as const,
    fill: themeColour("on-fill"),
  };
  const text = new foundry.canvas.containers.PreciseText(t(`Level.${level}`), style);
  text.anchor.set(0.5);
  text.scale.set(Math.min(0.55, (WIDTH + 10) / text.width));
  const [width, height] = [text.width + 16, 24];
  const pill = new PIXI.Graphics()
    .lineStyle(1.5, 0xffffff, 0.9)
    .beginFill(themeColour(`level-${level}`))
    .drawRoundedRect(-width / 2, -height / 2, width, height, height / 2)
    .endFill();
  const badge = new PIXI.Container();
  badge.addChild(pill, text);
  return badge;
}

/** A token that shows its wound level, in words, at the foot of its base. */
export class UltenorToken extends Token {
  #badge: PIXI.Container | null = null;

  /** The level that is drawn now. */
  shownLevel: Level = "none";

  get level(): Level {
    return this.actor?.isUltenor ? this.actor.model.state.level : "none";
  }

  protected override _applyRenderFlags(flags: Parameters<Token["_applyRenderFlags"]>[0]): void {
    super._applyRenderFlags(flags);
    const { level } = this;
    // Drawing a token again may or may not destroy its children.
    if (level !== this.shownLevel || (this.#badge && !this.children.includes(this.#badge))) {
      if (!this.#badge?.destroyed) this.#badge?.destroy({ children: true });
      this.#badge = level === "none" ? null : this.addChild(drawBadge(level));
      this.shownLevel = level;
    }
    const scale = Math.sqrt(this.w / WIDTH);
    this.#badge?.scale.set(scale);
    this.#badge?.position.set(this.w / 2, this.h - 10 * scale);
  }
}

/** Foundry doesn't redraw a token when an item or the time changes. */
export function redrawLevels(): void {
  for (const token of canvas.ready ? (canvas.tokens?.placeables ?? []) : []) {
    if (token instanceof UltenorToken && token.level !== token.shownLevel)
      token.renderFlags.set({ refreshState: true });
  }
}
