import type { Context, GivenOptions, RenderOptions } from "../applications/options.ts";
import { Hooks } from "../core/hooks.ts";
import { game } from "../game/game.ts";
import { Panel } from "./panel.ts";

interface Entry {
  name: string;
  title: string;
  icon: string;
  order?: number;
  visible?: boolean;
  onChange?: (event: Event, active: boolean) => unknown;
}

interface Tool extends Entry {
  button?: boolean;
  toggle?: boolean;
  active?: boolean;
}

interface Control extends Entry {
  tools: Record<string, Tool>;
  activeTool?: string;
}

const shown = <T extends Entry>(entries: Record<string, T> = {}) =>
  Object.values(entries)
    .filter(({ visible }) => visible !== false)
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));

export class SceneControls extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "scene-controls",
    classes: ["shell"],
    actions: {
      control(this: SceneControls, event, { dataset }) {
        this.control?.onChange?.(event, false);
        this.#current = dataset.control ?? "tokens";
        this.control?.onChange?.(event, true);
        return this.render();
      },
      tool(this: SceneControls, event, { dataset }) {
        const { control } = this;
        const tool = control?.tools[dataset.tool ?? ""];
        if (!control || !tool) throw new Error(`The tool "${String(dataset.tool)}" must be keyed by its name.`);
        if (tool.toggle) tool.active = !tool.active;
        else if (!tool.button) control.activeTool = tool.name;
        tool.onChange?.(event, !tool.toggle || tool.active === true);
        return tool.button ? undefined : this.render();
      },
    },
  };
  static override PARTS = { controls: { template: "templates/hud/scene-controls.hbs" } };

  controls: Record<string, Control> = {};
  #current = "tokens";

  get control(): Control | undefined {
    return this.controls[this.#current];
  }

  /** The hook runs on the first render, and after that only for `render({ reset: true })`. */
  override _prepareContext({ isFirstRender, reset }: RenderOptions): Promise<Context> {
    if (isFirstRender || reset) {
      const select = { name: "select", order: 1, title: "SANDBOX.Controls.Select", icon: "fa-solid fa-expand" };
      const tokens = { name: "tokens", order: 1, title: "SANDBOX.Controls.Tokens", icon: "fa-solid fa-user-large" };
      const unconstrainedMovement = {
        name: "unconstrainedMovement",
        order: 2,
        title: "SANDBOX.Controls.Unconstrained",
        icon: "fa-solid fa-ghost",
        toggle: true,
        active: false,
        visible: game.user.isGM,
      };
      this.controls = { tokens: { ...tokens, tools: { select, unconstrainedMovement }, activeTool: "select" } };
      Hooks.callAll("getSceneControlButtons", this.controls);
    }
    const { control } = this;
    const isPressed = (tool: Tool) => (tool.toggle ? tool.active === true : tool.name === control?.activeTool);
    return Promise.resolve({
      controls: shown(this.controls).map((entry) => ({ ...entry, pressed: entry === control })),
      tools: shown(control?.tools).map((tool) => ({ ...tool, pressed: isPressed(tool) })),
    });
  }
}
