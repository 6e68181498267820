import type { ForecastFighter, ForecastRequest } from "../../module/rules/public/forecast.ts";

const attributes = (agilidade: number, forca: number) => ({ agilidade, forca, intelecto: 5, porte: 5, percepcao: 5 });
const mail = { torso: 4, head: 3, leftArm: 2, rightArm: 2, leftLeg: 2, rightLeg: 2 };

const soldier: ForecastFighter = {
  attributes: attributes(6, 6),
  rd: mail,
  rank: 3,
  weapon: { damage: 6, type: "slashing", potencia: 1 },
  defence: { rank: 3, shield: 2 },
};
const archer: ForecastFighter = {
  attributes: attributes(7, 4),
  rank: 2,
  weapon: { damage: 6, type: "piercing", hands: 2, ranged: true },
  defence: { rank: 1 },
};
const brute: ForecastFighter = {
  attributes: attributes(5, 7),
  rd: { torso: 3 },
  rank: 2,
  weapon: { damage: 7, type: "bludgeoning", hands: 2 },
  defence: { rank: 2 },
};

/** Three against three, armoured and rolling defences, with every located damage type. */
export const SKIRMISH: ForecastRequest["sides"] = [
  [{ ...soldier, count: 2 }, archer],
  [{ ...brute, count: 2 }, soldier],
];
