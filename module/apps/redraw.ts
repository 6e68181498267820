/** Much of what is on screen is derived from things that Foundry doesn't watch for us: the ledger, the clock, settings. */
import { tableChanged } from "../canvas/changes.ts";
import { allActors, findActor } from "../documents/find.ts";
import { isAnswer, isCard } from "../play/cards/log.ts";
import type { Entry } from "../play/commit/ledger.ts";
import { coalesced } from "../soon.ts";
import { redrawBar } from "./bar/bar.ts";
import { redrawCards } from "./cards/render.ts";

const redrawTable = coalesced(queueMicrotask, () => {
  tableChanged();
  redrawBar();
  // Drawing the buttons again as well would lose a click that is under way.
  if (game.combats.size > 0) void ui.combat.render({ parts: ["tracker"] });
});

export function redrawActors(actors: readonly (Actor.Implementation | null)[]): void {
  for (const actor of actors) {
    actor?.render(false);
    for (const fact of [...(actor?.itemsOf("wound") ?? []), ...(actor?.itemsOf("condition") ?? [])]) fact.render(false);
  }
  redrawTable();
}

export function redrawEntries(changed: readonly Entry[]): void {
  redrawCards(changed.map(({ card }) => card));
  redrawActors(
    [...new Set(changed.flatMap(({ actor, target, actions }) => [actor?.uuid, target?.uuid, ...actions]))].map(
      findActor,
    ),
  );
}

/** After a world setting changes, any figure may differ. */
export function redrawEverything(): void {
  const actors = allActors();
  for (const actor of actors) actor.reset();
  redrawActors(actors);
  redrawCards();
}

export function keepScreenCurrent(): void {
  for (const hook of ["createItem", "updateItem", "deleteItem", "updateActor"] as const) Hooks.on(hook, redrawTable);
  // A module's effect may change any figure.
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, redrawTable);
  const everyCard = foundry.utils.debounce(() => {
    redrawCards();
  }, 50);
  for (const hook of ["createToken", "deleteActor", "deleteToken", "deleteScene", "userConnected"] as const) {
    Hooks.on(hook, () => {
      everyCard();
    });
  }
  Hooks.on("updateActor", (_actor, changes) => {
    // The key may carry v13's prefix for replacing a value whole.
    if (Object.keys(changes).some((key) => key.endsWith("ownership"))) everyCard();
  });
  for (const hook of ["updateCombat", "deleteCombat"] as const) {
    Hooks.on(hook, ({ combatants }: Combat.Implementation) => {
      redrawActors(combatants.map(({ actor }) => actor));
    });
  }
  for (const hook of ["createChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, (message: ChatMessage.Implementation) => {
      const answered = isAnswer(message) ? message.system.card : isCard(message) && message.system.intent.request;
      if (typeof answered === "string") redrawCards([answered]);
      redrawBar();
      // A card that waits has already taken its action.
      if (isCard(message) && message.system.round) redrawActors([findActor(message.system.actor?.uuid)]);
    });
  }
}
