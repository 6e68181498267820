import { applyDelta } from "../../shared/actor-delta.ts";
import { OWNERSHIP_LEVELS } from "../../shared/document-kinds.ts";
import type { Data } from "../../shared/objects.ts";
import { CONFIG, CONST } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { generation } from "../core/release.ts";
import { shell } from "../core/shell.ts";
import { ObjectField, type Schema } from "../data/container-fields.ts";
import { game } from "../game/game.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import * as common from "./common-fields.ts";
import { Document } from "./document.ts";
import { DEFAULT_LEVEL } from "./levels.ts";
import {
  breakAtRegions,
  ignoresWalls,
  type Legs,
  type MovementState,
  stopAtWalls,
  type Movement,
  type MoveOptions,
  planMovement,
  type Position,
  rotationAlong,
  type Waypoint,
} from "./movement.ts";
import { tokenTraits } from "./prototype-token.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

const ownActors = new WeakMap<TokenDocument, Actor>();
/** `rest` tells whether the legs that were left got the token to the end. */
const movements = new WeakMap<TokenDocument, MovementState & { rest?: Promise<boolean>; resumed?: Promise<unknown> }>();

export class TokenDocument extends Document {
  static override readonly documentName = "Token";

  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare shape: number;
  declare rotation: number;
  declare lockRotation: boolean;
  declare alpha: number;
  declare hidden: boolean;
  declare displayName: number;
  declare disposition: number;
  declare texture: { src: string | null; scaleX: number; scaleY: number };

  static override defineSchema(): Schema {
    return {
      ...common.identity(),
      ...tokenTraits(),
      actorId: common.reference(),
      delta: new ObjectField(),
      x: common.integer(),
      y: common.integer(),
      elevation: common.number(0),
      shape: common.number(CONST.TOKEN_SHAPES.RECTANGLE_1, { choices: Object.values(CONST.TOKEN_SHAPES) }),
      hidden: common.flag(),
      locked: common.flag(),
      sort: common.integer(),
      ...(generation === 14 && { level: common.text(DEFAULT_LEVEL) }),
    };
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    let actor = ownActors.get(this);
    if (!actor) {
      actor = new CONFIG.Actor.documentClass(this.actorSource(base), { parent: this, shared: true }) as Actor;
      // Stored before it is prepared, since preparation may ask the token for its actor.
      ownActors.set(this, actor);
      actor.prepareData();
    }
    return actor;
  }

  private actorSource(base: Actor): Data {
    return CONFIG.Actor.documentClass.cleanData(applyDelta(base._source, this._source.delta as Data));
  }

  /** Brings an unlinked token's actor up to date with its base actor and its delta. */
  rebuildActor(): void {
    const actor = ownActors.get(this);
    if (!actor || !this.baseActor) return;
    actor._source = this.actorSource(this.baseActor);
    actor.reset();
    actor.render();
  }

  get object(): object | null {
    return this.parent?.isView ? shell.tokenObject(this) : null;
  }

  get combatant(): Combatant | null {
    return game.combat?.combatants.find((combatant) => combatant.token === this) ?? null;
  }

  get isSecret(): boolean {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  override getUserLevel(user: User = game.user): number {
    return this.baseActor?.getUserLevel(user) ?? OWNERSHIP_LEVELS.NONE;
  }

  getSize({ width = this.width, height = this.height } = {}): { width: number; height: number } {
    const unit = this.parent?.grid.size ?? 100;
    return { width: width * unit, height: height * unit };
  }

  getCenterPoint({ x = this.x, y = this.y, elevation = this.elevation, ...size }: Partial<Position> = {}) {
    const { width, height } = this.getSize(size);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  get movement(): MovementState {
    return movements.get(this) ?? { state: "completed", pending: { waypoints: [] } };
  }

  /** Each waypoint is a write of its own, as it may be in Foundry. v14 resolves after the last, and v13 after the first. */
  async move(waypoints: Waypoint | Waypoint[], options: MoveOptions & Data = {}): Promise<boolean> {
    const moved = await this.#leg([waypoints].flat(), options);
    return moved && (generation === 13 || (movements.get(this)?.rest ?? true));
  }

  async #leg([first, ...rest]: Waypoint[], options: Data): Promise<boolean> {
    const { action, ...position } = first ?? {};
    const stays = Object.entries(position).every(([key, value]) => this._source[key] === value);
    if (stays) return rest.length > 0 && this.#leg(rest, options);
    return !!(await this.update(position, { ...options, _action: action, _pending: rest }));
  }

  /** Called as a leg ends, it holds the next until the function that it gives is called. */
  pauseMovement(): (() => void) | null {
    const state = movements.get(this);
    if (state?.state !== "pending") return null;
    let resume = (): void => undefined;
    state.state = "paused";
    state.resumed = new Promise<void>((resolve) => (resume = resolve));
    return resume;
  }

  stopMovement(): void {
    if (!["pending", "paused"].includes(this.movement.state)) return;
    movements.set(this, { state: "stopped", pending: { waypoints: [] }, rest: Promise.resolve(false) });
    Hooks.callAll("stopToken", this);
  }

  override async _preUpdate(changes: Data, options: Data & Legs & MoveOptions, user: User) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (("x" in changes || "y" in changes) && options._action !== "displace") {
      const aim = { x: Number(changes.x ?? this.x), y: Number(changes.y ?? this.y) };
      const end = ignoresWalls(this, options) ? aim : stopAtWalls(this, aim);
      const { x, y } = breakAtRegions(this, end);
      if (x !== end.x || y !== end.y) options._pending = [end, ...(options._pending ?? [])];
      Object.assign(changes, { x, y });
    }
    const movement = planMovement(this, changes, options);
    if (!movement) return undefined;
    if ((await this._preUpdateMovement(movement, options)) === false) return false;
    if (!Hooks.call("preMoveToken", this, movement, options)) return false;
    if (movement.autoRotate) changes.rotation ??= rotationAlong(movement);
    options._movement = { ...(options._movement as Data | undefined), [this.id]: movement };
    return undefined;
  }

  override _onUpdate(changed: Data, options: Data & Legs, userId: string): void {
    super._onUpdate(changed, options, userId);
    const movement = (options._movement as Record<string, Movement> | undefined)?.[this.id];
    if (!movement) return;
    const user = game.users.get(userId);
    const { id, chain, pending } = movement;
    const state = { state: pending.waypoints.length > 0 ? ("pending" as const) : ("completed" as const), pending };
    movements.set(this, state);
    Hooks.callAll("moveToken", this, movement, options, user);
    if (userId !== game.userId || !["pending", "paused"].includes(this.movement.state)) return;
    // The client that began a movement goes on with it by itself.
    const goOn = () => this.#leg(options._pending ?? [], { ...options, _movement: {}, _chain: [...chain, id] });
    const onward = movements.get(this)?.resumed?.then(() => this.movement === state && goOn()) ?? goOn();
    const rest = onward.then((moved) => {
      if (!moved && this.movement === state) this.stopMovement();
      return moved && (movements.get(this)?.rest ?? true);
    });
    Object.assign(state, { rest });
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(ownActors.get(this)?.apps ?? {})) void app.close();
    if (userId !== game.userId) return;
    for (const combatant of game.combats.contents.flatMap((combat) => combat.combatants.contents)) {
      if (combatant.tokenId === this.id) void combatant.delete();
    }
  }

  _preUpdateMovement(_movement: Movement, _operation: Data): Promise<boolean | undefined> {
    return Promise.resolve(undefined);
  }
}
