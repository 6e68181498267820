import { severity } from "../wounds/levels.ts";
import type { Effect } from "../wounds/facts.ts";
import type { Contender } from "./contender.ts";

/** From the worst. A fighter meets only the first that fits. */
export const FATES = ["dead", "dying", "maimed", "wounded"] as const;
export type Fate = (typeof FATES)[number];

/** A scar that costs nothing doesn't maim. */
const maims = ({ lasts, kind, subject }: Effect): boolean =>
  lasts === "permanent" && kind !== "note" && subject !== "scar";

/** How it leaves the fight. The wounds that it came with count only toward its death. */
export function fateOf({ state, body, entrant }: Contender): Fate | null {
  if (state.dead) return "dead";
  if (state.dying) return "dying";
  const taken = body.wounds.filter(({ id }) => !entrant.body.wounds.some((old) => old.id === id));
  if (taken.some(({ effects }) => effects.some(maims))) return "maimed";
  return taken.some(({ id }) => severity(state.wounds[id]?.level ?? "none") >= severity("injuriado"))
    ? "wounded"
    : null;
}
