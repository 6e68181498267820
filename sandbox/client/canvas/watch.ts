import { PIXI } from "./pixi.ts";

/** Calls `changed` on each call of a method. */
function onCall(prototype: object, name: string, changed: () => void): void {
  const method = Reflect.get(prototype, name) as (...args: unknown[]) => unknown;
  Reflect.set(prototype, name, function (this: unknown, ...args: unknown[]) {
    changed();
    return method.apply(this, args);
  });
}

/** Calls `changed` when a property takes a new value, whether PIXI has an accessor for it or a plain field. */
function onSet(prototype: object, name: string, changed: () => void): void {
  const own = Object.getOwnPropertyDescriptor(prototype, name);
  const slot = Symbol(name);
  function get(this: object): unknown {
    return own?.get ? own.get.call(this) : Reflect.get(this, slot);
  }
  function set(this: object, value: unknown): void {
    if (own?.set || value !== Reflect.get(this, slot)) changed();
    if (own?.set) own.set.call(this, value);
    else Reflect.set(this, slot, value);
  }
  Object.defineProperty(prototype, name, { configurable: true, get, set });
}

/**
 * Foundry renders all the time, so a system never asks for a frame. This notices what it draws instead. It must run
 * before any display object is made.
 */
export function watchDrawing(changed: () => void): void {
  onCall(PIXI.Container.prototype, "onChildrenChange", changed);
  for (const name of ["clear", "drawShape", "moveTo", "lineTo", "arc"]) onCall(PIXI.Graphics.prototype, name, changed);
  for (const name of ["onChange", "updateSkew"]) onCall(PIXI.Transform.prototype, name, changed);
  for (const name of ["visible", "renderable", "alpha", "zIndex"]) onSet(PIXI.DisplayObject.prototype, name, changed);
  for (const name of ["tint", "texture"]) onSet(PIXI.Sprite.prototype, name, changed);
  for (const name of ["text", "style"]) onSet(PIXI.Text.prototype, name, changed);
  onSet(PIXI.Graphics.prototype, "tint", changed);
}
