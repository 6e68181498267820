/** Every condition, as a list of its grades. Kinds and grades are stored in worlds, so they never change. */
import { type Effects, type Entry, NOT_RED } from "./entry.ts";

// prettier-ignore
export const KINDS = [
  "amputation", "anxiety", "fit", "frightened", "stun", "blessing", "prone", "camouflage", "blindness", "cover",
  "confusion", "freezing", "controlled", "faint", "poisoned", "exhaustion", "drained", "flanking", "fracture",
  "mutilation", "fury", "haemorrhage", "internal", "immobilised", "fire", "incorporeal", "curse", "burn", "paralysis",
  "brink", "height", "bleeding", "drowsy", "suffocation", "deafness", "trance",
] as const;
export type Kind = (typeof KINDS)[number];

export type Row = Entry<Kind>;

const rolls = (amount: number): Effects => ({ modifiers: { rolls: amount } });

const HAEMORRHAGE: Row[] = [
  ...[1, 2, 3].map((amount) => ({ ...rolls(-amount), damage: { amount } })),
  ...[5, 10].map((amount) => ({ cannotAct: "haemorrhage", damage: { amount } })),
];

const ABLAZE: Effects = { only: ["extinguish"], defence: "passive" };

const burn = (defence: number, agilidade: number, rounds: number): Row => ({
  part: "any",
  modifiers: { defence, agilidade },
  rounds,
});

/** House default: −4. */
const MUTILATED: Row = { part: "limb", limb: "useless", critical: "part", modifiers: { agilidade: -4 } };

export const CONDITIONS: Readonly<Record<Kind, readonly Row[]>> = {
  amputation: [{ part: "limb", limb: "useless", permanent: true }],
  anxiety: [rolls(-1)],
  fit: [{}],
  frightened: [{ modifiers: { attack: -1 }, rounds: 1 }],
  stun: [{ defence: "passive", attackDie: 6, critical: "always", rounds: 1 }],
  blessing: [{ modifiers: { defence: 2 }, rounds: 3 }],
  prone: [{ ...rolls(-2), cover: "ranged" }],
  // In plain light, in dim light, in darkness, and with its smell masked too.
  camouflage: [
    { seenBy: ["scent"], rounds: 1 },
    { seenBy: ["scent", "lowLight"], rounds: 1 },
    { seenBy: ["scent", "night"], rounds: 1 },
    { seenBy: [], rounds: 1 },
  ],
  blindness: [{ attackDie: NOT_RED }, { attackDie: NOT_RED }],
  cover: [{ cover: "partial" }, { cover: "total" }],
  confusion: [{ rounds: "1d3" }],
  // House default: a body that has frozen whole is helpless, and its three rounds of melting begin then.
  freezing: [
    { part: "any", rounds: 3 },
    { rounds: 5, later: { after: 2, cannotAct: "frozen", helpless: true } },
  ],
  controlled: [{}],
  faint: [{ cannotAct: "faint", helpless: true, brings: "prone", rounds: 3, later: { after: 2, cannotAct: "waking" } }],
  poisoned: [1, 2, 3, 5].map((amount) => ({ damage: { amount }, noRecovery: true, rounds: 6 })),
  exhaustion: [{ pool: "cf", cannotAct: "exhausted", defence: "resistance", rounds: 1 }],
  drained: [{ pool: "pm", never: "spell", rounds: 1 }],
  flanking: [{ modifiers: { attack: 1 } }],
  // House default: −2.
  fracture: [{ part: "limb", limb: "halved", modifiers: { agilidade: -2 } }],
  // The second is a frozen limb that was shattered.
  mutilation: [MUTILATED, { ...MUTILATED, permanent: true }],
  fury: [
    {
      modifiers: { attack: 2 },
      only: ["attack", "move", "standUp", "escape", "extinguish"],
      defence: "resistance",
      rounds: 2,
    },
  ],
  haemorrhage: HAEMORRHAGE,
  internal: HAEMORRHAGE,
  immobilised: [{ only: ["escape", "extinguish"], rooted: true, defence: "resistance" }],
  fire: [
    // House default: it is as likely to take the whole body as a part.
    {
      ...ABLAZE,
      worsens: {
        after: 1,
        changes: [
          { faces: 6, into: ["fire", 3] },
          { faces: 6, into: ["fire", 2] },
        ],
      },
    },
    { ...ABLAZE, damage: { amount: 3 } },
    { ...ABLAZE, damage: { amount: 6 } },
  ],
  incorporeal: [{ intangible: true, rounds: 2 }],
  curse: [{ ...rolls(-2), rounds: 3 }],
  burn: [burn(-1, -1, 2), burn(-2, -1, 4), burn(-3, -2, 8)],
  paralysis: [
    { part: "any", limb: "useless", critical: "part", rounds: 3 },
    { cannotAct: "paralysed", helpless: true, critical: "part", rounds: 3 },
  ],
  brink: [{ ...rolls(1), rounds: 2 }],
  height: [{ modifiers: { attack: 1 } }],
  bleeding: [
    {
      worsens: {
        after: 3,
        changes: [
          { faces: 3, into: ["bleeding", 2] },
          { faces: 3, into: null },
        ],
      },
    },
    {
      damage: { amount: 1, every: 3 },
      worsens: {
        after: 2,
        changes: [
          { faces: 2, into: ["haemorrhage", 1] },
          { faces: 4, into: ["bleeding", 3] },
        ],
      },
    },
    { damage: { amount: 1, every: 2 }, worsens: { after: 0, changes: [{ faces: 6, into: ["haemorrhage", 1] }] } },
  ],
  drowsy: [{ ...rolls(-1), rounds: 3 }],
  // Choked, or merely without air.
  suffocation: [{ damage: { amount: 5 } }, { later: { after: 2, damage: { amount: 5 } } }],
  deafness: [{ ...rolls(-1), rounds: 2 }],
  trance: [{ never: "attack", defence: "passive", rounds: 2 }],
};

export interface Graded {
  kind: Kind;
  /** From 1. */
  grade: number;
}

/** Undefined for a grade that doesn't exist. */
export const rowOf = ({ kind, grade }: Graded): Row | undefined => CONDITIONS[kind][grade - 1];

/** Its slug in the compendium, which is also the id of its status. */
export const slugOf = ({ kind, grade }: Graded): string =>
  CONDITIONS[kind].length === 1 && grade === 1 ? `cond-${kind}` : `cond-${kind}-${grade}`;

export const ALL_GRADES: readonly Graded[] = KINDS.flatMap((kind) =>
  CONDITIONS[kind].map((_, index) => ({ kind, grade: index + 1 })),
);
