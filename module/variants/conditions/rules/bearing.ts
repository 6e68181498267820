/** The interpreter of what conditions do while they hold: to a model's figures, its actions, and a blow. */
import type { Engagement } from "../../../rules/attack/blow.ts";
import type { Gate } from "../../../rules/attack/gates.ts";
import type { Influence } from "../../../rules/model/influence.ts";
import { type Label, type Part, significant } from "../../../rules/parts.ts";
import type { Side } from "../../../rules/terms.ts";
import { NOT_RED, type Sense } from "./entry.ts";
import { type Active, labelOf, useOf } from "./sufferer.ts";
import { type Kind, rowOf } from "./table.ts";

/** `taxa` is as typed on the sheet. */
export function influenceOf({ fact, label, effects }: Active, own: { resistance: number; taxa: number }): Influence {
  const { modifiers, cannotAct, helpless, intangible, defence, limb, rooted } = effects;
  const use = useOf(fact);
  return {
    ...{ label, cannotAct, helpless, intangible, defenceless: !!defence },
    modifiers: { ...modifiers, ...(limb === "halved" && use === "walk" && { taxa: -own.taxa / 2 }) },
    loses: rooted ? ["walk"] : limb === "useless" && use ? [use] : [],
    ...(defence === "resistance" && { passive: [{ reason: "resistance", amount: own.resistance }] }),
  };
}

/** The condition that keeps a model from an action with this purpose, if one does. */
export const barredBy = (actives: readonly Active[], purpose: string): Active | undefined =>
  actives.find(({ effects: { only, never } }) => never === purpose || (only && !only.includes(purpose)));

/** The fracture that a use of these limbs strains, if any. */
export const strainedBy = (actives: readonly Active[], uses: readonly (Side | "walk")[]): Active | undefined =>
  actives.find(({ fact, effects }) => effects.limb === "halved" && uses.some((use) => use === useOf(fact)));

/** The conditions that the table gives for one blow. */
export const TABLE_KINDS = ["flanking", "height"] as const satisfies Kind[];

export interface Meeting {
  attacker: readonly Active[];
  target: readonly Active[];
  /** The attacker's. */
  senses: Record<Sense, boolean>;
  melee: boolean;
  /** Those of `TABLE_KINDS` that the table gave. */
  marks: readonly string[];
  /** The hands that strike, and the damage that they would deal. */
  hands: readonly Side[];
  damage: number;
}

const named = (label: Label, amount: number): Part[] => significant({ reason: "named", ...label, amount });

/** How much harder a target is to hit, for an attacker with these senses. */
export const camouflage = (target: readonly Active[], senses: Meeting["senses"]): Part[] =>
  target.flatMap(({ label, effects: { seenBy } }) =>
    !seenBy || seenBy.some((sense) => senses[sense]) ? [] : named(label, senses.seeker ? 1 : 2),
  );

/** The dice that an attack of any kind must pass. */
export function gatesOf({ attacker, target, melee }: Pick<Meeting, "attacker" | "target" | "melee">): Gate[] {
  const cover = target.find(({ effects: { cover } }) => cover === "partial" || (cover === "ranged" && !melee));
  return [
    ...attacker.flatMap(({ label, effects: { attackDie } }) => (attackDie ? [{ ...label, needs: attackDie }] : [])),
    ...(cover ? [{ ...cover.label, needs: NOT_RED }] : []),
  ];
}

/** No face of a d6 reaches it. */
const NEVER = 7;

/** A template singles nobody out, so total cover can't refuse it, and stops its damage instead. */
export function coverFromTemplate(target: readonly Active[]): Gate[] {
  const total = shelterFrom(target, true);
  return total ? [{ ...total.label, needs: NEVER }] : gatesOf({ attacker: [], target, melee: false });
}

export function bearingOn(meeting: Meeting): Required<NonNullable<Engagement["extra"]>> {
  const { attacker, target, senses, marks, hands, damage } = meeting;
  // One that was set by hand is in the attacker's own figures already.
  const fromTable = TABLE_KINDS.filter((kind) => marks.includes(kind) && !attacker.some((a) => a.fact.kind === kind));
  const hidden = camouflage(target, senses);
  const fracture = strainedBy(attacker, hands);
  return {
    attack: fromTable.flatMap((kind) => {
      const graded = { kind, grade: 1 };
      return named(labelOf(graded), rowOf(graded)?.modifiers?.attack ?? 0);
    }),
    damage: fracture ? named(fracture.label, Math.floor(damage / 2) - damage) : [],
    passive: hidden,
    rolled: hidden,
    gates: gatesOf(meeting),
    certain: target.some(({ effects }) => effects.critical === "always"),
  };
}

/** The condition that puts a target beyond a blow, if one does. */
export const shelterFrom = (target: readonly Active[], magical: boolean): Active | undefined =>
  target.find(({ effects }) => effects.cover === "total" || (effects.intangible && !magical));
