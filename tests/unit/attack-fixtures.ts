import { UNARMED, UNTRAINED } from "../../module/rules/attack/arms.ts";
import { engage, strike } from "../../module/rules/attack/blow.ts";
import { replay } from "../../module/rules/dice/tape.ts";
import { LOCATIONS } from "../../module/rules/terms.ts";
import { DEFAULT_WOUND_OPTIONS, manualCondition } from "./wounds/rules.ts";
import { stateOf, stored } from "./wounds/fixtures.ts";

export const everywhere = (value) => Object.fromEntries(LOCATIONS.map((location) => [location, value]));

/** A `Fighter` of the public API. */
export const fighter = (agilidade = 6, forca = 5, extra = {}) => ({
  attributes: { agilidade, forca, intelecto: 5, porte: 5, percepcao: 5 },
  ...extra,
});

/** An `Attack` of the public API that needs 6 and deals 7. */
export const plainAttack = (extra = {}) => ({
  attacker: fighter(),
  target: fighter(),
  weapon: { damage: 2, type: "slashing" },
  ...extra,
});

export const piece = (rd, { durability = 10, magical = false } = {}) => ({
  ...{ id: `rd${rd}`, name: `RD ${rd}`, magical, block: 0 },
  locations: everywhere({ rd, durability }),
});

/** A `Model`, with Agilidade 6 and Força 5. */
export const model = (extra = {}) => ({
  stats: { ...fighter().attributes, vigor: 3, reflexos: 3, coragem: 3, fibra: 3, taxa: 15, vision: 60 },
  ...{ size: "medio", modifiers: [], armour: [], state: stateOf([]) },
  ...extra,
});

export const under = (status) => stateOf([], 0, { conditions: [stored(manualCondition({ status, at: 0 }))] });

export const sword = (extra = {}) => ({ ...UNARMED, weapon: { name: "Sword" }, damage: 6, type: "slashing", ...extra });

export const guard = (extra = {}) => ({
  ...{ skill: UNTRAINED, policy: "always", keepBetter: false, withSize: false, parts: [] },
  ...extra,
});

export const blow = (extra = {}) => ({
  ...engage({ attacker: model(), target: model(), arms: UNARMED, skill: UNTRAINED, guard: null, ...extra }),
  victim: { at: 0, primaryHand: "right", options: DEFAULT_WOUND_OPTIONS },
});

/** What a rule comes to on exactly this tape. */
export function played(rule, tape) {
  const step = replay(rule, tape);
  if (!step.done) throw new Error(`The rule still asks for ${step.request.purpose}.`);
  return step.value;
}

export const struck = (extra, tape) => played(strike(blow(extra)), tape);
