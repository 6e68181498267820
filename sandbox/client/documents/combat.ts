import type { Data } from "../../shared/objects.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import type { Schema } from "../data/container-fields.ts";
import { game } from "../game/game.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import * as common from "./common-fields.ts";
import { type DescendantEvent, Document } from "./document.ts";
import { EmbeddedCollectionField } from "./embedded.ts";
import { type InitiativeOptions, rollInitiative } from "./initiative.ts";
import type { Scene } from "./scene.ts";
import { keepTurn, runTurnEvents, type TurnContext, type TurnState } from "./turn-events.ts";
import type { User } from "./user.ts";

export class Combat extends Document {
  static override readonly documentName = "Combat";

  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: Collection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  static override defineSchema(): Schema {
    return {
      ...common.identity(),
      ...common.subtype("Combat"),
      scene: common.reference(),
      active: common.flag(),
      round: common.number(0, { integer: true, min: 0 }),
      turn: common.nullableNumber(),
      combatants: new EmbeddedCollectionField("Combatant"),
      groups: new EmbeddedCollectionField("CombatantGroup"),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.scene = game.scenes.get(this._source.scene as string | null) ?? null;
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- An override cannot count on having `this`.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    const state = { round: this.round, turn: this.turn, combatantId: this.combatant?.id ?? null };
    this.previous = "current" in (this as object) ? this.current : state;
    this.current = state;
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    const id = typeof actor === "string" ? actor : actor.id;
    const token = typeof actor === "string" ? null : actor.token;
    return this.combatants.filter((combatant) => (token ? combatant.token === token : combatant.actor?.id === id));
  }

  /** The first round starts at the time that the combat was made. */
  getTimeDelta(fromRound: number, _fromTurn: number | null, toRound: number, _toTurn: number | null): number {
    return (Math.max(toRound, 1) - Math.max(fromRound, 1)) * CONFIG.time.roundTime;
  }

  private async goTo(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const changes = { round, turn };
    const options = { direction, worldTime: { delta: this.getTimeDelta(this.round, this.turn, round, turn) } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  startCombat(): Promise<this> {
    return this.goTo("combatStart", 1, 0, 1);
  }

  nextRound(): Promise<this> {
    return this.goTo("combatRound", this.round + 1, this.turns.length ? 0 : null, 1);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    const hasTurn = this.round > 1 && this.turns.length > 0;
    return this.goTo("combatRound", this.round - 1, hasTurn ? this.turns.length - 1 : null, -1);
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length ? this.goTo("combatTurn", this.round, turn, 1) : this.nextRound();
  }

  previousTurn(): Promise<this> {
    return this.turn ? this.goTo("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  async rollInitiative(ids: string | string[], options: InitiativeOptions = {}): Promise<this> {
    await rollInitiative(this, [ids].flat(), options);
    return this;
  }

  rollAll(options?: InitiativeOptions): Promise<this> {
    const waiting = this.combatants.filter((combatant) => combatant.isOwner && combatant.initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  /** A player may end only their own turn. Foundry asks who changes the turn, and not to what. */
  override _preUpdate(changes: Data, options: Data, user: User) {
    const steps = ("round" in changes || "turn" in changes) && options.turnEvents !== false;
    if (steps && !user.isGM && !this.combatant?.isOwner) {
      throw new Error(`User ${user.name} lacks permission to update Combat.`);
    }
    return super._preUpdate(changes, options, user);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (!("round" in changed || "turn" in changed) || options.turnEvents === false) return;
    if (game.user.isActiveGM) void runTurnEvents(this, this.previous, this.current);
    Hooks.callAll("combatTurnChange", this, this.previous, this.current);
  }

  override _onCreateDescendantDocuments(...event: DescendantEvent): void {
    super._onCreateDescendantDocuments(...event);
    keepTurn(this);
  }

  override _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    super._onDeleteDescendantDocuments(...event);
    keepTurn(this);
  }

  _onStartRound(_context: TurnContext): Promise<void> {
    return Promise.resolve();
  }

  _onEndRound(_context: TurnContext): Promise<void> {
    return Promise.resolve();
  }

  _onStartTurn(_combatant: Combatant, _context: TurnContext): Promise<void> {
    return Promise.resolve();
  }

  _onEndTurn(_combatant: Combatant, _context: TurnContext): Promise<void> {
    return Promise.resolve();
  }
}
