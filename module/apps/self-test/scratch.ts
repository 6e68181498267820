import { stockId } from "../../compendia/stock-id.ts";
import { SYSTEM_ID } from "../../system.ts";
import { must, same } from "./expect.ts";
import { scratchId } from "./leftovers.ts";

const NAME = "Ultenor self-test";

/** The temporary documents of one run, each made when a check first needs it. No player owns or is shown them. */
export class Scratch {
  readonly #own = {
    _id: scratchId(game.user),
    name: NAME,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    folder: null,
  };
  #actor?: Promise<Actor.Implementation>;
  #scene?: Promise<Scene.Implementation>;

  actor(): Promise<Actor.Implementation> {
    return (this.#actor ??= this.#makeActor());
  }

  /** It is never activated or viewed, and has two hidden, unlinked tokens of the actor. */
  scene(): Promise<Scene.Implementation> {
    return (this.#scene ??= this.#makeScene());
  }

  async tokenActors(): Promise<Actor.Implementation[]> {
    return (await this.scene()).tokens.map(({ actor }) => must("a token's actor", actor));
  }

  async #makeActor(): Promise<Actor.Implementation> {
    const stock = await game.packs.get(`${SYSTEM_ID}.combatants`)?.getDocument(stockId("orc"));
    const source = must("the compendium's orc", stock instanceof Actor && stock).toObject();
    return must("the new actor", await Actor.implementation.create({ ...source, ...this.#own }, { keepId: true }));
  }

  async #makeScene(): Promise<Scene.Implementation> {
    const { id: actorId } = await this.actor();
    const size = { width: 1000, height: 1000, padding: 0, grid: { size: 100, distance: 2.5, units: "cm" } };
    const data = { ...this.#own, ...size, active: false, navigation: false };
    const scene = must("the new scene", await Scene.implementation.create(data, { keepId: true }));
    const tokens = [100, 700].map((x) => ({ name: NAME, actorId, actorLink: false, hidden: true, x, y: 100 }));
    same("Tokens made", (await scene.createEmbeddedDocuments("Token", tokens)).length, 2);
    return scene;
  }
}
