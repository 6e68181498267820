/** Writes the shipped wound cells in the notation that second-reading.txt describes. */
import type { Cell, Choice, Entry, Span, Spec } from "../../../module/rules/wounds/cells/cell.ts";
import type { Lasts } from "../../../module/rules/wounds/facts.ts";
import { CHECK_INTERVAL } from "../../../module/rules/wounds/time.ts";
import { SECONDS } from "../../../module/rules/terms.ts";

type Written = Pick<Spec, "kind" | "subject" | "part" | "side" | "amount" | "lasts" | "trigger" | "difficulty"> &
  Partial<Pick<Spec, "span" | "extraction">>;

export interface Context {
  /** Such as "head piercing". */
  table: string;
  /** What failing the cell's check does, which the rules decide and not the cell. */
  failure: () => Written[];
}

const WORDS: Record<string, string> = {
  agilidade: "agility",
  forca: "strength",
  intelecto: "intellect",
  porte: "presence",
  percepcao: "perception",
  taxa: "movement",
  think: "intellect",
  act: "actions",
  morte: "death",
  facil: "easy",
  periodic: `every ${CHECK_INTERVAL / SECONDS.round}r`,
  untilStabilised: "treated",
  magicOnly: "magic",
};
const word = (id: string | null) => (id === null ? "" : (WORDS[id] ?? id));
const phrase = (...words: (string | number)[]) => words.filter((text) => text !== "").join(" ");
const signed = (amount: number) => (amount > 0 ? `+${amount}` : `${amount}`);

function length({ dice, sides, plus, unit }: Span): string {
  const terms = [dice > 0 ? `${dice}d${sides}` : "", plus > 0 ? `${plus}` : ""].filter(Boolean);
  return terms.length > 0 ? terms.join("+") + unit.charAt(0) : "0";
}

/** The length that the notation leaves unwritten. Any other is written, and so compared. */
function usual({ kind, subject, span }: Written): Lasts {
  if (kind === "countdown" || kind === "ongoing") return "untilStabilised";
  if (span || kind === "push") return "timed";
  if (kind === "drop" || kind === "lodged") return "untilEnded";
  if (subject === "scar" || subject === "severed") return "permanent";
  return subject === "prone" ? "untilStanding" : "untilHealed";
}

function time(spec: Written): string {
  const span = spec.span ? length(spec.span) : "";
  const restOfRound = spec.subject === "dazed" && span === "0";
  return phrase(restOfRound ? "" : span, spec.lasts === usual(spec) ? "" : word(spec.lasts));
}

function action(spec: Written, context: Context): string {
  const { kind, amount, extraction = null } = spec;
  const subject = word(spec.subject);
  const part = [spec.part, spec.side].filter(Boolean).join(":");
  switch (kind) {
    case "condition":
    case "injury":
    case "note":
      return phrase(subject, part);
    case "modifier":
      return phrase(subject, signed(amount));
    case "difficulty":
      return phrase(kind, signed(amount), spec.subject === "porte" ? "" : subject);
    case "disable":
      return phrase("no", subject, part);
    case "countdown":
      return phrase(subject, "in");
    case "drop":
    case "ongoing":
      return phrase(kind, part);
    case "stun":
    case "push":
    case "fatigue":
      return phrase(kind, amount);
    case "check": {
      const failure = context.failure().map((effect) => write(effect, context));
      return phrase(
        kind,
        subject,
        word(spec.difficulty) || amount,
        word(spec.trigger),
        part,
        `(${failure.join(", ")})`,
      );
    }
    case "lodged": {
      const pull = typeof extraction === "number" ? phrase(context.table, extraction) : (extraction ?? "");
      return phrase(kind, amount > 0 ? "" : "maybe", `(${pull})`);
    }
  }
}

const write = (spec: Written, context: Context) => phrase(action(spec, context), time(spec));

function writeChoice({ options }: Choice, context: Context): string[] {
  const written = options.map((option) => writeAll(option, context));
  if (written.every((option) => option.length === 0)) return [];
  const [first = "", second] = written.map((option) => option.join(", "));
  if (written.length === 2 && first.includes(":left") && first.replaceAll(":left", ":right") === second) {
    return first.replaceAll(":left", ":pick").split(", ");
  }
  return [written.map((option) => `(${option.join(", ")})`).join(" or ")];
}

/** Notes change no rule, so they are the one thing left out. */
function writeAll(entries: readonly Entry[], context: Context): string[] {
  return entries.flatMap((entry) => {
    if (entry.kind === "choice") return writeChoice(entry, context);
    return entry.kind === "note" ? [] : [write(entry, context)];
  });
}

export function writeCell({ level, entries, organ }: Cell, context: Context): string[] {
  return [...(level === "none" ? [] : [level]), ...writeAll(entries, context), ...(organ ? ["organ"] : [])];
}
