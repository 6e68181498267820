import { expect, test } from "vitest";
import { firstUnable, mayTryEscape, wakeDue } from "../../../module/rules/holds/course.ts";
import { afterFailedEscape, failedEscapes, holdFacts, linkOf, released } from "../../../module/rules/holds/facts.ts";
import { HOLD_KINDS } from "../../../module/rules/holds/table.ts";
import { effect, manualCondition, needsStabilising } from "../wounds/rules.ts";
import { bodyOf, hit, stateOf, statuses, stored } from "../wounds/fixtures.ts";

const WEEK = 7 * 86400;

const taken = (kind, extra = {}) =>
  holdFacts({ kind, at: 0, holder: "Actor.a", victim: "Actor.b", roll: 8, takeDown: false, timers: null, ...extra });
const choke = (faint, death = null) => taken("strangle", { timers: { faint, death } });
const ended = (fact, at) => fact && { ...fact, effects: released(fact.effects, at) };
const endedAt = ({ victim, suffocation }, at) => ({ victim: ended(victim, at), suffocation: ended(suffocation, at) });

const woundsIn = ({ suffocation }) => (suffocation ? [{ ...suffocation, id: "w", blow: "b" }] : []);
const victimAt = (facts, now, extra = {}) =>
  stateOf(woundsIn(facts), now, { conditions: [stored(facts.victim)], ...extra });
const shown = (facts, now) => statuses(victimAt(facts, now)).sort();

test.each(HOLD_KINDS)("%s names the other model on each side, though nobody keeps a net up", (kind) => {
  const { victim, holder } = taken(kind);
  expect(linkOf(victim)).toMatchObject({ side: "held", kind, other: "Actor.a", effect: { amount: 8 } });
  if (kind === "entangle") expect(holder).toBeNull();
  else expect(linkOf(holder)).toMatchObject({ side: "holding", kind, other: "Actor.b" });
});

test("a status that the GM set by hand is no link", () => {
  expect(linkOf(manualCondition({ status: "held", at: 0 }))).toBeNull();
});

test("Segurar ends by itself after the next round, on both; a pin never does", () => {
  const facts = taken("hold");
  const holder = (now) => statuses(stateOf([], now, { conditions: [stored(facts.holder)] }));
  expect([shown(facts, 10), holder(10), shown(facts, 20), holder(20)]).toEqual([["held"], ["holding"], [], []]);
  expect(shown(taken("pin"), WEEK)).toEqual(["held"]);
});

test("a victim that was taken down is still prone once it is free", () => {
  expect(shown(endedAt(taken("grapple", { takeDown: true }), 0), 0)).toEqual(["prone"]);
});

test("only a choke can be fought in the round in which it began", () => {
  const [pin, strangle] = [taken("pin"), choke(1)].map(({ victim }) => linkOf(victim));
  expect([mayTryEscape(pin, 0), mayTryEscape(pin, 10), mayTryEscape(strangle, 0)]).toEqual([false, true, true]);
});

test("the victim faints when the timer ends, unless the choke ended first, and stays down after it", () => {
  expect(shown(choke(2), 20)).toEqual(["held", "strangled"]);
  expect(shown(choke(2), 30)).toEqual(["held", "prone", "strangled", "unconscious"]);
  expect(shown(endedAt(choke(2), 20), 30)).toEqual([]);
  expect(shown(endedAt(choke(2), 30), 40)).toEqual(["prone", "unconscious"]);
});

test("a test to wake falls due in each round after the faint, and only the latest after a long stretch", () => {
  const { victim } = choke(1);
  expect([10, 20, 30, 45, WEEK].map((now) => wakeDue(victim, now))).toEqual([null, null, 30, 40, WEEK]);
  expect(wakeDue(ended(victim, 10), 30)).toBeNull();
  expect(wakeDue(manualCondition({ status: "unconscious", at: 0 }), 30)).toBeNull();
});

test("the death timer kills unless the choke ends before it, and first aid can't stop it", () => {
  const deadly = choke(6, 1);
  expect(victimAt(deadly, 10)).toMatchObject({ dead: false, dying: { at: 20 }, level: "none" });
  expect(needsStabilising(bodyOf(woundsIn(deadly)), 10)).toBe(false);
  expect(victimAt(deadly, 20).dead).toBe(true);
  expect(victimAt(endedAt(deadly, 10), WEEK)).toMatchObject({ dead: false, dying: null });
  expect(victimAt(endedAt(deadly, 20), 20).dead).toBe(true);
});

test("a death that waits for the GM is called off when the choke ends", () => {
  const hero = { deathNeedsConfirmation: true };
  expect(victimAt(choke(6, 1), 30, hero)).toMatchObject({ dead: false, dying: { awaitingConfirmation: true } });
  expect(victimAt(endedAt(choke(6, 1), 30), 30, hero)).toMatchObject({ dead: false, dying: null });
});

test("each failed escape from a choke counts once, and none from another hold", () => {
  const twice = ({ victim }) => failedEscapes({ effects: afterFailedEscape(afterFailedEscape(victim.effects)) });
  expect([twice(choke(1)), twice(taken("pin"))]).toEqual([2, 0]);
});

test("a spell in which the holder can't act is found inside a longer stretch", () => {
  const stun = { name: "", at: 0, wound: null, effects: [effect("condition", 30, { subject: "dazed", end: 40 })] };
  const body = bodyOf([], { conditions: [stored(stun)] });
  expect([firstUnable(body, 0, WEEK), firstUnable(body, 0, 20), firstUnable(body, 40, WEEK)]).toEqual([30, null, null]);
  expect(firstUnable(bodyOf(hit("torso bludgeoning 12")), 1000, 1000 * WEEK)).toBeNull();
});
