import { registerFiguresMenu } from "../apps/dialogs/table-figures.ts";
import { setting } from "../settings.ts";
import { SYSTEM_ID } from "../system.ts";
import { fitNewTokens } from "./bases/fit.ts";
import { listenToHandles, registerTurningKeys } from "./bases/turning.ts";
import { followTable, remeasure } from "./changes.ts";
import { noticeOtherScales } from "./scale/notice.ts";
import { UltenorToken } from "./token.ts";

function addRingsToggle(): void {
  game.settings.register(SYSTEM_ID, "showRings", {
    scope: "client",
    config: false,
    type: Boolean,
    default: true,
    onChange: remeasure,
  });
  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools;
    if (!tools) return;
    tools["ultenor-rings"] = {
      name: "ultenor-rings",
      title: "ULTENOR.Tool.rings",
      icon: "fa-solid fa-circle-dot",
      order: Object.keys(tools).length + 1,
      toggle: true,
      active: setting("showRings"),
      onChange: (_event, active) => void game.settings.set(SYSTEM_ID, "showRings", active),
    };
  });
}

/** Bases, facing, measuring and the map's scale. */
export function registerBases(): void {
  CONFIG.Token.objectClass = UltenorToken;
  registerFiguresMenu();
  registerTurningKeys();
  addRingsToggle();
  fitNewTokens();
  listenToHandles();
  followTable();
  noticeOtherScales();
}
