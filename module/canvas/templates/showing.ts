/** Keeps the templates on this client's table in step with the cards. */
import { viewedLevel } from "../../platform/areas.ts";
import { mayHandle } from "../../play/areas/launch.ts";
import { hasTemplate, type Laid, laidBy, lyingTemplates } from "../../play/areas/lying.ts";
import { isShown, keepRegions, tagOf } from "../../play/areas/regions.ts";
import { mayRead } from "../../play/cards/reader.ts";
import { entryFor } from "../../play/commit/ledger.ts";
import { isWritingTab, onTakeOver } from "../../play/commit/tab.ts";
import { pixelsPerCm } from "../../play/table/scene.ts";
import { coalesced } from "../../soon.ts";
import { discard, viewedScene } from "../view.ts";
import { showLanding } from "./landing.ts";
import { addSheet, Painter } from "./paint.ts";

/** What clears each landing away, by its card's id. */
const landings = new Map<string, () => void>();
let sheet: PIXI.Graphics | undefined;

function isInView({ card, scene }: Laid): boolean {
  const [own, viewed] = [card.intent.level, viewedLevel()];
  return viewedScene() === scene && (!own || !viewed || own === viewed) && mayRead(card.message);
}

function endLanding(id: string): void {
  landings.get(id)?.();
  landings.delete(id);
}

/** Draws, from their cards, the templates that no Region shows: private ones, and those that nobody could write. */
function redraw(): void {
  for (const id of landings.keys()) {
    if (!game.messages.has(id) || (entryFor(id)?.state ?? "applied") !== "applied") endLanding(id);
  }
  discard(sheet);
  const bare = lyingTemplates().filter((laid) => isInView(laid) && !isShown(laid) && !landings.has(laid.card.id));
  if (!bare[0]) return;
  const painter = new Painter((sheet = addSheet("lying")), pixelsPerCm(bare[0].scene));
  for (const { polygons } of bare) painter.shape(polygons);
}

function land(laid: Laid | null): void {
  // One that only marks, and did not drift, has nothing to show but itself.
  if (!laid || !isInView(laid) || !(laid.card.procedure.plan || laid.card.input.drift?.cm)) return;
  const { id } = laid.card;
  const clear = showLanding(laid, () => {
    endLanding(id);
    redraw();
  });
  landings.set(id, clear);
}

/** Whoever deletes a template's Region by hand means to remove the template. A private card loses its own. */
function removeCardOf(region: RegionDocument.Implementation): void {
  const id = tagOf(region)?.card;
  const laid = id ? lyingTemplates().find(({ card, scene }) => card.id === id && scene === region.parent) : undefined;
  if (laid?.card.message.whisper.length === 0 && mayHandle(laid.card)) void laid.card.message.delete();
}

export function showTemplates(): void {
  /** Once for any number of changes that arrive together, and after the ledger has taken them in. */
  const refresh = coalesced(queueMicrotask, () => {
    redraw();
    keepRegions();
  });
  Hooks.on("createChatMessage", (message) => {
    if (!hasTemplate(message)) return;
    land(laidBy(message));
    refresh();
  });
  for (const hook of ["updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, (message: ChatMessage.Implementation) => {
      if (!hasTemplate(message)) return;
      endLanding(message.id ?? "");
      refresh();
    });
  }
  // The ledger and the templates' sizes are settings.
  for (const hook of ["createSetting", "updateSetting", "updateScene", "canvasReady"] as const) {
    Hooks.on(hook, refresh);
  }
  onTakeOver(refresh);
  for (const hook of ["createRegion", "updateRegion"] as const) Hooks.on(hook, redraw);
  Hooks.on("deleteRegion", (region, _options, userId) => {
    if (userId === game.user.id && isWritingTab()) removeCardOf(region);
    redraw();
  });
  Hooks.on("canvasTearDown", () => {
    for (const id of landings.keys()) endLanding(id);
    discard(sheet);
  });
  refresh();
}
