/** The hooks by which modules join in. docs/api.md describes them; a name and its arguments never change. */
import { findActor } from "../documents/find.ts";
import { Refusal } from "../refusal.ts";
import { briefOf, type Card, castOf } from "./cards/card.ts";
import type { CardMessage } from "./cards/log.ts";
import type { Cast, Procedure } from "./cards/procedure.ts";
import type { Change } from "./commit/changes.ts";

interface Before extends Cast {
  kind: string;
  intent: object;
}

interface After extends Cast {
  kind: string;
  message: CardMessage;
  outcome: object;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "ultenor.preRoll": (roll: Before) => boolean | undefined;
      "ultenor.roll": (roll: After) => void;
      "ultenor.preAttack": (attack: Before) => boolean | undefined;
      "ultenor.attack": (attack: After) => void;
      "ultenor.preWound": (wound: {
        actor: Actor.Implementation | null;
        wound: unknown;
        message: CardMessage;
      }) => boolean | undefined;
      "ultenor.wound": (wound: { actor: Actor.Implementation; wound: Item.Implementation }) => void;
    }
  }
}

/** On the author's client, before any dice. A listener may change the intent, or return false to call it off. */
export function mayBegin(procedure: Procedure, cast: Cast, intent: object): boolean {
  const before = { ...cast, kind: procedure.kind, intent };
  if (procedure.attack?.(intent, cast) && !Hooks.call("ultenor.preAttack", before)) return false;
  return !procedure.rolls || Hooks.call("ultenor.preRoll", before);
}

const announced = new WeakSet<CardMessage>();

/** On every client, once, as a card's last die falls. */
export function announce(card: Card): void {
  const { procedure, message, intent, step, tape } = card;
  if (!step.done || tape.length === 0 || announced.has(message)) return;
  announced.add(message);
  const after = { ...castOf(card), kind: procedure.kind, message, outcome: briefOf(card) };
  Hooks.callAll("ultenor.roll", after);
  if (procedure.attack?.(intent, after)) Hooks.callAll("ultenor.attack", after);
}

/** On the active GM's client, before a card changes anything. A listener that returns false has the card refused. */
export function requireWoundsAllowed({ message }: Card, changes: readonly Change[]): void {
  for (const change of changes) {
    if (change.op !== "create") continue;
    for (const item of change.items.filter(({ type }) => type === "wound")) {
      const wound = { actor: findActor(change.uuid), wound: foundry.utils.deepClone(item.system), message };
      if (!Hooks.call("ultenor.preWound", wound)) throw new Refusal("stoppedByModule");
    }
  }
}

/** On every client, once the wound is on the actor. */
export function announceWounds(): void {
  Hooks.on("createItem", (wound) => {
    if (wound.is("wound") && wound.actor) Hooks.callAll("ultenor.wound", { actor: wound.actor, wound });
  });
}
