/** What a model could react with. */
import { findToken } from "../../documents/find.ts";
import { orElse } from "../../refusal.ts";
import { type Situation, situationFrom } from "../../rules/attack/situation.ts";
import { blowOdds } from "../../rules/odds/blow.ts";
import type { Label } from "../../rules/parts.ts";
import { prepareCard } from "../action-checks.ts";
import { post } from "../cards/post.ts";
import type { Procedure } from "../cards/procedure.ts";
import { now, roundOf } from "../moment.ts";
import { isMover, type Mover } from "../moving/plan.ts";
import { modesOf, wielded } from "../procedures/wielding.ts";
import { lineFrom, plainAttack } from "../situation.ts";
import { baseOf } from "../table/bases.ts";
import type { Weapon } from "../weapons.ts";
import { type Answering, MODES, REACTION_BLOWS } from "./blows.ts";
import { hasReacted, type Opening, type Reaction } from "./offers.ts";
import { reactionSetting } from "./settings.ts";

/** Who would react, and to whom. */
export interface Reacting extends Answering {
  actor: Actor.Implementation;
  token: Mover;
  target: Mover;
  /** What the table says, for something of this range in cm. A charger that is further off runs into range. */
  situation(range: number): Situation;
}

export interface Choice {
  id: string;
  /** Null for the unarmed blow. */
  label: Label | null;
  /** Its chance to hit. */
  odds: number | null;
  take(): Promise<unknown>;
}

interface ChoiceCard<Intent, Input, Outcome> extends Pick<Choice, "id" | "label"> {
  procedure: Procedure<Intent, Input, Outcome>;
  intent: Intent;
  odds: (input: Input) => number | null;
}

/** A reaction that posts one card, or none if that card would be refused. */
export function reactionChoice<Intent extends Answering, Input extends object, Outcome>(
  { actor, target }: Reacting,
  { procedure, intent, odds, ...named }: ChoiceCard<Intent, Input, Outcome>,
): Choice[] {
  const cast = { actor, target: target.actor };
  const input = orElse(
    () => prepareCard(procedure, cast, intent, { ...now(actor), waived: null }),
    () => null,
  );
  return input ? [{ ...named, odds: odds(input), take: () => post(procedure, cast, intent) }] : [];
}

function blowChoice(reaction: Reaction, weapon: Weapon | null, reacting: Reacting): Choice[] {
  const { token, target, offer } = reacting;
  const mode = MODES[reaction];
  const situation = reacting.situation(mode === "melee" ? Infinity : (weapon?.system.range ?? 0));
  // Whoever has left is out of reach of a push.
  const line = reaction === "shot" ? lineFrom(baseOf(token), target) : null;
  return reactionChoice(reacting, {
    id: weapon?.id ?? "unarmed",
    label: weapon?.label ?? null,
    procedure: REACTION_BLOWS[reaction],
    intent: { ...plainAttack(weapon, undefined, undefined), ...wielded(weapon, mode), mode, situation, line, offer },
    odds: (blow) => blowOdds(blow).hit,
  });
}

const shots: ((reacting: Reacting) => Choice[])[] = [];

/** Adds to what a charged model may shoot with. Each choice's card costs one action, out of turn, and allows no Desvio. */
export function addReactionShots(source: (reacting: Reacting) => Choice[]): void {
  shots.push(source);
}

export function moverAt(uuid: string): Mover | null {
  const token = findToken(uuid);
  return token && isMover(token) ? token : null;
}

function candidates(reaction: Reaction, reacting: Reacting): Choice[] {
  const arms = [...reacting.actor.itemsOf("weapon"), null].filter((weapon) =>
    modesOf(weapon).includes(MODES[reaction]),
  );
  const others = reaction === "shot" ? shots.flatMap((source) => source(reacting)) : [];
  return [...arms.flatMap((weapon) => blowChoice(reaction, weapon, reacting)), ...others];
}

/** What can be done about an opening now. House default: hidden tokens neither react nor are reacted to. */
export function choicesFor({ reaction, mover, reactor, reading }: Opening, offer = ""): Choice[] {
  const [token, target] = [moverAt(reactor), moverAt(mover)];
  const on = reactionSetting(reaction === "shot" ? "reactionShots" : "opportunityAttacks");
  if (!on || !token || !target || token.hidden || target.hidden) return [];
  const { actor } = token;
  const round = roundOf(actor);
  if (!round || hasReacted(actor, reaction, round)) return [];
  const situation = (range: number) => situationFrom({ ...reading, distance: Math.min(reading.distance, range) });
  return candidates(reaction, { actor, token, target, offer, situation });
}
