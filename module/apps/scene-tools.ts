import { markScale } from "../canvas/scale/mark.ts";
import { orWarn } from "../refusal.ts";
import { openCondition, openHarm, openPassTime } from "./dialogs/rulings.ts";
import { openRequest } from "./dialogs/test.ts";
import { chosenActors, selectedActors } from "./selection.ts";

const TOOLS = [
  { name: "harm", icon: "burst", open: () => openHarm(chosenActors()) },
  { name: "condition", icon: "stopwatch", open: () => openCondition(chosenActors()) },
  { name: "request", icon: "dice", open: () => openRequest(selectedActors()) },
  { name: "pass", icon: "hourglass-half", open: openPassTime },
  { name: "scale", icon: "ruler-horizontal", open: markScale },
];

/** The GM's tools, among the token controls. */
export function addSceneTools(): void {
  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools;
    if (!tools) return;
    for (const { name, icon, open } of TOOLS) {
      tools[`ultenor-${name}`] = {
        name: `ultenor-${name}`,
        title: `ULTENOR.Tool.${name}`,
        icon: `fa-solid fa-${icon}`,
        order: Object.keys(tools).length + 1,
        button: true,
        visible: game.user.isGM,
        onChange: () => void orWarn(open),
      };
    }
  });
}
