/** A soak that passes shows nothing unless its oracle can fail. Each case here spoils a real card's wound in one way. */
import { describe, expect, test } from "vitest";
import { Oracle } from "../browser/soak/oracle.ts";
import { readSaved } from "../browser/worlds/saved.ts";

/** The saved world, with no wound but that of its first card of this kind, and the writes that brought it. */
function historyOf(kind: string) {
  const world = readSaved("0.1.0.json");
  const card = world.messages.find(({ system }) => system.kind === kind);
  const entry = world.settings
    .filter(({ key }) => key.startsWith("ultenor.ledger"))
    .flatMap(({ value }) => JSON.parse(value).entries)
    .find((each) => each.card === card._id);
  const [scene] = world.scenes;
  const holders = [
    ...world.actors.map((actor) => [`Actor.${actor._id}`, actor]),
    ...scene.tokens.map(({ _id, actorId, delta }) => [`Scene.${scene._id}.Token.${_id}.Actor.${actorId}`, delta]),
  ];
  for (const [, holder] of holders)
    holder.items = holder.items?.filter(({ type, system }) => type === "wound" && system.card === card._id) ?? [];
  const [parentUuid, { items: wounds }] = holders.find(([, { items }]) => items.length > 0);
  const created = [{ action: "create", documentName: "Item", parentUuid, data: [...wounds] }];
  entry.changes = [{ op: "create", uuid: parentUuid, items: wounds.map(({ _id }) => ({ _id })) }];
  const history = { entries: [entry], wounds, created };

  const faults = () => {
    const oracle = new Oracle();
    const page = { _id: "page", key: "ultenor.ledger0", value: JSON.stringify({ entries: history.entries }) };
    oracle.read([
      { action: "create", documentName: "ChatMessage", data: [card] },
      ...created,
      { action: "create", documentName: "Setting", data: [page] },
    ]);
    return oracle.faultsIn(world).join("\n");
  };
  return { ...history, faults };
}

const twin = (wound, system = {}) => ({ ...wound, _id: "twin000000000000", system: { ...wound.system, ...system } });

describe.each(["attack", "volley"])("the wound of a card of the kind %s", (kind) => {
  test("is sound as it was dealt", () => {
    expect(historyOf(kind).faults()).toBe("");
  });

  test.each([
    ["is deleted", ({ wounds }) => wounds.pop(), /is gone, though its card/],
    ["was never made", ({ wounds, created }) => [wounds.pop(), created.pop()], /the world has \[\]/],
    ["has a twin", ({ wounds }) => wounds.push(twin(wounds[0])), /a wound of the card \w+ twice/],
    ["is dealt again later", ({ wounds }) => wounds.push(twin(wounds[0], { at: 999 })), /the world has \[.*, .*\]/],
    ["is written twice", ({ created }) => created.push(created[0]), /was made 2 times/],
    ["has another damage", ({ wounds }) => (wounds[0].system.damage = 1), /the world has \[1 to/],
    ["outlives an undo", ({ entries }) => (entries[0].state = "undone"), /whose card \w+ is undone/],
    ["has no entry", ({ entries }) => entries.pop(), /is not in the ledger/],
    ["has two entries", ({ entries }) => entries.push({ ...entries[0], seq: 999 }), /was settled twice/],
  ])("is a fault if it %s", (_how, spoil, fault) => {
    const history = historyOf(kind);
    spoil(history);
    expect(history.faults()).toMatch(fault);
  });
});

test("an item that the ledger records and the server never got is a fault, though the card tells of no damage", () => {
  const { entries, faults } = historyOf("attack");
  entries[0].changes[0].items.push({ _id: "poison0000000000" });
  expect(faults()).toMatch(/^the attack card \w+ never made \S+\.Item\.poison0000000000$/);
});
