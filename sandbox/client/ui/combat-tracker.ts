import { closest } from "../applications/dom.ts";
import type { Context, GivenOptions } from "../applications/options.ts";
import { canvas } from "../canvas/index.ts";
import { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { game } from "../game/game.ts";
import { confirmed, Panel } from "./panel.ts";
import { ui } from "./registry.ts";

const STEPS = ["startCombat", "previousRound", "previousTurn", "nextTurn", "nextRound", "rollAll"] as const;

const combatantAt = (event: Event) =>
  game.combat?.combatants.get(closest(event, "[data-combatant-id]")?.dataset.combatantId);

export async function addTokens(): Promise<void> {
  const { combat } = game;
  const tokens = canvas.tokens.controlled.map(({ document }) => document);
  if (!tokens.length) ui.notifications.warn("SANDBOX.Combat.NoTokens", { localize: true });
  const joining = tokens
    .filter(({ combatant }) => !combatant)
    .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
  if (joining.length) await combat?.createEmbeddedDocuments("Combatant", joining);
}

function describe(combatant: Combatant) {
  const { id, name, img, initiative, isOwner, hidden, isDefeated, actor } = combatant;
  const active = combatant === game.combat?.combatant;
  const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
  return { id, name, img, initiative, isOwner, active, css, effects: actor?.temporaryEffects };
}

export class CombatTracker extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "combat",
    classes: ["sidebar-tab"],
    actions: {
      ...Object.fromEntries(STEPS.map((step) => [step, () => game.combat?.[step]()])),
      addTokens,
      createCombat: () => Combat.implementation.create({ scene: canvas.scene?.id, active: true }),
      removeCombatant: (event) => combatantAt(event)?.delete(),
      async rollInitiative(event) {
        const combatant = combatantAt(event);
        if (combatant) await game.combat?.rollInitiative([combatant.id]);
      },
      async endCombat() {
        const question = game.i18n.localize("SANDBOX.Combat.EndWarning");
        if (await confirmed("SANDBOX.Combat.End", question)) await game.combat?.delete();
      },
    },
  };
  static override PARTS = {
    header: { template: "templates/sidebar/combat-header.hbs" },
    tracker: { template: "templates/sidebar/combat-tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/combat-footer.hbs" },
  };

  get viewed() {
    return game.combat ?? null;
  }

  override _prepareContext(): Promise<Context> {
    const { combat, user, i18n } = game;
    const stage = combat?.round ? "SANDBOX.Combat.Round" : "SANDBOX.Combat.NotStarted";
    return Promise.resolve({
      combat,
      user,
      heading: i18n.format(combat ? stage : "SANDBOX.Sidebar.combat", { round: combat?.round }),
      hasTurn: combat?.started && combat.combatant?.isOwner,
      turns: combat?.turns.filter(({ hidden, isOwner }) => !hidden || isOwner).map(describe),
    });
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dblclick", (event) => {
      if (!closest(event, "button, input")) void combatantAt(event)?.actor?.sheet?.render({ force: true });
    });
    this.element.addEventListener("change", (event) => {
      const input = closest(event, ".initiative-input");
      if (!(input instanceof HTMLInputElement)) return;
      const initiative = input.value.trim() ? Number(input.value.replace(",", ".")) : null;
      if (Number.isNaN(initiative)) input.value = input.defaultValue;
      else void combatantAt(event)?.update({ initiative });
    });
  }
}
