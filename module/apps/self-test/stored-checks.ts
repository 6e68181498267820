/** The checks that write, and only ever to the temporary documents. */
import { statusEffectId } from "../../documents/statuses.ts";
import { regionExtras } from "../../platform/areas.ts";
import { inverseOf, makeChanges } from "../../play/commit/changes.ts";
import { createConditions, createWounds } from "../../play/procedures/facts.ts";
import { isOnMap } from "../../play/table/scene.ts";
import { wallsOf } from "../../play/table/walls.ts";
import { manualCondition } from "../../rules/wounds/conditions.ts";
import { must, same } from "./expect.ts";
import { rollBlow } from "./local-checks.ts";
import type { Scratch } from "./scratch.ts";

export async function actor(scratch: Scratch): Promise<void> {
  const made = await scratch.actor();
  same("Items prepared", made.items.filter((item) => !!item.label.name).length, made.toObject().items.length);
  same("The state", [made.model.state.level, made.model.state.cannotAct], ["none", null]);
}

/** The active GM's client, which may be another's, writes the icon once it hears of the fact. */
async function iconComes(bearer: Actor.Implementation, shown: boolean, signal: AbortSignal): Promise<void> {
  while (bearer.token?.actor?.effects.has(statusEffectId("prone")) !== shown) {
    if (signal.aborted) throw new Error(`The token's icon did not ${shown ? "appear" : "go"}.`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

export async function wound(scratch: Scratch, signal: AbortSignal): Promise<void> {
  const target = must("a token", (await scratch.tokenActors())[0]);
  const { moment, outcome } = await rollBlow(target);
  // With no effects, there is nothing for the clock to play, should it move meanwhile.
  const wounds = outcome.wounds.slice(0, 1).map((one) => ({ ...one, effects: [] }));
  const changes = [
    ...createWounds({ id: "", moment }, target, wounds),
    ...createConditions("", target, [manualCondition({ status: "prone", at: moment.at, end: null })]),
  ];
  await makeChanges(changes);
  const counts = [...(await scratch.tokenActors()), await scratch.actor()].map(({ body }) => body.wounds.length);
  same("Wounds on the token, its twin and their actor", counts, [1, 0, 0]);
  await iconComes(target, true, signal);
  await makeChanges(inverseOf(changes));
  await iconComes(target, false, signal);
}

export async function batch(scratch: Scratch): Promise<void> {
  const item = { _id: "selfTestGear0000", name: "Rope", type: "gear" };
  const changes = (await scratch.tokenActors()).map(({ uuid }) => ({ op: "create" as const, uuid, items: [item] }));
  const have = async () => (await scratch.tokenActors()).map(({ items }) => items.has(item._id));
  await makeChanges(changes);
  same("Actors with the new item", await have(), [true, true]);
  await makeChanges(inverseOf(changes));
  same("Actors with the deleted item", await have(), [false, false]);
}

export async function walls(scratch: Scratch): Promise<void> {
  const scene = await scratch.scene();
  const [west, east] = [
    { x: 5, y: 5 },
    { x: 30, y: 5 },
  ];
  same("On the map", [isOnMap(scene, west), isOnMap(scene, east)], [true, false]);
  const blocks = () => wallsOf(must("a token", scene.tokens.contents[0]), "sight").blocks(west, east);
  const before = blocks();
  const [wall] = await scene.createEmbeddedDocuments("Wall", [{ c: [500, 0, 500, 1000] }]);
  const built = blocks();
  await wall?.delete();
  same("Sight blocked before, with and after a wall", [before, built, blocks()], [false, true, false]);
}

export async function region(scratch: Scratch): Promise<void> {
  const scene = await scratch.scene();
  const [points, visibility] = [[0, 0, 200, 0, 0, 200], CONST.REGION_VISIBILITY.ALWAYS];
  const data = { name: "Area", shapes: [{ type: "polygon", points }], visibility, ...regionExtras(null, game.user.id) };
  // The typings know none of v14's fields.
  await scene.createEmbeddedDocuments("Region", [data as never]);
  const stored = must("the Region", scene.regions.contents[0]).toObject();
  same("The Region", foundry.utils.getProperty(stored, "shapes.0.points"), points);
}
