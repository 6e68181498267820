import { api } from "./api.ts";
import { UltenorChatMessage } from "./apps/cards/chat-message.ts";
import { keepScreenCurrent, redrawActors, redrawEntries, redrawEverything } from "./apps/redraw.ts";
import { addSceneTools } from "./apps/scene-tools.ts";
import { registerSheets } from "./apps/sheets/register.ts";
import { addToTracker } from "./apps/tracker.ts";
import { registerMoving } from "./canvas/moving/register.ts";
import { registerBases } from "./canvas/register.ts";
import { showTemplates } from "./canvas/templates/showing.ts";
import { fitTokens } from "./canvas/bases/fit.ts";
import { translateIndexes } from "./compendia/indexes.ts";
import { registerDataModels } from "./data/register.ts";
import { registerDocuments } from "./documents/register.ts";
import { isWorldTooNew, migrateWorld, registerMigrations } from "./migrations/runner.ts";
import { runClock } from "./play/clock/clock.ts";
import { registerLedger } from "./play/commit/ledger.ts";
import { catchUp, listenForCards } from "./play/commit/listen.ts";
import { openQueue } from "./play/commit/queue.ts";
import { registerCoreProcedures } from "./play/procedures/register.ts";
import { registerTable } from "./play/table/register.ts";
import { colourRankedDice } from "./rolls/dice-so-nice.ts";
import { registerDice } from "./rolls/palette-die.ts";
import { registerSettings } from "./settings.ts";

Hooks.once("init", () => {
  Object.assign(game, { ultenor: api });
  registerSettings(() => {
    redrawEverything();
    catchUp();
  });
  registerTable(redrawEverything);
  registerLedger(redrawEntries);
  registerMigrations();
  registerDataModels();
  registerDocuments();
  registerDice();
  registerCoreProcedures();
  CONFIG.ChatMessage.documentClass = UltenorChatMessage;
  registerBases();
  registerMoving();
  registerSheets();
  addSceneTools();
  addToTracker();
  colourRankedDice();
});

Hooks.once("ready", () => {
  // Nothing is written to a world before it is migrated, or ever to one from a newer release.
  openQueue(migrateWorld().then(() => !isWorldTooNew()));
  keepScreenCurrent();
  listenForCards();
  showTemplates();
  catchUp();
  // The canvas is drawn before the queue opens.
  fitTokens();
  runClock(redrawActors);
  void translateIndexes();
});
