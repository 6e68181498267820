import type { IDestroyOptions } from "pixi.js";
import { Hooks } from "../core/hooks.ts";
import { generation } from "../core/release.ts";
import type { Document } from "../documents/document.ts";
import { PIXI } from "./pixi.ts";
import { RenderFlags, type Flags, type RenderFlag } from "./render-flags.ts";
import { requestFrame } from "./surface.ts";

/**
 * A document's presence on the canvas. `draw` builds its parts; render flags then bring them up to date, once a frame.
 * Its hooks are named after the document: drawToken, refreshToken and so on.
 */
export abstract class Placeable<D extends Document> extends PIXI.Container {
  static RENDER_FLAGS: Record<string, RenderFlag> = {};

  readonly document: D;
  readonly renderFlags: RenderFlags;
  hover = false;
  #controlled = false;
  #drawn = false;
  #drawing: Promise<unknown> = Promise.resolve();

  constructor(document: D) {
    super();
    this.document = document;
    // PIXI sets `name` on every object, which would hide a subclass's getter.
    Reflect.deleteProperty(this, "name");
    this.renderFlags = new RenderFlags((this.constructor as typeof Placeable).RENDER_FLAGS, () => {
      this.applyRenderFlags();
    });
  }

  get id(): string {
    return this.document.id;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get controlled(): boolean {
    return this.#controlled;
  }

  /** Draws never overlap: each waits for the one before. */
  draw(options: object = {}): Promise<this> {
    const drawing = this.#drawing.then(async () => {
      if (this.destroyed) return this;
      this.#drawn = false;
      // Whether a second draw finds a subclass's children still there is unconfirmed. Each version plays one reading,
      // so that a subclass has to cope with both.
      if (generation === 14) this.#destroyParts();
      await this._draw(options);
      return this.#finishDrawing();
    });
    this.#drawing = drawing.catch(() => undefined);
    return drawing;
  }

  #finishDrawing(): this {
    if (this.destroyed) return this;
    this.#drawn = true;
    this.#hook("draw");
    return this.refresh();
  }

  #destroyParts(): void {
    for (const child of this.removeChildren()) child.destroy({ children: true });
  }

  protected abstract _draw(options: object): Promise<void>;

  protected abstract _applyRenderFlags(flags: Flags): void;

  refresh(): this {
    this.renderFlags.set({ refresh: true });
    return this;
  }

  applyRenderFlags(): void {
    if (this.destroyed || !this.#drawn || this.renderFlags.size === 0) return;
    const flags = this.renderFlags.clear();
    if (flags.redraw) {
      this.draw().catch(reportError);
      return;
    }
    this._applyRenderFlags(flags);
    this.#hook("refresh", flags);
  }

  /** Selects this, which only its owner may do. */
  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) {
      for (const other of this.parent.children) if (other !== this && other instanceof Placeable) other.release();
    }
    if (this.isOwner) this.#setControlled(true);
    return this.#controlled;
  }

  release(): boolean {
    this.#setControlled(false);
    return true;
  }

  #setControlled(controlled: boolean): void {
    if (this.#controlled === controlled) return;
    this.#controlled = controlled;
    this.renderFlags.set({ refreshState: true });
    this.#hook("control", controlled);
  }

  _setHover(hover: boolean): void {
    if (this.hover === hover) return;
    this.hover = hover;
    this.renderFlags.set({ refreshState: true });
    this.#hook("hover", hover);
  }

  override destroy(_options?: IDestroyOptions | boolean): void {
    this.#hook("destroy");
    super.destroy({ children: true });
    requestFrame();
  }

  #hook(event: string, ...details: unknown[]): void {
    Hooks.callAll(event + this.document.documentName, this, ...details);
  }
}
