import type { Texture } from "pixi.js";
import { PIXI } from "./pixi.ts";

/** An SVG is drawn once at this size, whatever it declares, so that icons stay sharp. */
const VECTOR_SIZE = 512;

const textures = new Map<string, Promise<Texture | null>>();

/** Null when the image cannot be loaded. */
export function loadTexture(source: string): Promise<Texture | null> {
  const texture = textures.get(source) ?? fetchTexture(source);
  textures.set(source, texture);
  return texture;
}

async function fetchTexture(source: string): Promise<Texture | null> {
  const image = new Image();
  image.crossOrigin = "anonymous";
  image.src = source;
  try {
    await image.decode();
  } catch {
    textures.delete(source);
    console.error(`The canvas cannot load the image "${source}".`);
    return null;
  }
  const pixels = /\.svg$|^data:image\/svg/i.test(source) ? rasterise(image) : image;
  return new PIXI.Texture(new PIXI.BaseTexture(pixels, { mipmap: PIXI.MIPMAP_MODES.ON }));
}

function rasterise(image: HTMLImageElement): HTMLCanvasElement {
  const scale = Math.max(1, VECTOR_SIZE / Math.max(image.width, image.height));
  const pixels = document.createElement("canvas");
  pixels.width = image.width * scale;
  pixels.height = image.height * scale;
  pixels.getContext("2d")?.drawImage(image, 0, 0, pixels.width, pixels.height);
  return pixels;
}
