type Modifier = "Shift" | "Control" | "Alt";

interface Binding {
  /** A `KeyboardEvent#code`. */
  key: string;
  modifiers?: Modifier[];
}

type Handler = (context: ReturnType<typeof contextOf>) => unknown;

interface Action {
  name: string;
  hint?: string;
  editable?: Binding[];
  uneditable?: Binding[];
  /** For a GM only. */
  restricted?: boolean;
  /** Whether a key that is held down fires again. */
  repeat?: boolean;
  /** Modifiers that may be held too. */
  reservedModifiers?: Modifier[];
  onDown?: Handler;
  onUp?: Handler;
}

function contextOf(event: KeyboardEvent) {
  const held = { Shift: event.shiftKey, Control: event.ctrlKey || event.metaKey, Alt: event.altKey };
  const modifiers = (Object.keys(held) as Modifier[]).filter((name) => held[name]);
  const flags = { isShift: held.Shift, isControl: held.Control, isAlt: held.Alt };
  return { event, key: event.code, repeat: event.repeat, up: event.type === "keyup", modifiers, ...flags };
}

/** Published as `game.keybindings`. Users can't rebind keys here. */
export class ClientKeybindings {
  readonly actions = new Map<string, Action>();
  #closed = false;

  register(namespace: string, name: string, action: Action): void {
    if (this.#closed) throw new Error(`The keybinding ${namespace}.${name} must be registered during init.`);
    this.actions.set(`${namespace}.${name}`, action);
  }

  get(namespace: string, name: string): Required<Binding>[] {
    const action = this.actions.get(`${namespace}.${name}`);
    if (!action || !this.#closed) throw new Error(`${namespace}.${name} is not a keybinding that can be read yet.`);
    return [...(action.uneditable ?? []), ...(action.editable ?? [])].map((binding) => ({ modifiers: [], ...binding }));
  }

  initialize(): void {
    this.#closed = true;
  }

  /** Runs the actions bound to a key, until one returns true, which consumes the key. */
  _dispatch(event: KeyboardEvent, isGM: boolean): boolean {
    const context = contextOf(event);
    const consumed = [...this.actions.values()].some((action) => {
      const { editable = [], uneditable = [], reservedModifiers = [] } = action;
      const matches = ({ key, modifiers = [] }: Binding) =>
        key === context.key &&
        modifiers.every((name) => context.modifiers.includes(name)) &&
        context.modifiers.every((name) => [...modifiers, ...reservedModifiers].includes(name) || key.startsWith(name));
      if ((action.restricted && !isGM) || (context.repeat && !action.repeat)) return false;
      return [...uneditable, ...editable].some(matches) && (context.up ? action.onUp : action.onDown)?.(context);
    });
    if (consumed) event.preventDefault();
    return consumed;
  }
}
