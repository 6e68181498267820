/** The keys of the common actions. Users change them in Foundry's own list of controls. */
import { SYSTEM_ID } from "../../system.ts";

/** By the action's id. None is one of Foundry's own. */
const KEYS: Record<string, string> = {
  attack: "KeyX",
  grapple: "KeyG",
  disengage: "KeyV",
  run: "KeyB",
  ready: "KeyY",
  endTurn: "KeyN",
};

/** `press` gives whether there was anything to do. */
export function registerActionKeys(press: (id: string, dialog: boolean) => boolean): void {
  for (const [id, key] of Object.entries(KEYS)) {
    game.keybindings.register(SYSTEM_ID, id, {
      name: `ULTENOR.Bar.keys.${id}`,
      hint: "ULTENOR.Bar.keyHint",
      editable: [{ key }],
      reservedModifiers: ["Shift"],
      onDown: ({ isShift }) => press(id, isShift),
    });
  }
}

/** The key as it is printed on the keyboard, or "". */
export function keyFor(id: string): string {
  const [binding] = id in KEYS ? game.keybindings.get(SYSTEM_ID, id) : [];
  return binding ? [...binding.modifiers, binding.key.replace(/^(Key|Digit)/, "")].join("+") : "";
}
