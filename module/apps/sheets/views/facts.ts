/** Wounds and conditions, as an actor's sheet lists them and as their own sheets show them. */
import { figure, t, translate } from "../../../i18n.ts";
import { isEditable } from "../../../play/procedures/harm.ts";
import { isRunning } from "../../../rules/wounds/course.ts";
import { describeCondition, describeWound, type Line } from "../../../rules/wounds/describe.ts";
import { exposureViews } from "../../hazards/words.ts";
import { type Button, button, joined, type Viewing } from "./common.ts";
import { timeLeft } from "./status.ts";

type Fact = Item.OfType<"wound" | "condition">;
/** A wound that is `fixed` can be removed, but not healed or edited. */
type Reteller = (fact: Fact) => { name?: string; detail?: string; lines?: Line[]; fixed?: true } | null;

const retellers: Reteller[] = [];

/** Lets a topic put its own facts into better words. */
export function addRetelling(source: Reteller): void {
  retellers.push(source);
}

function retold(fact: Fact, { editable }: Viewing) {
  const { lines, fixed, ...words } = retellers.map((source) => source(fact)).find(Boolean) ?? {};
  const commands = editable && game.user.isGM ? [button("removeFact", "trash")] : [];
  return { ...words, ...(lines && { lines: linesView(lines) }), ...(fixed && { commands }) };
}

const linesView = (lines: Line[]) =>
  lines.map(({ text, active, end }) => ({
    text,
    active,
    left: active && end !== null && t("Sheet.left", { time: timeLeft(end) }),
  }));

function woundCommands({ actor, system: { fact } }: Item.OfType<"wound">, current: boolean): Button[] {
  if (!actor) return [];
  const weapon = fact.effects.find(
    (effect) => effect.kind === "lodged" && isRunning(effect, fact, game.time.worldTime),
  );
  const lodged = !!weapon?.amount;
  const gm = [
    weapon?.subject === "optional" && (lodged ? button("unlodge", "link-slash") : button("lodge", "link")),
    current && button("healWound", "bandage"),
    isEditable(fact) && button("editWound", "pen"),
    button("removeFact", "trash"),
  ];
  return [lodged && button("pullOut", "hand"), ...(game.user.isGM ? gm : [])].filter((command) => !!command);
}

export function woundView(wound: Item.OfType<"wound">, viewing: Viewing) {
  const { id, name, actor, system } = wound;
  const { lines } = describeWound(system.fact, game.time.worldTime, translate);
  const state = actor?.model.state.wounds[id ?? ""];
  const level = state?.level ?? system.level;
  const current = !!state && (state.open || lines.some(({ active }) => active));
  return {
    id,
    name,
    at: system.at,
    current,
    open: !!state?.open,
    level: level !== "none" && level,
    levelName: t(`Level.${level}`),
    detail: joined(
      // The title has the usual name of the location.
      system.location ? actor?.system.locationNames[system.location] : false,
      !!system.fact.type && t("Sheet.finalDamage", { amount: figure(system.damage) }),
      system.magical && t("Sheet.magical"),
      system.stabilisedAt !== null && system.stabilisedAt <= game.time.worldTime && t("Sheet.stabilised"),
    ),
    lines: linesView(lines),
    commands: viewing.editable ? woundCommands(wound, current) : [],
    ...retold(wound, viewing),
  };
}

export function conditionView(condition: Item.OfType<"condition">, viewing: Viewing) {
  const { id, name, actor, system } = condition;
  const cause = actor?.body.wounds.find((wound) => wound.id === system.wound) ?? null;
  const { lines } = describeCondition(system.fact, game.time.worldTime, translate, cause);
  const current = lines.some(({ active }) => active);
  return {
    id,
    name,
    at: system.at,
    current,
    open: current,
    lines: linesView(lines),
    commands: viewing.editable && actor && game.user.isGM ? [button("removeFact", "trash")] : [],
    ...retold(condition, viewing),
  };
}

/** The wait between two tries at first aid is of no interest once it is over. */
const isWait = ({ system }: Item.OfType<"condition">): boolean => system.effects[0]?.kind === "care" && !system.stay;

export function factsView(actor: Actor.Implementation, viewing: Viewing) {
  const facts = [
    ...actor.itemsOf("wound").map((wound) => woundView(wound, viewing)),
    ...actor
      .itemsOf("condition")
      .map((condition) => ({ ...conditionView(condition, viewing), wait: isWait(condition) }))
      .filter(({ current, wait }) => current || !wait),
    ...exposureViews(actor),
  ]
    // What lies ahead of a clock that was turned back has not happened.
    .filter(({ at }) => at <= game.time.worldTime)
    .sort((a, b) => b.at - a.at);
  return {
    current: facts.filter(({ current }) => current),
    past: facts.filter(({ current }) => !current),
    // A scar stays on the list, but doesn't call for attention.
    open: facts.filter(({ open }) => open).length,
  };
}
