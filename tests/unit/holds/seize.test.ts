import { expect, test } from "vitest";
import { replay } from "../../../module/rules/dice/tape.ts";
import { holdChance, seize } from "../../../module/rules/holds/seize.ts";
import { walk } from "../../../module/rules/odds/walk.ts";
import { blow, guard, played } from "../attack-fixtures.ts";

const part = (reason, amount) => [{ reason, amount }];

/** Agilidade 6 against 6, so an undefended attack needs 6. */
const pin = (extra = {}) => ({ toHit: blow(extra).toHit });
const grapple = (reflexos = 3) => ({ ...pin(), reflexes: part("reflexos", reflexos) });
const strangle = (forca = 5, vigor = 3) => ({
  ...pin(),
  choke: { roller: { rank: 0, parts: part("forca", forca) }, difficulty: part("vigor", vigor) },
});

test("a pin is a normal attack that rolls no location", () => {
  expect(played(seize(pin()), [3, 3])).toMatchObject({ held: true, attack: { needed: { total: 6 } }, timers: null });
  expect(played(seize(pin()), [3, 2]).held).toBe(false);
});

test("the target is asked whether it rolls a defence, which replaces its Agilidade", () => {
  const asked = pin({ guard: guard({ policy: "ask" }) });
  expect(replay(seize(asked), [])).toMatchObject({ request: { purpose: "defend", by: "target" } });
  expect(played(seize(asked), [1, 5, 4, 4, 4])).toMatchObject({ held: false, attack: { needed: { total: 9 } } });
});

test("a grapple's difficulty is the best two of three dice, plus Reflexos", () => {
  const { reflex, attack, held } = played(seize(grapple()), [4, 1, 3, 5, 5]);
  expect(reflex).toEqual({ faces: [4, 1, 3], dropped: 1, total: 7 });
  expect([attack.needed.total, held]).toEqual([10, true]);
  expect(played(seize(grapple()), [4, 1, 3, 5, 4]).held).toBe(false);
});

test.each([
  ["a miss rolls no Força", [1, 2], false, null],
  ["a failed Força roll leaves no hold", [3, 3, 1, 2], false, null],
  ["short of double, only the faint timer starts", [3, 3, 3, 4, 5], true, { faint: 5, death: null }],
  ["exactly double starts the death timer too", [3, 3, 4, 4, 2, 6], true, { faint: 2, death: 3 }],
])("a choke that needs 4: %s", (_name, tape, held, timers) => {
  expect(played(seize(strangle()), tape)).toMatchObject({ held, timers });
});

test("a number needed below 2 counts as 2 when it is doubled", () => {
  expect(played(seize(strangle(12, 3)), [3, 3, 1, 2, 1]).timers.death).toBeNull();
  expect(played(seize(strangle(12, 3)), [3, 3, 2, 2, 1, 1]).timers.death).toBe(1);
});

test("a failed grip loses the attempt before any defence", () => {
  const grip = { roller: { rank: 0, parts: [] }, difficulty: part("injury", 1) };
  expect(played(seize({ ...grapple(), grip }), [3, 3])).toMatchObject({ attack: null, reflex: null, held: false });
});

test.each([
  ["a pin", pin()],
  ["a defended pin", pin({ guard: guard() })],
  ["a grapple", grapple(1)],
  ["a choke", strangle()],
  ["a weak grip", { ...pin(), grip: { roller: { rank: 0, parts: [] }, difficulty: part("injury", 1) } }],
])("the odds of %s are those of all its dice", (_name, seizure) => {
  let held = 0;
  walk(
    () => seize(seizure),
    (result, chance) => (held += result.held ? chance : 0),
    ({ purpose }) => (purpose === "faint" || purpose === "suffocation" ? [1] : undefined),
  );
  expect(held).toBeGreaterThan(0.1);
  expect(holdChance(seizure)).toBeCloseTo(held, 12);
});

test("a choke's odds are its two rolls' together", () => {
  expect(holdChance(strangle())).toBeCloseTo((26 / 36) * (33 / 36), 12);
});
