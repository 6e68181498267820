import fc from "fast-check";
import { expect, test } from "vitest";
import { pack, unpack } from "../../module/play/cards/packing.ts";

const part = fc.record(
  { reason: fc.constantFrom("named", "forca"), amount: fc.integer(), name: fc.string(), theirs: fc.boolean() },
  { requiredKeys: ["reason", "amount"] },
);
const input = fc.record({
  toHit: fc.record({ passive: fc.array(part), defence: fc.option(fc.record({ parts: fc.array(part) })) }),
  armour: fc.array(fc.nat()),
});

test("a packed input unpacks to what it was", () => {
  const property = fc.property(input, (value) => {
    expect(unpack(pack(value))).toEqual(value);
  });
  fc.assert(property, { seed: 1 });
});

test("a reason is stored once, however often it is given", () => {
  const wound = { reason: "woundInjuriado", amount: -2 };
  const { reasons } = pack({ attack: [wound, wound], passive: [{ ...wound, amount: -4 }] });
  expect(reasons).toEqual([{ reason: "woundInjuriado" }]);
});
