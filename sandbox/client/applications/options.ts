import { isPlain } from "../core/utils.ts";
import type { FormDataExtended } from "./form-data.ts";

export type Context = Record<string, unknown>;

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface HeaderControl {
  action: string;
  icon: string;
  label: string;
  visible?: boolean | (() => boolean);
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  resizable: boolean;
  title: string;
  icon: string;
  controls: HeaderControl[];
  contentTag: string;
  contentClasses: string[];
}

// `this` is the application, which is of whatever subclass declared the handler.
export type Action = (this: never, event: MouseEvent, target: HTMLElement) => unknown;
export type FormHandler = (
  this: never,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  options: Context,
) => unknown;

export interface FormOptions {
  handler?: FormHandler;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface Options {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: WindowOptions;
  position: Position;
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormOptions;
  [custom: string]: unknown;
}

export interface GivenOptions {
  id?: string;
  tag?: string;
  classes?: string[];
  window?: Partial<WindowOptions>;
  position?: Position;
  actions?: Options["actions"];
  form?: FormOptions;
  [custom: string]: unknown;
}

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; icon?: string; controls?: boolean };
  [custom: string]: unknown;
}

/** Merges as DEFAULT_OPTIONS do: objects key by key, arrays end to end, and anything else by replacement. */
export function mergeOptions(base: Context, extra: Context): Context {
  const merged = { ...base };
  for (const [key, value] of Object.entries(extra)) {
    const prior = merged[key];
    if (isPlain(value)) merged[key] = mergeOptions(isPlain(prior) ? prior : {}, value);
    else if (Array.isArray(value)) merged[key] = [Array.isArray(prior) ? prior : [], value].flat();
    else merged[key] = value;
  }
  return merged;
}
