/** What a card's wounds did to their victim beyond what each says of itself. It is noted as the card is applied. */
import { findActor } from "../../documents/find.ts";
import type { Attribute, Level } from "../../rules/terms.ts";
import { severity } from "../../rules/wounds/levels.ts";
import type { Change } from "./changes.ts";

export type Toll =
  | { why: "dead" | "deathAwaitsGm" }
  /** Lasting penalties have come to `total`, which makes a worse level, or starts the death timer. */
  | { why: "summed"; total: number; level: Level }
  | { why: "fatal"; total: number }
  | { why: "zeroed"; attributes: Attribute[] };

function tollOf(card: string, victim: string): Toll | undefined {
  const actor = findActor(victim);
  const dealt = actor?.itemsOf("wound").filter(({ system }) => system.card === card) ?? [];
  if (!actor?.isUltenor || dealt.length === 0) return undefined;
  const at = game.time.worldTime;
  const before = actor.modelAt({ at, unseen: new Set([card]) }).state;
  const after = actor.modelAt({ at, unseen: new Set() }).state;
  if (after.dead) return before.dead ? undefined : { why: "dead" };
  if (after.dying?.awaitingConfirmation)
    return before.dying?.awaitingConfirmation ? undefined : { why: "deathAwaitsGm" };

  const { level, lasting: total } = after;
  const told = [before.level, ...dealt.map(({ system }) => system.fact.level)];
  const worse = told.every((other) => severity(level) > severity(other));
  const timed = ({ timers }: typeof after): boolean => timers.some(({ effect }) => effect === null);
  if (timed(after) && !timed(before)) return { why: "fatal", total };
  if (!worse) return undefined;
  if (after.zeroed.length > 0) return { why: "zeroed", attributes: after.zeroed };
  return total < before.lasting ? { why: "summed", total, level } : undefined;
}

export function tollsOf({ card, changes }: { card: string; changes: Change[] }): { uuid: string; toll: Toll }[] {
  const victims = new Set(changes.flatMap((change) => (change.op === "create" ? [change.uuid] : [])));
  return [...victims].flatMap((uuid) => {
    const toll = tollOf(card, uuid);
    return toll ? [{ uuid, toll }] : [];
  });
}
