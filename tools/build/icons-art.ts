/** Draws a game-icons.net glyph as a tile, a token's base or a status marker. */
import gameIcons from "@iconify-json/game-icons/icons.json" with { type: "json" };

const GLYPHS: Partial<Record<string, { body: string }>> = gameIcons.icons;

/** Every glyph is drawn in a square of this side. */
const SIDE = 512;
const LIGHT = "#f4ead5";
const DARK = "#16120f";

export const hasGlyph = (name: string): boolean => Object.hasOwn(GLYPHS, name);

/** A glyph, shrunk about the centre. */
function glyph(name: string, scale: number, attributes: string): string {
  const body = GLYPHS[name]?.body;
  if (!body) throw new Error(`game-icons.net has no icon called "${name}".`);
  const margin = Math.round((SIDE * (1 - scale)) / 2);
  const paths = body.replaceAll(' fill="currentColor"', "");
  return `<g transform="translate(${margin} ${margin}) scale(${scale})" ${attributes}>${paths}</g>`;
}

const outlined = (name: string, scale: number, fill: string, width: number): string =>
  glyph(name, scale, `fill="${DARK}" stroke="${DARK}" stroke-width="${width}" stroke-linejoin="round"`) +
  glyph(name, scale, `fill="${fill}"`);

// Without a width and a height, a browser can't make a texture of an SVG for the canvas.
const svg = (...parts: string[]): string =>
  [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}" height="${SIDE}" viewBox="0 0 ${SIDE} ${SIDE}">`,
    "<!-- Glyph from game-icons.net, CC BY 3.0 -->",
    ...parts,
    "</svg>\n",
  ].join("\n");

export const tile = (name: string, colour: string): string =>
  svg(
    `<linearGradient id="face" x2="0" y2="1"><stop stop-color="${colour}"/><stop offset="1" stop-color="${DARK}"/></linearGradient>`,
    `<rect width="512" height="512" rx="72" fill="url(#face)"/>`,
    `<rect x="6" y="6" width="500" height="500" rx="66" fill="none" stroke="${LIGHT}" stroke-opacity=".16" stroke-width="12"/>`,
    glyph(name, 0.76, `fill="${LIGHT}"`),
  );

/** A miniature's base from above: a bronze rim round a coloured field. */
export const base = (name: string, colour: string): string =>
  svg(
    `<linearGradient id="rim" x2="1" y2="1"><stop stop-color="#f0d9a0"/><stop offset=".5" stop-color="#a87f3f"/><stop offset="1" stop-color="#54391a"/></linearGradient>`,
    `<radialGradient id="shade" cy=".4" r=".62"><stop offset=".3" stop-color="${DARK}" stop-opacity="0"/><stop offset="1" stop-color="${DARK}" stop-opacity=".75"/></radialGradient>`,
    `<circle cx="256" cy="256" r="251" fill="url(#rim)" stroke="${DARK}" stroke-width="10"/>`,
    `<circle cx="256" cy="256" r="220" fill="${colour}"/>`,
    `<circle cx="256" cy="256" r="220" fill="url(#shade)" stroke="${DARK}" stroke-width="8"/>`,
    outlined(name, 0.64, LIGHT, 22),
  );

/** It lies over a token of any colour, hence the outline. */
export const marker = (name: string): string => svg(outlined(name, 0.88, "#fff", 56));

const AMBER = "#ffc94d";

/** A combat condition's marker: amber, to tell it from the core's, with a pip for each grade. */
export function gradedMarker(name: string, pips: number): string {
  const pip = (index: number): string =>
    `<circle cx="${256 + 100 * (index - (pips - 1) / 2)}" cy="452" r="46" fill="#fff" stroke="${DARK}" stroke-width="22"/>`;
  return svg(outlined(name, 0.88, AMBER, 56), ...Array.from({ length: pips }, (_, index) => pip(index)));
}
