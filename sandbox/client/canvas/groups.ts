import { PIXI } from "./pixi.ts";
import { stage } from "./surface.ts";

const group = () => stage.addChild(new PIXI.Container());

/** The stage's children, from the bottom up. */
export const groups = {
  /** The scene's colour, image and grid. */
  background: group(),
  walls: group(),
  regions: group(),
  /** Tokens' artwork. As in Foundry it is not inside the token, so all that a token draws lies above all artwork. */
  primary: group(),
  tokens: group(),
  /** Published as `canvas.controls`, for a system to draw on. It is emptied with each scene. */
  overlay: group(),
  /** What a gesture draws while it lasts. */
  controls: group(),
};

groups.primary.sortableChildren = true;
groups.tokens.sortableChildren = true;
