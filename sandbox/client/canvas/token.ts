import type { Ellipse, Graphics, IDestroyOptions, Rectangle, Sprite } from "pixi.js";
import { CONFIG, CONST } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import type { TokenDocument } from "../documents/token.ts";
import { game } from "../game/game.ts";
import { groups } from "./groups.ts";
import { PIXI, type Point } from "./pixi.ts";
import { Placeable } from "./placeable.ts";
import { PreciseText } from "./precise-text.ts";
import type { Flags } from "./render-flags.ts";
import { loadTexture } from "./textures.ts";
import { TokenEffects } from "./token-effects.ts";
import { TOKEN_FLAGS } from "./token-flags.ts";
import { drawBorder, drawTargetArrows, showsName, uiScale } from "./token-marks.ts";
import type { TokenRuler } from "./token-ruler.ts";

/** Its origin is its top left corner. Its parts exist only once it has been drawn. */
export class Token extends Placeable<TokenDocument> {
  static override RENDER_FLAGS = TOKEN_FLAGS;

  declare mesh: Sprite;
  declare border: Graphics;
  declare effects: TokenEffects;
  declare targetArrows: Graphics;
  declare nameplate: PreciseText;
  /** By user id, while that user drags it. Here it only ever holds this user's. */
  _plannedMovement: Record<string, { foundPath: Point[] }> = {};
  readonly ruler = new (Reflect.get(CONFIG.Token, "rulerClass") as typeof TokenRuler)(this);
  #drawingEffects: Promise<unknown> = Promise.resolve();

  override get name(): string {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get w(): number {
    return this.document.getSize().width;
  }

  get h(): number {
    return this.document.getSize().height;
  }

  get center(): Point {
    return this.document.getCenterPoint();
  }

  /** Round only on a gridless scene. */
  get shape(): Ellipse | Rectangle {
    const { w, h, document } = this;
    const gridless = document.parent?.grid.type === CONST.GRID_TYPES.GRIDLESS;
    const round = gridless && document.shape === CONST.TOKEN_SHAPES.ELLIPSE_1;
    return round ? new PIXI.Ellipse(w / 2, h / 2, w / 2, h / 2) : new PIXI.Rectangle(0, 0, w, h);
  }

  /** Whether it is the copy that follows a drag. */
  get isPreview(): boolean {
    return this.document.object !== this;
  }

  get isVisible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = game.user;
    for (const other of releaseOthers ? targets : []) {
      if (other !== this && other instanceof Token) other.setTarget(false, { releaseOthers: false });
    }
    if (targeted === this.isTargeted) return;
    if (targeted) targets.add(this);
    else targets.delete(this);
    this.renderFlags.set({ refreshTarget: true });
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  protected override async _draw(_options: object): Promise<void> {
    const { src } = this.document.texture;
    const texture = (src ? await loadTexture(src) : null) ?? (await loadTexture(CONST.DEFAULT_TOKEN));
    if (this.destroyed) return;
    if (!Object.hasOwn(this, "mesh")) this.mesh = groups.primary.addChild(new PIXI.Sprite());
    this.mesh.texture = texture ?? PIXI.Texture.WHITE;
    this.mesh.anchor.set(0.5);
    if (!this.children.includes(this.border)) {
      this.border = this.addChild(new PIXI.Graphics());
      this.effects = this.addChild(new TokenEffects());
      this.targetArrows = this.addChild(new PIXI.Graphics());
      this.nameplate = this.addChild(new PreciseText("", PreciseText.getTextStyle({ fontSize: 24 })));
    }
    await this._drawEffects();
  }

  drawEffects(): Promise<this> {
    const drawing = this.#drawingEffects.then(async () => {
      if (!this.destroyed && Object.hasOwn(this, "effects")) await this._drawEffects();
      return this;
    });
    this.#drawingEffects = drawing.catch(() => undefined);
    return drawing;
  }

  protected async _drawEffects(): Promise<void> {
    await this.effects.draw(this.actor);
    this.renderFlags.set({ refreshEffects: true });
  }

  protected override _applyRenderFlags(flags: Flags): void {
    if (flags.refreshState) this._refreshState();
    if (flags.refreshVisibility) this._refreshVisibility();
    if (flags.refreshPosition) this._refreshPosition();
    if (flags.refreshRotation) this._refreshRotation();
    if (flags.refreshSize) this._refreshSize();
    if (flags.refreshMesh) this._refreshSize();
    if (flags.refreshShape) this.hitArea = this.shape;
    if (flags.refreshBorder) this._refreshBorder();
    if (flags.refreshNameplate) this._refreshNameplate();
    if (flags.refreshTarget) drawTargetArrows(this.targetArrows, this);
    if (flags.refreshEffects) this._refreshEffects();
    if (flags.refreshRuler) this.ruler.refresh(this._plannedMovement[game.userId]?.foundPath ?? []);
    if (flags.redrawEffects) this.drawEffects().catch(reportError);
  }

  protected _refreshState(): void {
    this.alpha = this.document.hidden ? 0.5 : 1;
    this.mesh.alpha = this.alpha * this.document.alpha;
    this.zIndex = this.mesh.zIndex = this.controlled ? 1 : 0;
    this.nameplate.visible = showsName(this);
    this._refreshBorder();
  }

  protected _refreshBorder(): void {
    drawBorder(this.border, this);
  }

  protected _refreshVisibility(): void {
    this.visible = this.mesh.visible = this.isVisible;
  }

  protected _refreshPosition(): void {
    this.position.copyFrom(this.document);
    this.mesh.position.copyFrom(this.center);
  }

  protected _refreshRotation(): void {
    this.mesh.angle = this.document.lockRotation ? 0 : this.document.rotation;
  }

  protected _refreshSize(): void {
    const { width, height } = this.mesh.texture;
    const fit = Math.min(this.w / width, this.h / height);
    this.mesh.scale.set(fit * this.document.texture.scaleX, fit * this.document.texture.scaleY);
  }

  protected _refreshNameplate(): void {
    this.nameplate.text = this.name;
    this.nameplate.anchor.set(0.5, 0);
    this.nameplate.scale.set(uiScale(this));
    this.nameplate.position.set(this.w / 2, this.h + 4 * uiScale(this));
  }

  protected _refreshEffects(): void {
    this.effects.layOut(this.w, this.h, uiScale(this));
  }

  override destroy(options?: IDestroyOptions | boolean): void {
    this.ruler.refresh([]);
    super.destroy(options);
    if (Object.hasOwn(this, "mesh")) this.mesh.destroy();
  }
}
