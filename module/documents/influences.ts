/** How rules that keep facts of their own bear on an actor. */
import type { Influence } from "../rules/model/influence.ts";

/** It is asked while the actor is being prepared, so it can't read `actor.model`. */
type Source = (actor: Actor.Implementation, at: number, unseen: ReadonlySet<string>) => Influence[];

/** It gives null for a status that isn't its own. */
type Toggle = (actor: Actor.Implementation, id: string, active: boolean | undefined) => Promise<unknown> | null;

const sources: Source[] = [];
const toggles: Toggle[] = [];

export function addInfluences(source: Source): void {
  sources.push(source);
}

export const influencesOn: Source = (...when) => sources.flatMap((source) => source(...when));

/** What a click in the token HUD does, for a status that only mirrors such facts. */
export function addStatusToggle(toggle: Toggle): void {
  toggles.push(toggle);
}

/** Whether the status was one of those. */
export async function toggledElsewhere(...click: Parameters<Toggle>): Promise<boolean> {
  const pending = toggles.flatMap((toggle) => toggle(...click) ?? []);
  await Promise.all(pending);
  return pending.length > 0;
}
