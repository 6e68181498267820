/**
 * Most of a rule's input is lists of parts, in which the same few reasons and names come up again and again. A card
 * stores each of those once, and each list as numbers.
 */
import { canonical } from "../../json.ts";
import type { Part } from "../../rules/parts.ts";

export interface Packed {
  input: object;
  /** Parts without their amounts. */
  reasons: object[];
}

/** In place of a list of parts: for each, its reason's index and its amount. */
interface PackedParts {
  packed: [number, number][];
}

const has = (node: unknown, key: string): node is object => typeof node === "object" && node !== null && key in node;

const areParts = (node: unknown): node is Part[] =>
  Array.isArray(node) && node.length > 0 && node.every((part) => has(part, "reason") && has(part, "amount"));

const arePacked = (node: unknown): node is PackedParts => has(node, "packed");

export function pack(input: object): Packed {
  const reasons: string[] = [];
  const pairOf = ({ amount, ...rest }: Part): [number, number] => {
    const reason = canonical(rest);
    return [reasons.includes(reason) ? reasons.indexOf(reason) : reasons.push(reason) - 1, amount];
  };
  const json = JSON.stringify(input, (_key, node: unknown) => (areParts(node) ? { packed: node.map(pairOf) } : node));
  return { input: JSON.parse(json) as object, reasons: reasons.map((reason) => JSON.parse(reason) as object) };
}

export const unpack = ({ input, reasons }: Packed): unknown =>
  JSON.parse(JSON.stringify(input), (_key, node: unknown) =>
    arePacked(node) ? node.packed.map(([index, amount]) => ({ ...reasons[index], amount })) : node,
  );
