import { CONFIG } from "../core/config.ts";
import type { TokenDocument } from "../documents/token.ts";
import { groups } from "./groups.ts";
import type { Point } from "./pixi.ts";
import { Token } from "./token.ts";

const drawn = new Map<TokenDocument, Token>();

/** Published as `canvas.tokens`. */
export const tokenLayer = {
  get placeables(): Token[] {
    return [...drawn.values()];
  },

  get controlled(): Token[] {
    return tokenLayer.placeables.filter((token) => token.controlled);
  },

  /** The token under the pointer. */
  get hover(): Token | null {
    return tokenLayer.placeables.find((token) => token.hover) ?? null;
  },

  get(id: string): Token | undefined {
    return tokenLayer.placeables.find((token) => token.id === id);
  },

  releaseAll(): void {
    for (const token of tokenLayer.controlled) token.release();
  },

  setTargets(ids: Iterable<string>): void {
    const wanted = new Set(ids);
    for (const token of tokenLayer.placeables) token.setTarget(wanted.has(token.id), { releaseOthers: false });
  },
};

export const objectOf = (document: TokenDocument): Token | undefined => drawn.get(document);

export async function addToken(document: TokenDocument): Promise<void> {
  if (drawn.has(document)) return;
  const objectClass: unknown = Reflect.get(CONFIG.Token, "objectClass");
  if (!isTokenClass(objectClass)) throw new TypeError("CONFIG.Token.objectClass must extend the Token placeable.");
  const token = groups.tokens.addChild(new objectClass(document));
  // Until its first refresh it has no place and no size.
  token.visible = false;
  drawn.set(document, token);
  await token.draw();
}

const isTokenClass = (value: unknown): value is typeof Token =>
  value === Token || (typeof value === "function" && value.prototype instanceof Token);

/** Lets go of a token that the user can no longer see. */
export function forget(token: Token): void {
  token.release();
  token.setTarget(false, { releaseOthers: false });
  token._setHover(false);
}

export function removeToken(token: Token): void {
  forget(token);
  drawn.delete(token.document);
  token.destroy();
}

/** The topmost token that this user can see at a point of the scene. */
export function tokenAt({ x, y }: Point): Token | undefined {
  const under = tokenLayer.placeables.filter(
    ({ isVisible, hitArea, shape, document }) =>
      isVisible && (hitArea ?? shape).contains(x - document.x, y - document.y),
  );
  return under.findLast((token) => token.controlled) ?? under.at(-1);
}
