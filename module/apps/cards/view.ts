/** What a card shows, as plain data for one template. Every string in it is text. */
import { figure, orMore, t, translate } from "../../i18n.ts";
import type { Harm } from "../../rules/attack/harm.ts";
import type { SkillRoll } from "../../rules/dice/palette.ts";
import type { TestResult } from "../../rules/dice/test.ts";
import type { Sum } from "../../rules/parts.ts";
import { type Level, RANKS } from "../../rules/terms.ts";
import { describeWound } from "../../rules/wounds/describe.ts";
import type { NewWound } from "../../rules/wounds/facts.ts";
import { type Row, rowsOf } from "../explain.ts";

export interface DieView {
  value: number;
  rank: number;
  dropped: boolean;
  /** The same in words, for the tooltip and for screen readers. */
  label: string;
}

/** One line of the story. */
export interface Step {
  id: string;
  label: string;
  dice?: DieView[];
  /** The scatter die's face, the heading that its arrow is turned to, and the face in words. */
  scatter?: { face: "hit" | "arrow"; heading: number; label: string };
  value: string;
  verdict?: { text: string; good: boolean };
  why?: Row[];
}

export interface Block {
  level?: Level;
  title: string;
  lines: string[];
}

export interface Button {
  action: string;
  label: string;
  value?: string | number;
  /** A second, smaller line. */
  detail?: string;
  primary?: boolean;
  disabled?: boolean;
}

/** One of the models under a template. */
export interface VictimView {
  name: string;
  tags: string[];
  /** Whether only a GM is shown it. */
  covert: boolean;
  damage: string;
  why?: Row[];
  blocks: Block[];
  toll: string;
}

export interface CardView {
  /** In place of the card's kind. */
  title?: string;
  steps?: Step[];
  victims?: VictimView[];
  blocks?: Block[];
  /** What can be done with it whatever its standing. */
  buttons?: Button[];
  /** For a request: one for each who was asked. */
  rows?: { name: string; verdict?: Step["verdict"]; button?: Button; note?: string }[];
  /** Buttons of its own, beside the GM's. */
  offers?: Button[];
  /** What it waits for, if that is not the target's defence. */
  awaiting?: string;
  /** The answers to the question that the card is asking, in order. */
  choices?: Pick<Button, "label" | "detail">[];
}

export const SECRET = "?";

export const block = (title: string, lines: string[] = []): Block => ({ title, lines });

/** A card that only says something. */
export const note = (title: string, lines?: string[]): CardView => ({ blocks: [block(title, lines)] });

export function diceOf({ faces }: Pick<SkillRoll, "faces">): DieView[] {
  const rankName = (rank: number): string => t(`Rank.${RANKS[rank] ?? "none"}`);
  return faces.map(({ value, rank, droppedBy }) => {
    const notes = [
      ...(rank > 0 ? [t(`Card.die.${RANKS[rank]}`)] : []),
      ...(droppedBy > 0 ? [t("Card.die.dropped", { rank: rankName(droppedBy) })] : []),
    ];
    return {
      value,
      rank,
      dropped: droppedBy > 0,
      label: notes.length > 0 ? `${value}: ${notes.join("; ")}` : `${value}`,
    };
  });
}

/** Dice that are no skill roll. */
export const plainDice = (...faces: readonly number[]): DieView[] =>
  diceOf({ faces: faces.map((value) => ({ value, rank: 0, droppedBy: 0 })) });

export const rollStep = (id: string, label: string, roll: SkillRoll, verdict?: Step["verdict"]): Step => ({
  id,
  label,
  dice: diceOf(roll),
  value: figure(roll.total),
  verdict,
});

export function neededStep(needed: Sum, secret: boolean, label = t("Card.needed")): Step {
  return secret
    ? { id: "needed", label, value: SECRET }
    : { id: "needed", label, value: orMore(needed), why: rowsOf(needed) };
}

export function verdictOf({ degree }: TestResult): Step["verdict"] {
  return degree ? { text: t(`Card.degree.${degree}`), good: degree === "success" || degree === "absolute" } : undefined;
}

export function testSteps(result: TestResult, secret: boolean, label = t("Card.roll")): Step[] {
  const { opposing, needed, roll } = result;
  return [
    ...(opposing ? [rollStep("opposing", t("Reason.opposingRoll"), opposing)] : []),
    ...(needed ? [neededStep(needed, secret)] : []),
    rollStep("test", label, roll, verdictOf(result)),
  ];
}

export function woundBlock(wound: NewWound): Block {
  const { title, lines } = describeWound(wound, wound.at, translate);
  return { level: wound.level, title, lines: lines.map(({ text }) => text) };
}

export const harmBlocks = ({ level, wounds }: Harm): Block[] =>
  level === "none" ? [{ level, ...block(t("Card.noWound")) }] : wounds.map(woundBlock);
