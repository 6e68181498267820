import { markScale } from "../canvas/scale/mark.ts";
import { orWarn } from "../refusal.ts";
import { openCondition } from "./dialogs/condition.ts";
import { openHarm } from "./dialogs/harm.ts";
import { openPassTime } from "./dialogs/pass-time.ts";
import { openTemplateTool } from "./dialogs/template.ts";
import { openRequest } from "./dialogs/test.ts";
import { openVolley } from "./dialogs/volley.ts";
import { clearTemplates } from "./laying.ts";
import { chosenActors, selectedActors } from "./selection.ts";

interface Tool {
  /** It is titled `ULTENOR.Tool.<name>`. */
  name: string;
  icon: string;
  open: () => unknown;
  /** Whether players have it too. */
  forAll?: boolean;
}

const TOOLS: Tool[] = [
  { name: "template", icon: "bullseye", open: openTemplateTool, forAll: true },
  { name: "volley", icon: "arrows-down-to-people", open: openVolley, forAll: true },
  { name: "clearTemplates", icon: "eraser", open: clearTemplates, forAll: true },
  { name: "harm", icon: "burst", open: () => openHarm(chosenActors()) },
  { name: "condition", icon: "stopwatch", open: () => openCondition(chosenActors()) },
  { name: "request", icon: "dice", open: () => openRequest(selectedActors()) },
  { name: "pass", icon: "hourglass-half", open: openPassTime },
  { name: "scale", icon: "ruler-horizontal", open: markScale },
];

export function addSceneTool(tool: Tool): void {
  TOOLS.push(tool);
}

/** Our tools, among the token controls. Most are the GM's. */
export function addSceneTools(): void {
  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools;
    if (!tools) return;
    for (const { name, icon, open, forAll = false } of TOOLS) {
      tools[`ultenor-${name}`] = {
        name: `ultenor-${name}`,
        title: `ULTENOR.Tool.${name}`,
        icon: `fa-solid fa-${icon}`,
        order: Object.keys(tools).length + 1,
        button: true,
        visible: forAll || game.user.isGM,
        onChange: () => void orWarn(open),
      };
    }
  });
}
