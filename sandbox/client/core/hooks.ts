import { DOCUMENT_NAMES } from "../../shared/document-kinds.ts";
import { strict } from "./strict.ts";

type Handler = (...args: never[]) => unknown;

const CORE_HOOKS = new Set([
  ...["init", "i18nInit", "setup", "ready", "userConnected", "updateWorldTime", "clientSettingChanged"],
  ...["combatStart", "combatTurn", "combatRound", "combatTurnChange", "preMoveToken", "moveToken", "stopToken"],
  ...["canvasInit", "canvasReady", "canvasTearDown", "canvasPan", "dropCanvasData"],
  ...["drawToken", "refreshToken", "destroyToken", "controlToken", "targetToken", "hoverToken"],
  ...["hotbarDrop", "getSceneControlButtons", "dropActorSheetData", "chatMessage"],
  ...DOCUMENT_NAMES.flatMap((name) =>
    ["preCreate", "create", "preUpdate", "update", "preDelete", "delete"].map((event) => event + name),
  ),
]);

// An application's hooks carry its class name, and a package's carry a dot or the package's prefix.
const OPEN_ENDED = /^(render|close|getHeaderControls)[A-Z]|^diceSoNice|\./;

const handlers = new Map<string, { id: number; fn: Handler; once: boolean }[]>();
let lastId = 0;

function handlersOf(hook: string) {
  // Its jQuery form is deprecated in favour of renderChatMessageHTML, and would otherwise never fire here.
  if (hook === "renderChatMessage" || !(CORE_HOOKS.has(hook) || OPEN_ENDED.test(hook))) {
    throw new Error(`The sandbox has no hook "${hook}".`);
  }
  return handlers.get(hook) ?? [];
}

function on(hook: string, fn: Handler, { once = false } = {}): number {
  handlers.set(hook, [...handlersOf(hook), { id: ++lastId, fn, once }]);
  return lastId;
}

function off(hook: string, handler: Handler | number): void {
  handlers.set(
    hook,
    handlersOf(hook).filter(({ id, fn }) => id !== handler && fn !== handler),
  );
}

function dispatch(hook: string, args: unknown[], stoppable: boolean): boolean {
  for (const { id, fn, once } of handlersOf(hook)) {
    if (once) off(hook, id);
    try {
      if (Reflect.apply(fn, undefined, args) === false && stoppable) return false;
    } catch (error) {
      // As in Foundry, the other handlers still run.
      reportError(error);
    }
  }
  return true;
}

export const Hooks = strict("Hooks", {
  on,
  off,
  once: (hook: string, fn: Handler) => on(hook, fn, { once: true }),
  /** Stops at, and returns false for, the first handler that returns false. */
  call: (hook: string, ...args: unknown[]) => dispatch(hook, args, true),
  callAll: (hook: string, ...args: unknown[]) => dispatch(hook, args, false),
});
