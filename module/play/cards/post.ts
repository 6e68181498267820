import { tokensInPlay } from "../../documents/tokens-in-play.ts";
import { t } from "../../i18n.ts";
import { type Audience, currentAudience, gmIds } from "../../platform/visibility.ts";
import { Refusal } from "../../refusal.ts";
import { rollsOfCard } from "../../rolls/display.ts";
import { drive, type Throw } from "../../rolls/driver.ts";
import { prepareCard } from "../action-checks.ts";
import { mayBegin } from "../hooks.ts";
import { now } from "../moment.ts";
import { briefOf } from "./card.ts";
import { type CardMessage, isCard } from "./log.ts";
import { pack } from "./packing.ts";
import { type Cast, isBinding, type Procedure } from "./procedure.ts";

/** Refuses unless this user may begin the procedure for this actor. */
export function requireAuthority(
  user: User.Implementation | null,
  procedure: Procedure,
  { actor }: Cast,
  intent?: unknown,
): void {
  if (user?.isGM) return;
  if (procedure.gmOnly) throw new Refusal("gmOnly");
  if (!actor && !procedure.freehand) throw new Refusal("gone.actor");
  for (const one of [actor, ...(procedure.helpers?.(intent) ?? [])]) {
    if (one && !(user && one.testUserPermission(user, "OWNER"))) throw new Refusal("notOwner", { name: one.party });
  }
}

/** What befalls a hidden token, or what one does by itself, is for the GMs alone. */
function audienceFor(target: Actor.Implementation | null): Audience {
  const chosen = currentAudience();
  const tokens = target ? tokensInPlay(target) : [];
  const hidden = !target?.hasPlayerOwner && tokens.length > 0 && tokens.every((token) => token.hidden);
  return hidden ? { ...chosen, whisper: gmIds() } : chosen;
}

interface PostOptions {
  /** The card's id, for an event that must happen once. */
  id?: string;
  audience?: Audience;
  /** For cards that nobody clicked for: no prompts, and no typing in of real dice. */
  unattended?: boolean;
  /** The start of the rule, where its dice had to fall before the intent could be known. */
  begun?: { tape: number[]; thrown: Throw[] };
}

/** Begins a procedure: rolls all that is this user's to roll, and posts the card. Throws a `Refusal` before any dice. */
export async function post<Intent extends object, Input extends object, Outcome>(
  procedure: Procedure<Intent, Input, Outcome>,
  { actor = null, target = null }: Partial<Cast>,
  intent: Intent,
  { id, audience = audienceFor(target ?? actor), unattended = false, begun }: PostOptions = {},
): Promise<CardMessage | null> {
  if (actor?.pack || target?.pack) throw new Refusal("inCompendium");
  requireAuthority(game.user, procedure, { actor, target }, intent);
  // Once dice have fallen, the intent can no longer be changed.
  if (!unattended && !mayBegin(procedure, { actor, target }, begun ? structuredClone(intent) : intent)) return null;
  const moment = now(actor);
  const input = prepareCard(procedure, { actor, target }, intent, moment);
  const { step, tape, thrown } = await drive(procedure.rule(input), begun?.tape ?? [], {
    mine: (request) => request.by !== "target",
    interactive: !unattended && !audience.blind,
  });
  const rolls = rollsOfCard(step.done ? (procedure.rolls?.(step.value) ?? []) : [], [
    ...(begun?.thrown ?? []),
    ...thrown,
  ]);
  // What changes the world is never hidden from the GMs, who confirm and undo it.
  const whisper =
    isBinding(procedure, () => input) && audience.whisper.length > 0
      ? [...audience.whisper, ...gmIds()]
      : audience.whisper;

  const { at, seen, round } = moment;
  const parties = { actor: actor?.party ?? null, target: target?.party ?? null };
  const data = {
    ...(id && { _id: id }),
    type: "card" as const,
    system: {
      kind: procedure.kind,
      ...parties,
      at,
      seen,
      round,
      waiting: moment.waiting.count,
      waived: moment.waived ?? [],
      intent,
      ...pack(input),
      tape,
      outcome: briefOf({ procedure, step }),
    },
    // What is left of the card where the system doesn't draw it, as in an exported log.
    content: t(`Card.kind.${procedure.kind}`),
    speaker: actor ? ChatMessage.implementation.getSpeaker({ actor }) : {},
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    whisper: [...new Set(whisper)],
    blind: audience.blind,
  };
  // Some builds of v14 have the speaker's token say a message aloud unless told not to.
  const options = { keepId: id !== undefined, chatBubble: false };
  // The typings ask for index signatures on the JSON fields.
  const message = await ChatMessage.implementation.create(data as never, options);
  return isCard(message) ? message : null;
}
