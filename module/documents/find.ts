/** A world document by its uuid, or null once it, its token or its scene is gone. */
export function findDocument(uuid: string): foundry.abstract.Document.Any | null {
  // The typings want a uuid that they can read.
  const found: unknown = uuid && !uuid.startsWith("Compendium.") && fromUuidSync(uuid as never, { strict: false });
  return found instanceof foundry.abstract.Document ? found : null;
}

export function findActor(uuid: string | undefined): Actor.Implementation | null {
  const found: unknown = findDocument(uuid ?? "");
  return found instanceof CONFIG.Actor.documentClass ? found : null;
}

export function findItem(uuid: string): Item.Implementation | null {
  const found: unknown = findDocument(uuid);
  return found instanceof CONFIG.Item.documentClass ? found : null;
}

export function findToken(uuid: string): TokenDocument.Implementation | null {
  const found = findDocument(uuid);
  return found instanceof TokenDocument ? found : null;
}

export const controlledTokens = (): foundry.canvas.placeables.Token.Implementation[] =>
  canvas.ready ? (canvas.tokens?.controlled ?? []) : [];

/** Every actor in play. Those of unlinked tokens are not in `game.actors`. */
export function allActors(): Actor.Implementation[] {
  const unlinked = game.scenes.contents.flatMap((scene) =>
    scene.tokens.contents.flatMap((token) => (!token.actorLink && token.actor ? [token.actor] : [])),
  );
  return [...game.actors.contents, ...unlinked];
}
