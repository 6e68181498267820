/** The clock stands still once a combat is gone, so what lasts a round, or until a model moves, is ended with it. */
import { allActors } from "../../documents/find.ts";
import { audienceOf } from "../../platform/visibility.ts";
import type { Status } from "../../rules/wounds/facts.ts";
import { post } from "../cards/post.ts";
import { noDice, type Procedure } from "../cards/procedure.ts";
import { isHidden } from "../clock/news.ts";
import { hasStatus, stopStatus } from "../fight/statuses.ts";
import type { Moment } from "../moment.ts";
import { fighters } from "./group.ts";

/** Holds, hiding and spells go on without a combat. */
const PASSING: readonly Status[] = [
  "surprised",
  "stance",
  "obstacle",
  "aiming",
  "readied",
  "quickDraw",
  "routed",
  "virtue",
  "helped",
];

/** Far shorter than a uuid, so that a large fight fits on one card. */
const shortId = (actor: Actor.Implementation): string => actor.token?.id ?? actor.id ?? "";

const lingering = (actor: Actor.Implementation, moment?: Moment): Status[] =>
  PASSING.filter((status) => hasStatus(actor, status, moment));

/** Those with these ids that are in no other combat. */
function released(ids: readonly string[]): Actor.Implementation[] {
  const fighting = new Set(game.combats.contents.flatMap(({ turns }) => turns.map(({ actor }) => actor?.uuid)));
  return allActors().filter((actor) => actor.isUltenor && ids.includes(shortId(actor)) && !fighting.has(actor.uuid));
}

export const fightOver: Procedure<{ ids: string[] }, { statuses: Status[] }, null> = {
  kind: "fightOver",
  gmOnly: true,
  rule: noDice,
  prepare(_cast, { ids }, moment) {
    const seen = released(ids).filter((actor) => !isHidden(actor));
    return { statuses: [...new Set(seen.flatMap((actor) => lingering(actor, moment)))] };
  },
  plan: ({ intent, moment }) => ({
    changes: released(intent.ids).flatMap((actor) =>
      lingering(actor, moment).flatMap((status) => stopStatus(actor, status, moment)),
    ),
  }),
};

/** Runs in the commit queue, and posts nothing when nothing lingers. */
export async function closeFight(combat: Combat.Implementation): Promise<void> {
  const ids = fighters(combat.combatants.contents).map(({ actor }) => shortId(actor));
  const actors = released(ids).filter((actor) => lingering(actor).length > 0);
  if (actors.length === 0) return;
  const audience = audienceOf(actors.every(isHidden));
  await post(fightOver, {}, { ids: actors.map(shortId) }, { audience, unattended: true });
}
