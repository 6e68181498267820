import { exists, writeToSurvivors } from "../documents/survivors.ts";
import { isV14 } from "./generation.ts";

/** Documents that one actor gains, with the ids that they bring, or loses. */
export type ActorWrite = { parent: Actor.Implementation; documentName: "Item" | "ActiveEffect" } & (
  { action: "create"; data: object[] } | { action: "delete"; ids: string[] }
);

interface Batching {
  modifyBatch(operations: object[]): Promise<unknown>;
}

const isEmpty = (write: ActorWrite): boolean => (write.action === "create" ? write.data : write.ids).length === 0;

/** The documents that must still be there when a write arrives. */
function needs(write: ActorWrite): { uuid: string }[] {
  const { parent, documentName } = write;
  const ids = write.action === "delete" ? write.ids : [];
  return [parent, ...ids.map((id) => ({ uuid: `${parent.uuid}.${documentName}.${id}` }))];
}

async function sendInTurn(writes: readonly ActorWrite[]): Promise<void> {
  for (const write of writes) {
    const { parent, documentName } = write;
    if (write.action === "delete") await parent.deleteEmbeddedDocuments(documentName, write.ids);
    // The typings can't check stored JSON; Foundry validates it.
    else await parent.createEmbeddedDocuments(documentName, write.data as never, { keepId: true });
  }
}

async function sendSideBySide(byActor: readonly ActorWrite[][]): Promise<void> {
  // If one fails, the rest must still be over before the next job reads the world.
  const results = await Promise.allSettled(byActor.map(sendInTurn));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

async function sendAsOne(writes: readonly ActorWrite[]): Promise<void> {
  const operations = writes.map((write) => (write.action === "create" ? { ...write, keepId: true } : write));
  // The typings are v13's, and lack this function.
  await (foundry.documents as unknown as Batching).modifyBatch(operations);
}

/**
 * v14 takes the writes to any number of actors in one request. v13's largest batch is one actor's items or effects.
 * `writesFor` gives what is still to do, and is asked again after a batch, which can fail without rejecting, and
 * after a write that crossed a deletion. Actors that have been deleted are left out.
 */
export async function writeToActors(
  actors: readonly Actor.Implementation[],
  writesFor: (actor: Actor.Implementation) => ActorWrite[],
): Promise<void> {
  // An unlinked token's actor inherits what its base actor gains or loses, so it is asked once those are written.
  for (const ofTokens of [false, true]) {
    const asked = [...new Set(actors)].filter((actor) => !!actor.token === ofTokens);
    const due = () =>
      asked
        .map((actor) => writesFor(actor).filter((write) => !isEmpty(write) && exists(actor)))
        .filter(({ length }) => length > 0);
    await writeToSurvivors(due().flat().flatMap(needs), async () => {
      let byActor = due();
      if (isV14() && byActor.length > 1) {
        await sendAsOne(byActor.flat());
        byActor = due();
      }
      await sendSideBySide(byActor);
    });
  }
}
