/** Who is near a model, the same on every client, whatever its user can see. */
import { findToken } from "../../documents/find.ts";
import { levelOf } from "../../platform/levels.ts";
import { Refusal } from "../../refusal.ts";
import { reaches } from "../../rules/table/measure.ts";
import { baseOf, basesOn, type Standing } from "./bases.ts";
import { sceneOf } from "./scene.ts";

type TokenDoc = TokenDocument.Implementation;

export interface Neighbour extends Standing {
  actor: Actor.Implementation;
}

/** The token that an intent names, which must be this actor's. */
export function requireOwnToken(actor: Actor.Implementation, uuid: string): TokenDoc {
  const token = findToken(uuid);
  if (token?.actor?.uuid === actor.uuid) return token;
  throw new Refusal("gone.actor");
}

/** The models that aren't dead, on a token's level and within `cm` of its base. Refuses whatever `baseOf` refuses. */
export function neighboursOf(token: TokenDoc, cm: number): Neighbour[] {
  const own = baseOf(token);
  return basesOn(sceneOf(token)).flatMap(({ token: other, base }) => {
    const near = other !== token && levelOf(other) === levelOf(token) && reaches(own, base, cm);
    const actor = near ? other.actor : null;
    return actor?.isUltenor && !actor.model.state.dead ? [{ token: other, base, actor }] : [];
  });
}
