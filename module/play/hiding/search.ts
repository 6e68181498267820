/** A search takes no target, since the searcher doesn't know who is there. */
import { search as searchRule, type Search, type Searched } from "../../rules/hiding/search.ts";
import { distance } from "../../rules/model/figures.ts";
import { difficulties } from "../../settings.ts";
import { type Procedure, required } from "../cards/procedure.ts";
import type { Change } from "../commit/changes.ts";
import { runningStatus, stopStatus } from "../fight/statuses.ts";
import { type Moment, requireAction } from "../moment.ts";
import { skillOrStat } from "../procedures/skill-or-stat.ts";
import { rollerOf } from "../procedures/test.ts";
import { neighboursOf, requireOwnToken } from "../table/neighbours.ts";
import { isToScale, sceneOf } from "../table/scene.ts";

type TokenDoc = TokenDocument.Implementation;

export interface SearchInput extends Search {
  /** `token` is an id on the searcher's scene. */
  hiders: { token: string; roll: number }[];
}

/** House default: all within the range of vision who aren't on the searcher's side; off a table, the whole scene. */
function hidersNear(searcher: TokenDoc, range: number, moment: Moment): SearchInput["hiders"] {
  const scene = sceneOf(searcher);
  const near = isToScale(scene) ? neighboursOf(searcher, range).map(({ token }) => token) : scene.tokens.contents;
  return near
    .filter((token) => token !== searcher && token.disposition * searcher.disposition <= 0)
    .flatMap(({ id, actor }) => {
      const rolls = actor?.isUltenor ? runningStatus(actor, "hiding", moment).map(({ effect }) => effect.amount) : [];
      // A status that the GM set by hand has no roll.
      return id && rolls.length > 0 ? [{ token: id, roll: Math.max(...rolls) || difficulties().moderado }] : [];
    })
    .sort((a, b) => (a.token < b.token ? -1 : 1));
}

/** A token that the GM had hidden as well comes into view. */
function expose({ actor, uuid, hidden }: TokenDoc, moment: Moment): Change[] {
  const shown: Change[] = hidden ? [{ op: "set", uuid, fields: [{ path: "hidden", from: true, to: false }] }] : [];
  return actor ? [...stopStatus(actor, "hiding", moment), ...shown] : [];
}

export const search: Procedure<{ token: string }, SearchInput, Searched> = {
  kind: "search",

  prepare(cast, intent, moment) {
    const actor = required(cast, "actor");
    const roller = rollerOf(actor, skillOrStat(actor, "observar", "percepcao"), moment, requireAction(actor, moment));
    const range = distance(actor.modelAt(moment), "vision").total;
    return { roller, hiders: hidersNear(requireOwnToken(actor, intent.token), range, moment) };
  },

  rule: searchRule,
  rolls: ({ roll }) => [roll],
  brief: ({ roll }) => ({ total: roll.total }),

  plan(played) {
    const { intent, input, outcome, moment } = played;
    const actor = required(played, "actor");
    const { tokens } = sceneOf(requireOwnToken(actor, intent.token));
    const found = input.hiders.flatMap(({ token }, index) => (outcome.found[index] ? (tokens.get(token) ?? []) : []));
    return { actions: [actor], changes: found.flatMap((token) => expose(token, moment)) };
  },
};
