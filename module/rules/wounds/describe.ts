/** Descriptions are composed from effects, so they can never disagree with the mechanics. They are plain text. */
import { isLocated, type DamageType, type Level, type Location } from "../terms.ts";
import type { Body } from "./body-state.ts";
import type { Entry } from "./cells/cell.ts";
import type { Change } from "./changes.ts";
import { courseOf, endOf, isIntermittent, isRunning, type Owner, stoppedAt } from "./course.ts";
import type { Effect, NewCondition, NewWound } from "./facts.ts";
import { penaltyOf, severity } from "./levels.ts";
import {
  describeSpan,
  effectPhrase,
  rolledPhrase,
  say,
  sentence,
  signed,
  spanPhrase,
  type Translate,
} from "./phrases.ts";
import { cellAt, entriesOf, sideOf } from "./table.ts";
import { orNull } from "./time.ts";

export interface Line {
  text: string;
  /** The effect's index in its fact; null for what the level does, and throughout a cell's description. */
  effect: number | null;
  active: boolean;
  /** When it ends or ended, or null. */
  end: number | null;
}

export interface Description {
  title: string;
  lines: Line[];
}

function title(level: Level, type: DamageType, location: Location | null, t: Translate, key = "title"): string {
  const where = t(`ULTENOR.Location.${location ?? "wholeBody"}`).toLowerCase();
  return say(t, key, { level: t(`ULTENOR.Level.${level}`), type: t(`ULTENOR.DamageType.${type}`), location: where });
}

function levelPhrases(level: Level, dealt: Level, t: Translate): string[] {
  const penalty = penaltyOf(level, dealt);
  const phrases = penalty < 0 ? [say(t, "Level.penalty", { signed: signed(penalty) })] : [];
  return severity(level) >= severity("incapacitado") ? [...phrases, say(t, `Level.${level}`)] : phrases;
}

function storedPhrase(effect: Effect, t: Translate): string {
  const { kind, start, end, every } = effect;
  if (!every) return effectPhrase(effect, end === null || kind === "care" ? null : rolledPhrase(end - start, t), t);
  const interval = describeSpan(every, t);
  if (kind === "ongoing") return say(t, "Repeats.ongoing", { interval });
  if (end === null || !isIntermittent(effect)) return effectPhrase(effect, null, t);
  return say(t, "Repeats.bouts", { text: effectPhrase(effect, describeSpan(end - start, t), t), interval });
}

/** A poison's levels of Fadiga are told as one, and an effect that has changed its pace as it is now. */
function condensed(effects: Effect[], owner: Owner, now: number): [number, Effect][] {
  const levels = effects.filter((effect) => effect.kind === "fatigue" && isRunning(effect, owner, now));
  return [...effects.entries()].flatMap(([index, effect]): [number, Effect][] => {
    const { kind, subject, start } = effect;
    if (kind === "fatigue") return effect === levels[0] ? [[index, { ...effect, amount: levels.length }]] : [];
    const replaced = effects.slice(index + 1).some((later) => later.kind === kind && later.subject === subject);
    return replaced || stoppedAt(effect, owner, now) < start ? [] : [[index, effect]];
  });
}

const effectLines = (effects: Iterable<[number, Effect]>, owner: Owner, now: number, t: Translate): Line[] =>
  Array.from(effects, ([index, effect]) => {
    const text = storedPhrase(effect, t);
    const looms = effect.subject === "severed" && owner?.type === null && effect.start > now;
    if (looms) {
      const warning = say(t, "looms", { text, time: describeSpan(effect.start - now, t) });
      return { text: sentence(warning), effect: index, active: true, end: null };
    }
    const active = effect.every ? stoppedAt(effect, owner, now) > now : isRunning(effect, owner, now);
    const knits = effect.subject === "fracture" ? effect.endedAt : null;
    const end = effect.every ? null : (orNull(endOf(effect, owner, now)) ?? knits);
    return { text: sentence(text), effect: index, active, end };
  });

/** The title names the level that the wound is at or, once it has none, the last that it had. */
export function describeWound(wound: NewWound, now: number, t: Translate): Description {
  const { stages, current } = courseOf({ ...wound, id: "", blow: "" }, now);
  const worst = stages.findLast(({ at, level }) => at <= now && level !== "none")?.level ?? wound.level;
  const end = stages.findLast(({ level }) => level === "none")?.at ?? null;
  const active = current.level !== "none";
  const levels = levelPhrases(worst, wound.level, t).map((text) => ({
    text: sentence(text),
    effect: null,
    active,
    end,
  }));
  const key = wound.origin === "organ" || wound.origin === "extraction" ? `${wound.origin}Title` : "title";
  // A cell whose organ took over its level still has effects, so it is not called unharmed.
  const name = wound.type
    ? title(worst, wound.type, wound.location, t, worst === "none" ? "bareTitle" : key)
    : say(t, `Hazard.${wound.origin}.${worst === "none" ? "bareTitle" : "title"}`, {
        level: t(`ULTENOR.Level.${worst}`),
      });
  const effects = wound.type ? wound.effects.entries() : condensed(wound.effects, wound, now);
  return { title: name, lines: [...levels, ...effectLines(effects, wound, now, t)] };
}

/** `owner` is the wound that the fact names, if it names one. */
export function describeCondition(fact: NewCondition, now: number, t: Translate, owner: Owner = null): Description {
  const [first] = fact.effects;
  const name = fact.name || (first ? sentence(effectPhrase(first, null, t)) : t("TYPES.Item.condition"));
  return { title: name, lines: effectLines(fact.effects.entries(), owner, now, t) };
}

function entryPhrase(entry: Entry, location: Location | null, t: Translate): string {
  if (entry.kind === "choice") {
    const options = entry.options.map((option) => option.map((inner) => entryPhrase(inner, location, t)).join(", "));
    return options.reduce((first, second) => say(t, "or", { first, second }));
  }
  const side = entry.side === "struck" ? sideOf(location) : entry.side;
  return effectPhrase({ ...entry, side }, entry.span && spanPhrase(entry.span, t), t);
}

/** A cell as the table has it, with its dice unrolled. */
export function describeCell(type: DamageType, location: Location | null, damage: number, t: Translate): Description {
  const cell = cellAt(type, location, damage);
  const where = isLocated(type) ? location : null;
  const phrases = [
    ...(cell.level === "none" ? [say(t, "Level.none")] : levelPhrases(cell.level, cell.level, t)),
    ...entriesOf(cell).map((entry) => entryPhrase(entry, where, t)),
    ...(cell.organ ? [say(t, "organRoll")] : []),
  ];
  const lines = phrases.map((phrase) => ({ text: sentence(phrase), effect: null, active: true, end: null }));
  return { title: title(cell.level, type, where, t), lines };
}

/** One line of a summary card. Without `figures`, a test doesn't give its roller's Vigor away. */
export function describeChange(
  change: Change,
  body: Pick<Body, "wounds" | "conditions">,
  t: Translate,
  figures = true,
): string {
  const key = `Change.${change.change}`;
  if (change.change === "tested") {
    const roll = { needed: String(change.needed), total: String(change.total) };
    const result = say(t, `${key}.${change.against}.${change.passed ? "passed" : "failed"}`);
    return figures ? say(t, `${key}.roll`, { result, ...roll }) : result;
  }
  if ("against" in change) {
    const text = say(t, `${key}.${change.against}`);
    const level = "level" in change && change.level !== "none" && t(`ULTENOR.Level.${change.level}`);
    return level ? `${text}: ${level}` : text;
  }
  if ("fadiga" in change) return say(t, key, { fadiga: String(change.fadiga) });
  if ("status" in change) return say(t, key, { what: say(t, `Effect.condition.${change.status}`) });
  if ("level" in change) return say(t, key, { level: t(`ULTENOR.Level.${change.level}`) });
  if (!("fact" in change)) return say(t, key);
  const effect = [...body.wounds, ...body.conditions].find(({ id }) => id === change.fact)?.effects[change.effect];
  return say(t, key, { what: effect ? effectPhrase(effect, null, t) : t("TYPES.Item.condition") });
}
