import type { Context, GivenOptions } from "../applications/options.ts";
import { game } from "../game/game.ts";
import { Panel } from "./panel.ts";

/** Every setting with `config: true`, and every menu, that this user may change. */
export class SettingsConfig extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "settings-config",
    tag: "form",
    classes: ["shell"],
    window: { frame: true, positioned: true, title: "SANDBOX.Settings.Configure", icon: "fa-solid fa-gears" },
    position: { width: 560 },
    actions: {
      async openMenu(_event, { dataset }) {
        const menu = game.settings.menus.get(dataset.key ?? "");
        if (menu) await new menu.type().render({ force: true });
      },
    },
    form: {
      closeOnSubmit: true,
      async handler(_event, _form, { object }) {
        let reload = false;
        for (const [id, { namespace, key, requiresReload }] of game.settings.settings) {
          if (!(id in object) || object[id] === game.settings.get(namespace, key)) continue;
          await game.settings.set(namespace, key, object[id]);
          if (requiresReload) reload = true;
        }
        if (reload) location.reload();
      },
    },
  };
  static override PARTS = { form: { template: "templates/apps/settings-config.hbs", root: true } };

  override _prepareContext(): Promise<Context> {
    const { isGM } = game.user;
    const settings = [...game.settings.settings]
      .filter(([, { config, scope }]) => config && (isGM || scope !== "world"))
      .map(([id, setting]) => {
        const value = game.settings.get(setting.namespace, setting.key);
        const dtype = typeof value === "boolean" ? "Boolean" : typeof value === "number" ? "Number" : "String";
        // A setting typed by a data field keeps its choices there.
        const choices: unknown = setting.choices ?? Reflect.get(setting.type ?? {}, "choices");
        const labelled = Array.isArray(choices)
          ? choices.map((choice: unknown) => ({ value: choice, label: choice }))
          : choices;
        return { ...setting, id, value, dtype, choices: labelled };
      });
    const menus = [...game.settings.menus.values()].filter(({ restricted }) => isGM || !restricted);
    return Promise.resolve({ settings, menus });
  }
}
