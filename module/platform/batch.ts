import { isV14 } from "./generation.ts";

/** Documents that one actor gains, with the ids that they bring, or loses. */
export type ActorWrite = { parent: Actor.Implementation; documentName: "Item" | "ActiveEffect" } & (
  { action: "create"; data: object[] } | { action: "delete"; ids: string[] }
);

/** The typings are v13's, and don't know this function. */
interface Batching {
  modifyBatch(operations: object[]): Promise<unknown>;
}

const isEmpty = (write: ActorWrite): boolean => (write.action === "create" ? write.data : write.ids).length === 0;

async function sendInTurn(writes: readonly ActorWrite[]): Promise<void> {
  for (const write of writes) {
    const { parent, documentName } = write;
    if (write.action === "delete") await parent.deleteEmbeddedDocuments(documentName, write.ids);
    // The typings can't check stored JSON; Foundry validates it.
    else await parent.createEmbeddedDocuments(documentName, write.data as never, { keepId: true });
  }
}

/** v14 takes the writes to any number of actors in one request. v13 needs one for each, so they go side by side. */
async function send(byActor: readonly ActorWrite[][]): Promise<void> {
  if (!isV14() || byActor.length < 2) {
    // If one fails, the rest must still be over before the next job reads the world.
    const results = await Promise.allSettled(byActor.map(sendInTurn));
    for (const result of results) if (result.status === "rejected") throw result.reason;
    return;
  }
  const operations = byActor.flat().map((write) => (write.action === "create" ? { ...write, keepId: true } : write));
  await (foundry.documents as unknown as Batching).modifyBatch(operations);
}

/** An unlinked token's actor inherits what its base actor gains or loses, so it is asked once those are written. */
export async function writeToActors(
  actors: readonly Actor.Implementation[],
  writesFor: (actor: Actor.Implementation) => ActorWrite[],
): Promise<void> {
  for (const ofTokens of [false, true]) {
    const due = [...new Set(actors)].filter((actor) => !!actor.token === ofTokens);
    const byActor = due.map((actor) => writesFor(actor).filter((write) => !isEmpty(write)));
    await send(byActor.filter((writes) => writes.length > 0));
  }
}
