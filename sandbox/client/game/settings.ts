import { type Data, deepClone } from "../../shared/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { DataField } from "../data/field.ts";
import { DataModel } from "../data/model.ts";
import { Setting } from "../documents/setting.ts";
import { game } from "./game.ts";

export interface SettingOptions {
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  /** A constructor such as Number, a field or a data model. */
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?: (value: never, options: Data, userId: string) => unknown;
}

export interface MenuOptions {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  type: new () => { render(options: Data): unknown };
  restricted?: boolean;
}

type Registered<Options> = Options & { id: string; namespace: string; key: string };
export type SettingConfig = Registered<SettingOptions> & Required<Pick<SettingOptions, "scope">>;

function cast({ id, type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) {
    const clean = type.clean(value);
    type.assertValid(clean, id);
    return clean;
  }
  if (typeof type !== "function" || value === null || value === undefined) return value;
  if (type.prototype instanceof DataModel) return new (type as typeof DataModel)(value);
  return type === Number || type === String || type === Boolean ? Reflect.apply(type, null, [value]) : value;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, Registered<MenuOptions>>();

  /** World settings can be read in `init`, before any other document exists. */
  constructor(private readonly stored: Iterable<Setting>) {}

  register(namespace: string, key: string, options: SettingOptions): void {
    const id = `${namespace}.${key}`;
    const initial = options.type instanceof DataField ? options.type.getInitialValue() : undefined;
    this.settings.set(id, { scope: "client", default: initial, ...options, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, options: MenuOptions): void {
    const id = `${namespace}.${key}`;
    this.menus.set(id, { ...options, id, namespace, key });
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(namespace, key);
    const json = this.#json(config);
    return cast(config, json === null ? deepClone(config.default) : JSON.parse(json));
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const config = this.#config(namespace, key);
    const json = JSON.stringify(cast(config, deepClone(value)) ?? null);
    if (config.scope !== "client") {
      if (!game.ready) throw new Error(`${config.id} cannot be set before the game is ready.`);
      const stored = this.#document(config);
      if (stored) await stored.update({ value: json }, options);
      else await Setting.create({ key: config.id, value: json, user: ownerOf(config) }, options);
    } else if (json !== this.#json(config)) {
      localStorage.setItem(storageKey(config), json);
      this.#changed(config, options, game.userId);
      Hooks.callAll("clientSettingChanged", config.id, this.get(namespace, key), options);
    }
    return this.get(namespace, key);
  }

  /** Tells a setting's `onChange` that its document was written. */
  announce(setting: Setting, options: Data, userId: string): void {
    const config = this.settings.get(setting.key);
    if (config && setting.user === ownerOf(config)) this.#changed(config, options, userId);
  }

  #changed(config: SettingConfig, options: Data, userId: string): void {
    config.onChange?.(this.get(config.namespace, config.key) as never, options, userId);
  }

  #config(namespace: string, key: string): SettingConfig {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting.`);
    return config;
  }

  #document(config: SettingConfig): Setting | undefined {
    return [...this.stored].find(({ key, user }) => key === config.id && user === ownerOf(config));
  }

  #json(config: SettingConfig): string | null {
    if (config.scope === "client") return localStorage.getItem(storageKey(config));
    return (this.#document(config)?._source.value as string | undefined) ?? null;
  }
}

const ownerOf = ({ scope }: SettingConfig) => (scope === "user" ? game.userId : null);

// Seats share one browser here, where real users would each have their own.
const storageKey = ({ id }: SettingConfig) => `${game.userId}.${id}`;
