import { describe, expect, test } from "vitest";
import { MODIFIER_TARGETS } from "../../../module/rules/terms.ts";
import * as rules from "./rules.ts";
import { bodyOf, CELLS, hit, parse, stateOf, stored, translator } from "./fixtures.ts";

const { describeCell, describeSpan, describeWound } = rules;
const [en, pt] = await Promise.all(["en", "pt-BR"].map(translator));
const texts = ({ title, lines }) => [title, ...lines.map(({ text }) => text)];
const WELL_FORMED = /^[\p{Lu}\d−][^{}]*\S$/u;

describe.each([
  ["en", en],
  ["pt-BR", pt],
])("in %s", (_, t) => {
  test("every cell inflicts plain JSON, and all that follows from it has words", () => {
    for (const cell of CELLS) {
      const said = texts(describeCell(...parse(cell), t));
      for (let seed = 0; seed < 6; seed++) {
        const wounds = hit(cell, { seed, magical: seed === 1, options: { worseOrganOnly: seed === 2 } });
        expect(JSON.parse(JSON.stringify(wounds))).toStrictEqual(wounds);
        const body = bodyOf(wounds, { deathNeedsConfirmation: seed === 3 });
        const { penalties, conditions, cannotAct } = rules.bodyState(body, 0);
        said.push(
          ...wounds.flatMap((wound) => [0, 500].flatMap((now) => texts(describeWound(wound, now, t)))),
          ...rules.changesBetween(body, -1, 1e7).map((change) => rules.describeChange(change, body, t)),
          ...Object.values(penalties).flatMap((parts) => parts.map(({ reason }) => t(`ULTENOR.Reason.${reason}`))),
          ...conditions.map(({ status }) => t(`ULTENOR.Status.${status}`)),
        );
        if (cannotAct) expect(t(`ULTENOR.CannotAct.${cannotAct}`)).toMatch(/\w/);
      }
      for (const text of new Set(said)) expect(text, cell).toMatch(WELL_FORMED);
    }
  });

  test("every other fact has words", () => {
    const facts = [
      ...rules.STATUSES.map((status) => rules.manualCondition({ status, at: 0, end: 30 })),
      ...MODIFIER_TARGETS.map((target) => rules.timedModifier({ target, amount: 1, at: 0 })),
      rules.faintFromPain("wound", 0),
      rules.failedToStand("wound", 0),
    ];
    for (const text of facts.flatMap((fact) => texts(rules.describeCondition(fact, 0, t)))) {
      expect(text).toMatch(WELL_FORMED);
    }
  });
});

test("a wound's lines say which effects still apply", () => {
  expect(describeWound(hit("arm bludgeoning 12")[0], 20, en)).toEqual({
    title: "Ferido: Bludgeoning, left arm",
    lines: [
      { text: "−4 to all rolls", effect: null, active: true, end: null },
      { text: "Fracture of the left arm", effect: 0, active: true, end: null },
      { text: "Knocked out for 1 round", effect: 1, active: false, end: 20 },
      { text: "Fibra 7+ to hold anything with the left hand", effect: 2, active: true, end: null },
      { text: "On the ground", effect: 3, active: true, end: null },
    ],
  });
});

test("a title follows a wound that worsens", () => {
  expect(describeWound(hit("electric 10")[0], 20, en).title).toBe("Muito Ferido: Electricity, whole body");
});

test.each([
  ["arm slashing 13", "Perda da mão esquerda"],
  ["arm slashing 19", "Perda do braço esquerdo"],
  ["leg bludgeoning 11", "Fratura na canela direita"],
  ["head slashing 14", "Sem visão nos olhos (permanente)"],
  ["torso bludgeoning 7", "Fratura nas costelas"],
  ["torso piercing 7", "Empurrão de 2,5 cm para trás"],
  ["impact 7", "Nocaute por 1 rodada"],
  ["impact 16", "Nocaute por 1d6+4 turnos"],
  ["impact 12", "Fratura no braço esquerdo; ou fratura no braço direito"],
  ["head bludgeoning 18", "Morre em 10 rodadas, se não houver cura mágica"],
])("%s reads %s", (cell, line) => expect(texts(describeCell(...parse(cell), pt))).toContain(line));

test("a user's name for a modifier is kept as typed", () => {
  const fact = stored(rules.timedModifier({ target: "taxa", amount: 5, name: "<b>{x}</b>", at: 0, end: 3600 }));
  expect(texts(rules.describeCondition(fact, 0, en))).toEqual(["<b>{x}</b>", "Taxa +5 cm for 1 hour"]);
  expect(stateOf([], 0, { conditions: [fact] }).penalties.taxa[0].name).toBe("<b>{x}</b>");
});

test.each([
  [-5, "0 rodadas"],
  [1, "1 rodada"],
  [300, "30 rodadas"],
  [301, "6 minutos"],
  [3599, "1 hora"],
  [3660, "1 hora e 1 minuto"],
  [86_390, "1 dia"],
  [180_000, "2 dias e 2 horas"],
])("%i seconds are %s", (seconds, text) => expect(describeSpan(seconds, pt)).toBe(text));
