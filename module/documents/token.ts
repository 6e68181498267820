import { mayWalk } from "../play/walking.ts";

type Args = Parameters<TokenDocument["_preUpdateMovement"]>;

export class UltenorTokenDocument extends TokenDocument {
  /** Wounds can keep a player from moving a token. The GM can always move one. */
  protected override async _preUpdateMovement(movement: Args[0], operation: Args[1]): Promise<boolean | undefined> {
    if ((await super._preUpdateMovement(movement, operation)) === false) return false;
    const byHand = ["dragging", "keyboard"].includes(movement.method) && foundry.utils.isEmpty(movement.chain);
    if (game.user.isGM || !byHand || !this.actor?.isUltenor) return undefined;
    return (await mayWalk(this.actor)) ? undefined : false;
  }
}
