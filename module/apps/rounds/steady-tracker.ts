/**
 * The tracker is drawn whole whenever any combatant changes, so a round that changes them all would cost the square of
 * their number. In a large fight, a burst of changes is therefore drawn once, when it is over.
 */

const LARGE_FIGHT = 16;
const QUIET_MS = 30;

type Render = foundry.applications.sidebar.tabs.CombatTracker["render"];

export function steadyTracker(): void {
  CONFIG.ui.combat = class UltenorCombatTracker extends CONFIG.ui.combat {
    /** The parts that are owed, or null for all of them. */
    #owed: string[] | null = [];

    readonly #drawSoon = foundry.utils.debounce(() => {
      const parts = this.#owed;
      this.#owed = [];
      void super.render(parts ? { parts } : {});
    }, QUIET_MS);

    override render(...args: unknown[]): Promise<this> {
      // The typings overload `render`, for the arguments of its older form.
      const options = (args[0] ?? {}) as { parts?: string[] };
      const isPlain = typeof options === "object" && Object.keys(options).every((key) => key === "parts");
      if (!isPlain || (this.viewed?.combatants.size ?? 0) < LARGE_FIGHT)
        return super.render(...(args as Parameters<Render>));
      this.#owed = this.#owed && options.parts ? [...new Set([...this.#owed, ...options.parts])] : null;
      this.#drawSoon();
      return Promise.resolve(this);
    }
  };
}
