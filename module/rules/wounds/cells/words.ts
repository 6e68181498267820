/** The words in which the tables are written. */
import { ATTRIBUTES, type Attribute, type Side } from "../../terms.ts";
import { PAIRED_PARTS, type BodyPart, type CheckTrigger, type Faculty, type Injury, type Note } from "../facts.ts";
import type { Unit } from "../time.ts";
import type { Choice, Entry, Selector, Span, Spec } from "./cell.ts";

export type Length = number | `${number}d${2 | 3 | 6}` | `${number}d${2 | 3 | 6}+${number}`;

export function span(length: Length, unit: Unit = "round"): Span {
  if (typeof length === "number") return { unit, dice: 0, sides: 6, plus: length };
  const [dice = 0, sides, plus = 0] = length.split(/[d+]/).map(Number);
  return { unit, dice, sides: sides === 2 || sides === 3 ? sides : 6, plus };
}

const BLANK = { subject: null, part: null, side: null, amount: 0, trigger: null, difficulty: null } as const;

function spec(kind: Spec["kind"], fields: Partial<Spec> = {}): Spec {
  return { kind, ...BLANK, span: null, extraction: null, lasts: fields.span ? "timed" : "untilHealed", ...fields };
}

/** A paired part is on the struck side unless the cell names another. */
const on = (part: BodyPart, side: Selector = "struck") => ({
  part,
  side: PAIRED_PARTS.some((paired) => paired === part) ? side : null,
});

export const permanent = (base: Spec): Spec => ({ ...base, lasts: "permanent" });
export const magicOnly = (base: Spec): Spec => ({ ...base, lasts: "magicOnly" });
export const untilStabilised = (base: Spec): Spec => ({ ...base, lasts: "untilStabilised" });
export const during = (length: Span, base: Spec): Spec => ({ ...base, span: length, lasts: "timed" });

export const oneOf = (...options: Choice["options"]): Choice => ({ kind: "choice", options });
export const eitherSide = (entries: (side: Side) => Entry[]): Choice => oneOf(entries("left"), entries("right"));

export const DAZED = spec("condition", { subject: "dazed", span: span(0) });
export const PRONE = spec("condition", { subject: "prone", lasts: "untilStanding" });
export const UNCONSCIOUS = spec("condition", { subject: "unconscious" });
export const COMA = spec("condition", { subject: "coma" });
export const knockout = (length: Length, unit?: Unit) =>
  spec("condition", { subject: "knockedOut", span: span(length, unit) });
export const faints = (length: Length) => during(span(length), UNCONSCIOUS);
export const coma = (days: Length) => during(span(days, "day"), COMA);
export const paralysed = (part: "body" | "neck" | "leg") =>
  spec("condition", { subject: "paralysed", ...on(part, "both") });
export const stunned = (idle: Span, penalised = idle) => [
  spec("condition", { subject: "stunned", span: idle }),
  spec("stun", { amount: -1, span: penalised }),
];

const injury = (subject: Injury, lasts: Spec["lasts"]) => (part: BodyPart, side?: Selector) =>
  spec("injury", { subject, lasts, ...on(part, side) });
export const fracture = injury("fracture", "untilHealed");
export const bleeding = injury("bleeding", "untilHealed");
export const scar = injury("scar", "permanent");
export const severed = injury("severed", "permanent");

const note = (subject: Note) => (part: BodyPart, side?: Selector) => spec("note", { subject, ...on(part, side) });
export const cut = note("cut");
export const pierced = note("pierced");
export const struck = note("struck");
export const burnt = note("burnt");
export const frozen = note("frozen");
export const corroded = note("corroded");
export const harmed = note("harmed");
export const DOUBLED = spec("note", { subject: "doubled" });

export const loses = (subject: Attribute | "taxa", loss: number) => spec("modifier", { subject, amount: -loss });
export const losesAll = (loss: number) => ATTRIBUTES.map((attribute) => loses(attribute, loss));
export const harder = (subject: "looks" | "porte", amount: number) =>
  permanent(spec("difficulty", { subject, amount }));

export const cannot = (subject: Faculty) => spec("disable", { subject });
export const cannotHold = (side?: Selector) => spec("disable", { subject: "hold", ...on("hand", side) });
export const useless = (part: "arm" | "leg", side?: Selector) =>
  spec("disable", { subject: "limb", ...on(part, side) });
export const losesEar = (side: Side) => [
  severed("ear", side),
  permanent(spec("disable", { subject: "hearing", ...on("ear", side) })),
  harder("looks", 2),
];
export const losesEye = (side: Selector) => [
  permanent(note("destroyed")("eye", side)),
  permanent(spec("disable", { subject: "sight", ...on("eye", side) })),
];

const countdown = (subject: "morte" | "incapacitado") => (length: Length) =>
  untilStabilised(spec("countdown", { subject, span: span(length) }));
export const diesIn = countdown("morte");
export const collapsesIn = countdown("incapacitado");
export const ONGOING = untilStabilised(spec("ongoing"));

export const drops = (side?: Selector) => spec("drop", { lasts: "untilEnded", ...on("hand", side) });
export const pushed = (cm: number) => spec("push", { amount: cm, lasts: "timed" });
export const fatigue = (levels: number) => spec("fatigue", { amount: levels });

export const lodges = (extraction: Spec["extraction"]) =>
  spec("lodged", { subject: "certain", amount: 1, lasts: "untilEnded", extraction });
export const MAY_LODGE = spec("lodged", { subject: "optional", lasts: "untilEnded" });

export const fibraCheck = (trigger: CheckTrigger, part: BodyPart) =>
  spec("check", { subject: "fibra", amount: 7, trigger, ...on(part) });
export const STANDING_CHECK = spec("check", {
  subject: "vigor",
  difficulty: "facil",
  trigger: "standing",
  ...on("leg"),
});
