/**
 * An actor's tokens on the scene in view or, if it has none there, on the active one. Foundry's `getActiveTokens` finds
 * none for a user who is looking elsewhere, or has no canvas.
 */
export function tokensInPlay(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.token) return [actor.token];
  const linked = [canvas.scene, game.scenes.active].map(
    (scene) => scene?.tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id) ?? [],
  );
  return linked.find((tokens) => tokens.length > 0) ?? [];
}
