import { t } from "../i18n.ts";
import { tokenDiameter } from "../play/table/bases.ts";
import { isToScale, pixelsPerCm } from "../play/table/scene.ts";
import { turn } from "../rules/table/plane.ts";
import { DEFAULT_TABLE_RULES } from "../rules/table/types.ts";
import type { Level } from "../rules/terms.ts";
import { type BaseSize, baseSize, drawBase, drawHandle } from "./bases/marks.ts";
import { drawPill } from "./pen.ts";
import { discard } from "./view.ts";

const { Token } = foundry.canvas.placeables;
type Token = foundry.canvas.placeables.Token;

/** The badge is drawn for a base this wide, and scaled from there. */
const WIDTH = 100;

/** A token that is a round base, with its faces on the rim and its wound level, in words, at its foot. */
export class UltenorToken extends Token {
  #marks: PIXI.Container | null = null;
  #badge: PIXI.Container | null = null;
  #drawnAs = "";
  /** How much larger we have made the artwork than Foundry did. */
  #stretch = 1;

  /** The facing that is shown while the handle is held. */
  turningTo: number | null = null;

  get woundLevel(): Level {
    return this.actor?.isUltenor ? this.actor.model.state.level : "none";
  }

  /** The facing that is shown. A saved token's never trails behind an animation. */
  get facing(): number {
    return this.turningTo ?? (this.isPreview ? this.document : this.document._source).rotation;
  }

  /** From the diameter, since Foundry may round a token's width. Where there is none, the base fills the token. */
  get baseSize(): BaseSize {
    const { document, w, h } = this;
    const scale = document.parent && isToScale(document.parent) ? pixelsPerCm(document.parent) : 0;
    const across = scale && scale * tokenDiameter(document);
    if (across > 0) return baseSize(across / 2, scale);
    return baseSize(Math.min(w, h) / 2, Math.min(w, h) / DEFAULT_TABLE_RULES.diameters.medio);
  }

  get hasHandle(): boolean {
    return this.controlled && !this.isPreview;
  }

  get #look(): string {
    const { radius, rim } = this.baseSize;
    return [radius, rim, this.woundLevel, this.hasHandle, this.document.isSecret].join();
  }

  /** Whether it has changed in a way for which Foundry doesn't redraw it. */
  get isStale(): boolean {
    return this.#look !== this.#drawnAs || Math.abs((this.#marks?.angle ?? 0) - this.facing) > 0.01;
  }

  protected override _applyRenderFlags(flags: Parameters<Token["_applyRenderFlags"]>[0]): void {
    // Foundry may or may not size the artwork again, so it gets it back as it left it.
    this.#stretchArtwork(1);
    super._applyRenderFlags(flags);
    const { baseSize: size, w, h } = this;
    // Drawing a token again may or may not destroy its children.
    if (this.#look !== this.#drawnAs || this.#marks?.parent !== this) this.#drawMarks(size);
    this.#marks?.position.set(w / 2, h / 2);
    if (this.#marks) this.#marks.angle = this.facing;
    const scale = Math.sqrt((2 * size.radius) / WIDTH);
    this.#badge?.scale.set(scale);
    // It rises clear of the arrowhead when that points down.
    const lift = Math.abs(turn(0, this.facing)) < 60 ? 2 * size.rim : 0;
    this.#badge?.position.set(w / 2, h / 2 + size.radius - 10 * scale - lift);
    this.#fitToBase(size);
  }

  #drawMarks(size: BaseSize): void {
    const level = this.woundLevel;
    discard(this.#marks);
    discard(this.#badge);
    // On top, since Foundry erases the artwork's shape from a token's lower children.
    this.#marks = this.addChild(new PIXI.Container());
    this.#marks.addChild(drawBase(size));
    if (this.hasHandle) this.#marks.addChild(drawHandle(size));
    const pill = { fill: `level-${level}`, ink: "on-fill", widest: WIDTH + 10 };
    this.#badge = level === "none" ? null : this.addChild(drawPill(t(`Level.${level}`), pill));
    // Foundry hides all that shows a secret token to be one.
    for (const part of [this.#marks, this.#badge]) if (part) part.visible = !this.document.isSecret;
    this.#drawnAs = this.#look;
  }

  /** Makes what Foundry sizes by the token's width as large as the base. */
  #fitToBase({ radius }: BaseSize): void {
    const { border, w, h } = this;
    const factor = (2 * radius) / Math.min(w, h);
    this.hitArea = new PIXI.Circle(w / 2, h / 2, radius);
    border?.scale.set(factor);
    border?.position.set(((1 - factor) * w) / 2, ((1 - factor) * h) / 2);
    this.#stretchArtwork(factor);
  }

  #stretchArtwork(to: number): void {
    const [scale, by] = [this.mesh?.scale, to / this.#stretch];
    scale?.set(scale.x * by, scale.y * by);
    this.#stretch = to;
  }
}

/** Foundry doesn't redraw a token when an item, its actor's size, a setting or the time changes. */
export function redrawTokens(): void {
  for (const token of canvas.ready ? (canvas.tokens?.placeables ?? []) : []) {
    if (token instanceof UltenorToken && token.isStale) token.renderFlags.set({ refreshState: true });
  }
}
