/** A manoeuvre that needs a destination waits here for this user's next move of its token. */
type TokenDoc = TokenDocument.Implementation;

export type Armable = "run" | "shift";

let armed: { token: TokenDoc; deed: Armable } | null = null;
const watchers: (() => void)[] = [];

export const armedFor = (token: TokenDoc): Armable | null => (armed?.token === token ? armed.deed : null);

export const isArmed = (): boolean => armed !== null;

export function onArming(watcher: () => void): void {
  watchers.push(watcher);
}

function set(next: typeof armed): void {
  if (armed === next) return;
  armed = next;
  for (const watcher of watchers) watcher();
}

export function arm(token: TokenDoc, deed: Armable): void {
  set({ token, deed });
}

/** With a token, only if that is the one. */
export function disarm(token = armed?.token): void {
  if (token === armed?.token) set(null);
}
