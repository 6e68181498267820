import { sheetClassFor } from "./applications/sheet-registry.ts";
import { drawCanvas, installCanvas } from "./canvas/index.ts";
import { objectOf } from "./canvas/token-layer.ts";
import { installGlobals } from "./core/globals.ts";
import { Hooks } from "./core/hooks.ts";
import { seat } from "./core/seat.ts";
import { shell } from "./core/shell.ts";
import { escapeHTML } from "./core/utils.ts";
import { defaultRollClass } from "./dice/config.ts";
import { installDice } from "./dice/index.ts";
import { installDocuments } from "./documents/index.ts";
import { receiveWrite } from "./documents/receive.ts";
import { connect, isIdle, listen } from "./game/connection.ts";
import { game } from "./game/game.ts";
import { showGmNotice } from "./game/gm-notice.ts";
import { buildWorld, localizeModels, openGame } from "./game/stages.ts";
import { fetchStrings, loadModules, loadStyles } from "./game/system-files.ts";
import { addWorldPacks } from "./game/world-pack.ts";
import { installText } from "./text/index.ts";
import { renderMessage } from "./ui/chat-message.ts";
import { askToCreate } from "./ui/create-dialog.ts";
import { installUi, renderUi, ui } from "./ui/index.ts";

function connectShell(): void {
  shell.createSheet = (document) => {
    const Sheet = sheetClassFor(document);
    return Sheet ? new Sheet({ document }) : null;
  };
  shell.askToCreate = askToCreate;
  shell.renderMessage = renderMessage;
  shell.createRoll = (formula, data) => defaultRollClass().create(formula, data);
  shell.restoreRoll = (json) => defaultRollClass().fromJSON(json);
  shell.tokenObject = (token) => objectOf(token) ?? null;
  shell.notifyError = (message) => {
    ui.notifications.error(escapeHTML(message));
  };
}

function followServer(): void {
  listen({
    written: receiveWrite,
    presence(userId, active) {
      const user = game.users.get(userId);
      if (user) Hooks.callAll("userConnected", Object.assign(user, { active }), active);
    },
    closed: () => {
      ui.notifications.warn("SANDBOX.World.Disconnected", { localize: true, permanent: true });
    },
  });
}

async function boot(): Promise<void> {
  const welcome = await connect();
  for (const install of [connectShell, installDocuments, installGlobals]) install();
  openGame(welcome);
  for (const install of [installDice, installText, installUi, installCanvas]) install();
  const [strings] = await Promise.all([fetchStrings(), loadStyles(), loadModules()]);
  Hooks.callAll("init");

  for (const translations of strings) game.i18n.add(translations);
  localizeModels();
  Hooks.callAll("i18nInit");

  buildWorld(welcome);
  addWorldPacks(welcome.world);
  Hooks.callAll("setup");

  document.title = `${game.user.name} · ${game.system.title}`;
  await renderUi();
  showGmNotice();
  await drawCanvas();
  followServer();
  game.ready = true;
  Hooks.callAll("ready");
}

document.documentElement.lang = seat.lang;
const booted = boot();
// For tests. A system never sees these in Foundry.
Object.assign(globalThis, { sandbox: { booted, isIdle } });
booted.catch((error: unknown) => {
  document.body.textContent = String(error);
  reportError(error);
});
