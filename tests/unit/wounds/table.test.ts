import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ATTRIBUTES, DAMAGE_TYPES, LOCATIONS } from "../../../module/rules/terms.ts";
import { woundEntry } from "./rules.ts";
import { cellAt } from "../../../module/rules/wounds/table.ts";
import { CELLS, parse } from "./fixtures.ts";

const flatten = (entries) => entries.flatMap((entry) => (entry.options ? flatten(entry.options.flat()) : entry));
const cellOf = (name) => cellAt(...parse(name));
const having = (matches) => CELLS.filter((name) => flatten(cellOf(name).entries).some(matches));

describe("how many cells use each effect", () => {
  test("340 cells: 19 harmless, 321 with a level, 12 with an organ", () => {
    const cells = CELLS.map(cellOf);
    expect(cells).toHaveLength(340);
    expect(cells.filter(({ level, entries }) => level === "none" && entries.length === 0)).toHaveLength(19);
    expect(cells.filter(({ level }) => level !== "none")).toHaveLength(321);
    expect(cells.filter(({ organ }) => organ)).toHaveLength(12);
  });

  test.each(
    Object.entries({
      condition: 147,
      "condition knockedOut": 109,
      "condition dazed": 25,
      "condition prone": 13,
      "condition unconscious": 10,
      "condition coma": 6,
      "condition paralysed": 3,
      "condition stunned": 2,
      injury: 111,
      "injury fracture": 48,
      "injury scar": 39,
      "injury bleeding": 18,
      "injury severed": 14,
      "modifier taxa": 2,
      difficulty: 6,
      disable: 49,
      countdown: 26,
      "countdown morte": 22,
      "countdown incapacitado": 4,
      drop: 14,
      ongoing: 10,
      check: 6,
      lodged: 4,
      push: 3,
      fatigue: 1,
    }),
  )("%s: %i", (name, count) => {
    const [kind, subject] = name.split(" ");
    expect(having((spec) => spec.kind === kind && (!subject || spec.subject === subject))).toHaveLength(count);
  });

  test("modifiers and lengths", () => {
    expect({
      attributes: having(({ kind, subject }) => kind === "modifier" && ATTRIBUTES.includes(subject)).length,
      modifiers: having(({ kind }) => kind === "modifier" || kind === "difficulty").length,
      fixed: having(({ span }) => span?.unit === "round" && span.dice === 0 && span.plus > 0).length,
      rolled: having(({ span }) => span?.unit === "round" && span.dice > 0).length,
      turnos: having(({ span }) => span?.unit === "turno").length,
      days: having(({ span }) => span?.unit === "day").length,
    }).toEqual({ attributes: 56, modifiers: 64, fixed: 15, rolled: 122, turnos: 7, days: 4 });
  });

  test("only a lung uses a d2, and only three cells need magic", () => {
    expect(having(({ span }) => span?.sides === 2)).toEqual(["torso piercing 19"]);
    expect(having(({ lasts }) => lasts === "magicOnly")).toEqual(["head bludgeoning 18", "impact 18", "impact 19"]);
  });
});

describe("woundEntry", () => {
  test("gives the level and the attribute losses", () => {
    expect(woundEntry("slashing", "torso", 15)).toEqual({
      level: "duplamenteFerido",
      attributes: { forca: -3, agilidade: -3 },
    });
    expect(woundEntry("electric", null, 12).attributes).toEqual(Object.fromEntries(ATTRIBUTES.map((id) => [id, -4])));
    expect(woundEntry("acid", "head", 11)).toEqual({ level: "ferido", attributes: {} });
  });

  test("any damage reads a row that exists", () => {
    const blows = [fc.constantFrom(...DAMAGE_TYPES), fc.constantFrom(...LOCATIONS)];
    const damages = fc.oneof(fc.integer({ min: -5, max: 30 }), fc.maxSafeInteger());
    fc.assert(
      fc.property(...blows, damages, (type, location, damage) => {
        if (damage <= 0) expect(woundEntry(type, location, damage)).toEqual({ level: "none", attributes: {} });
        else if (damage >= 20) expect(woundEntry(type, location, damage).level).toBe("morte");
        else if (damage > 2) expect(woundEntry(type, location, damage).level).not.toBe("none");
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  test("every row is reachable, and both sides share theirs", () => {
    expect(new Set(CELLS.map(cellOf).filter(({ level }) => level !== "none")).size).toBe(321);
    expect(cellAt("piercing", "leftArm", 9)).toBe(cellAt("piercing", "rightArm", 9));
    expect(cellAt("piercing", "leftLeg", 9)).toBe(cellAt("piercing", "rightLeg", 9));
  });

  test.each([
    [["sonic", "head", 3], /^type /],
    [["slashing", "tail", 3], /^location /],
    [["slashing", null, 3], /^location /],
    [["fire", null, 2.5], /^damage /],
    [["fire", null, NaN], /^damage /],
    [["fire", null, "3"], /^damage /],
  ])("refuses %j", (args, message) => expect(() => woundEntry(...args)).toThrow(message));
});
