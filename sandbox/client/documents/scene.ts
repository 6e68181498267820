import type { Data } from "../../shared/objects.ts";
import { PIXI } from "../canvas/pixi.ts";
import type { Collection } from "../core/collection.ts";
import { generation } from "../core/release.ts";
import { shell } from "../core/shell.ts";
import { ArrayField, type Schema, SchemaField } from "../data/container-fields.ts";
import { game } from "../game/game.ts";
import * as common from "./common-fields.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField } from "./embedded.ts";
import { DEFAULT_LEVEL } from "./levels.ts";
import type { RegionDocument } from "./region.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import type { WallDocument } from "./wall.ts";

const level = () =>
  new SchemaField({
    _id: common.reference(),
    name: common.name(),
    background: new SchemaField({ src: common.image(), color: common.text("#999999") }),
  });

export class Scene extends Document {
  static override readonly documentName = "Scene";

  declare active: boolean;
  declare width: number;
  declare height: number;
  declare background: { src: string | null };
  declare backgroundColor: string;
  declare grid: { type: number; size: number; distance: number; units: string };
  declare tokens: Collection<TokenDocument>;
  declare regions: Collection<RegionDocument>;
  declare walls: Collection<WallDocument>;

  static override defineSchema(): Schema {
    const { type = 1, distance = 1, units = "" } = game.system.grid ?? {};
    return {
      ...common.identity(),
      name: common.name(),
      active: common.flag(),
      width: common.integer(4000),
      height: common.integer(3000),
      background: new SchemaField({ src: common.image() }),
      backgroundColor: common.text("#999999"),
      grid: new SchemaField({
        type: common.integer(type),
        size: common.number(100, { integer: true, min: 20 }),
        distance: common.number(distance, { positive: true }),
        units: common.text(units),
      }),
      tokens: new EmbeddedCollectionField("Token"),
      regions: new EmbeddedCollectionField("Region"),
      walls: new EmbeddedCollectionField("Wall"),
      lights: new EmbeddedCollectionField("AmbientLight"),
      sounds: new EmbeddedCollectionField("AmbientSound"),
      drawings: new EmbeddedCollectionField("Drawing"),
      notes: new EmbeddedCollectionField("Note"),
      tiles: new EmbeddedCollectionField("Tile"),
      folder: common.reference(),
      ownership: common.ownership(),
      ...(generation === 14 && { levels: new ArrayField(level()), initialLevel: common.text(DEFAULT_LEVEL) }),
    };
  }

  /** v14 keeps the map in a Level. A stored scene without one is read as the server would have migrated it. */
  get _map(): { src: string | null; color: string } {
    const [first] = (this._source.levels ?? []) as { background: Scene["_map"] }[];
    return first?.background ?? { src: this.background.src, color: this.backgroundColor };
  }

  get isView(): boolean {
    return game.scenes.viewed === this;
  }

  /** The sandbox's scenes have no padding, so the scene fills the canvas. */
  get dimensions() {
    const { width, height } = this;
    const { size, distance, units } = this.grid;
    return {
      ...{ width, height, size, distance, units },
      sceneRect: new PIXI.Rectangle(0, 0, width, height),
      distancePixels: size / distance,
      uiScale: size / 100,
    };
  }

  /** Shows it to this user alone. */
  async view(): Promise<this> {
    game.scenes._viewedId = this.id;
    await shell.drawScene();
    return this;
  }

  /** Shows it to everyone. */
  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }

  /** v14 doesn't migrate a new scene, which so loses a map that is given in v13's shape. */
  override _preCreate(data: Data, options: Data, user: User) {
    if (generation === 14) this.updateSource({ background: { src: null } });
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) this.becomeActive(userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active === true) this.becomeActive(userId);
    else if (changed.active === false && !game.scenes.active) {
      game.scenes._viewedId = null;
      void shell.drawScene();
    }
  }

  private becomeActive(userId: string): void {
    void this.view();
    if (userId !== game.userId) return;
    for (const other of game.scenes) if (other.active && other !== this) void other.update({ active: false });
  }
}
