import { requestFrame } from "./surface.ts";

export interface RenderFlag {
  /** Flags that this one sets too. */
  propagate?: string[];
  /** An alias only sets others. */
  alias?: boolean;
}

export type Flags = Record<string, boolean | undefined>;

/** What a placeable has to draw again. It does so in the next frame, never at once. */
export class RenderFlags {
  readonly #known: Record<string, RenderFlag>;
  readonly #apply: () => void;
  readonly #pending = new Set<string>();

  constructor(known: Record<string, RenderFlag>, apply: () => void) {
    this.#known = known;
    this.#apply = apply;
  }

  get size(): number {
    return this.#pending.size;
  }

  set(changes: Flags): void {
    const seen = new Set(Object.keys(changes).filter((name) => changes[name]));
    // A Set's iteration also visits what is added on the way.
    for (const name of seen) {
      const flag = this.#known[name];
      if (!flag) throw new Error(`"${name}" is not a render flag; they are ${Object.keys(this.#known).join(", ")}.`);
      if (!flag.alias) this.#pending.add(name);
      for (const next of flag.propagate ?? []) seen.add(next);
    }
    requestFrame(this.#apply);
  }

  /** Takes the pending flags. */
  clear(): Flags {
    const flags = Object.fromEntries([...this.#pending].map((name) => [name, true]));
    this.#pending.clear();
    return flags;
  }
}
