/** Checks for the public API. Each error names the argument and shows what was passed. */

/** No figure in the game comes near this, so anything beyond it is a slip. */
export const LARGEST_FIGURE = 9999;

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function reject(name: string, expected: string, value: unknown): never {
  throw new RangeError(`${name} must be ${expected}, but it is ${show(value)}.`);
}

export function wholeNumber(name: string, value: unknown, min = -LARGEST_FIGURE, max = LARGEST_FIGURE): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  return reject(name, `a whole number from ${min} to ${max}`, value);
}

export function oneOf<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  return choices.find((choice) => choice === value) ?? reject(name, `one of ${choices.join(", ")}`, value);
}

export function record(name: string, value: unknown): Record<string, unknown> {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as Record<string, unknown>;
  return reject(name, "an object", value);
}
