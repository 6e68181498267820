/** The rules of wounds, gathered for the tests. */
export * from "../../../module/rules/wounds/body-state.ts";
export { type Change, changesBetween } from "../../../module/rules/wounds/changes.ts";
export { type CheckOutcome, checkOutcome, type DueCheck, dueChecks } from "../../../module/rules/wounds/checks.ts";
export * from "../../../module/rules/wounds/conditions.ts";
export { bodyState } from "../../../module/rules/wounds/derive.ts";
export * from "../../../module/rules/wounds/describe.ts";
export * from "../../../module/rules/wounds/facts.ts";
export * from "../../../module/rules/wounds/inflict.ts";
export { describeSpan, type Translate } from "../../../module/rules/wounds/phrases.ts";
export * from "../../../module/rules/wounds/stamps.ts";
export { LAST_ROW, sideOf, type WoundEntry, woundEntry } from "../../../module/rules/wounds/table.ts";
export { endAfter } from "../../../module/rules/wounds/time.ts";
