/** Who this user has selected or targeted on the canvas. */
import { controlledTokens } from "../documents/find.ts";
import { Refusal } from "../refusal.ts";

type TokenDoc = TokenDocument.Implementation;

const actorsOf = (tokens: Iterable<{ actor: Actor.Implementation | null }>): Actor.Implementation[] => [
  ...new Set([...tokens].flatMap(({ actor }) => (actor?.isUltenor ? [actor] : []))),
];

const placeables = () => (canvas.ready ? (canvas.tokens?.placeables ?? []) : []);

/** Everyone that this user can see, on the canvas or in the list of actors. */
export const reachableActors = (): Actor.Implementation[] =>
  actorsOf([
    ...placeables().filter((token) => token.visible),
    ...game.actors.filter((actor) => actor.testUserPermission(game.user, "LIMITED")).map((actor) => ({ actor })),
  ]);

export const selectedTokens = (): TokenDoc[] => controlledTokens().map(({ document }) => document);

export const selectedActors = (): Actor.Implementation[] => actorsOf(controlledTokens());

export const targetedActors = (): Actor.Implementation[] => actorsOf(game.user.targets);

/** For the GM's tools: the selected tokens, or failing those, the targets. */
export function chosenActors(): Actor.Implementation[] {
  const actors = selectedActors().length > 0 ? selectedActors() : targetedActors();
  if (actors.length === 0) throw new Refusal("nobodyChosen");
  return actors;
}

export interface Target {
  token: TokenDoc;
  actor: Actor.Implementation;
}

/** In the order in which they were targeted. */
export const allTargets = (): Target[] =>
  [...game.user.targets].map(({ document, actor }) => {
    if (!actor) throw new Refusal("targetWithoutActor");
    return { token: document, actor };
  });

export function singleTarget(): Target {
  const [target, ...others] = allTargets();
  if (!target) throw new Refusal("noTarget");
  if (others.length > 0) throw new Refusal("manyTargets", { count: others.length + 1 });
  return target;
}

/** The token that stands for an actor on the viewed scene: the selected one, where it has several. */
export function tokenOf(actor: Actor.Implementation): TokenDoc | undefined {
  return [...controlledTokens(), ...placeables()].find((token) => token.actor?.uuid === actor.uuid)?.document;
}
